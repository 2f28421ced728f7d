//! A contest's standings as a CSV file that a spreadsheet opens without changing or running it.

use super::{contest::Scoring, standings::Standings};
use crate::features::{
    events::evidence::{Earned, Evidence},
    prelude::*,
    results::Merit,
};

/// Without this mark, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const EVIDENCE: [&str; 10] = [
    "wins_from",
    "points_from",
    "games_with_others",
    "played_most_with",
    "games_with_them",
    "dailies_solved",
    "dailies_in_two_guesses",
    "seconds_to_solve",
    "new_accounts_played_with",
    "games_with_erased_players",
];

/// The signs that a spreadsheet expects, which go by its user's language.
#[derive(Clone, Copy)]
struct Signs {
    decimal: &'static str,
    separator: u8,
    /// A spreadsheet in another language would start a new cell at this sign.
    foreign_separator: &'static str,
}

impl Signs {
    const POINT: Self = Self { decimal: ".", separator: b',', foreign_separator: ";" };
    const COMMA: Self = Self { decimal: ",", separator: b';', foreign_separator: "," };

    fn of(language: Language) -> Self {
        use Language::*;
        match language {
            De | Es | Fr | PtBr | Ru => Self::COMMA,
            En | Ja | Ko | ZhCn | ZhTw => Self::POINT,
        }
    }
}

pub fn standings(
    Standings { event, placings, .. }: &Standings,
    evidence: &[Option<Evidence>],
    words: Words,
) -> Vec<u8> {
    let (erased, signs) = (&say!(words, "deleted-player"), Signs::of(words.language()));
    let as_text = |text: &str| as_text(text, signs);
    let figures: &[&str] = match event.scoring() {
        Scoring::Wins => &["wins", "average_attempts"],
        Scoring::Points | Scoring::Daily => &["points"],
        Scoring::Guesses => &["guesses"],
    };
    let columns =
        [&["rank", "user_id", "name"], figures, &["winner", "contest", "prize"], &EVIDENCE]
            .concat();
    let rows = placings.iter().enumerate().map(|(line, placing)| {
        let facts = evidence
            .get(line)
            .and_then(Option::as_ref)
            .map(|it| facts(it, erased, signs))
            .unwrap_or_default();
        let prize = event.prize().filter(|_| event.rewards(placing));
        let who = vec![
            placing.rank.to_string(),
            // A spreadsheet would round a bare id to 15 digits. This form is also a mention on
            // Discord.
            placing.player.map(|id| format!("<@{id}>")).unwrap_or_default(),
            as_text(placing.name.as_ref().map_or(erased, |name| name.as_str())),
        ];
        let figures = match placing.merit {
            Merit::Wins(won) => vec![
                won.count.to_string(),
                won.average()
                    .map(|it| format!("{it:.2}").replace('.', signs.decimal))
                    .unwrap_or_default(),
            ],
            Merit::Points(score) | Merit::Guesses(score) => vec![score.to_string()],
            Merit::Rating { .. } | Merit::Streak(_) => vec![String::new(); figures.len()],
        };
        let won = vec![
            if event.rewards(placing) { "yes" } else { "no" }.into(),
            as_text(&event.title()),
            as_text(prize.map_or("", |prize| prize.as_str())),
        ];
        [who, figures, won, facts.into()].concat()
    });

    let mut builder = csv::WriterBuilder::new();
    let mut file = builder
        .delimiter(signs.separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in [columns.into_iter().map(String::from).collect()].into_iter().chain(rows) {
        file.write_record(row).expect("rows of one length can be written to memory");
    }
    file.into_inner().expect("memory can be flushed")
}

/// Keeps only letters and digits, which every system allows in a name.
pub fn file_name(title: &str) -> String {
    let words = title.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.csv", Vec::from_iter(words.chain(["standings"])).join("-"))
}

fn facts(evidence: &Evidence, erased: &str, signs: Signs) -> [String; EVIDENCE.len()] {
    let by_mode = |count: fn(&Earned) -> usize| {
        let sources = evidence.sources.iter().filter(|it| count(it) > 0);
        Vec::from_iter(sources.map(|it| format!("{} {}", <&str>::from(it.mode), count(it))))
            .join(" / ")
    };
    let partner = evidence.partner.as_ref();
    [
        by_mode(|it| it.wins),
        by_mode(|it| it.points),
        evidence.games_with_others.to_string(),
        partner
            .map(|(name, _)| as_text(name.as_ref().map_or(erased, |it| it.as_str()), signs))
            .unwrap_or_default(),
        partner.map_or(0, |it| it.1).to_string(),
        evidence.dailies.to_string(),
        evidence.quick_dailies.to_string(),
        evidence.seconds_to_solve.map(|it| it.to_string()).unwrap_or_default(),
        evidence.company.new_accounts.to_string(),
        evidence.company.games_with_erased.to_string(),
    ]
}

/// Puts an apostrophe before whatever would be taken for a formula, a number or a date.
fn as_text(text: &str, Signs { foreign_separator, .. }: Signs) -> String {
    let is_formula = |cell: &str| {
        cell.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let cells = text
        .split(foreign_separator)
        .map(|cell| if is_formula(cell) { format!("'{cell}") } else { cell.into() });
    let guarded = cells.collect::<Vec<_>>().join(foreign_separator);
    if is_value(text) && !guarded.starts_with('\'') { format!("'{guarded}") } else { guarded }
}

/// Says whether a spreadsheet in one of the bot's languages would read the text as a number, a
/// time, a truth value or an error.
fn is_value(text: &str) -> bool {
    const TRUTHS: &str = "true false verdadero verdadeiro falso vrai faux wahr falsch истина ложь";
    const UNITS: &str = "e t a p am pm de 年 月 日 時 时 分 년 월 일 г";
    const MONTHS: &str = "january february march april may june july august september october november \
        december enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre \
        январь января февраль февраля марта апрель апреля май мая июнь июня июль июля августа \
        сентябрь сентября октябрь октября ноябрь ноября декабрь декабря \
        janeiro fevereiro março maio junho julho setembro outubro novembro dezembro \
        janvier février mars avril mai juin juillet août septembre octobre novembre décembre \
        januar februar märz mrz juni juli oktober dezember";
    let text = text.trim().to_lowercase();
    let is_of_a_value = |word: &str| {
        UNITS.split(' ').any(|unit| unit == word)
            || word.chars().count() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
    };
    let mut words = text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    text.contains(char::is_numeric) && words.all(is_of_a_value)
        || text.starts_with('#')
        || TRUTHS.split(' ').any(|truth| truth == text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_named_after_its_event() {
        for (title, name) in [
            ("Friday Cup #2", "Friday-Cup-2-standings.csv"),
            ("../Größe\"", "Größe-standings.csv"),
            ("🏆", "standings.csv"),
        ] {
            assert_eq!(file_name(title), name);
        }
    }

    #[test]
    fn only_what_a_spreadsheet_would_change_is_marked() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("a;=B2", "a;'=B2"),
            ("007", "'007"),
            ("1e5", "'1e5"),
            ("3/4", "'3/4"),
            ("March 2027", "'March 2027"),
            ("5 pm", "'5 pm"),
            ("2027年3月", "'2027年3月"),
            ("False", "'False"),
            ("Wahr", "'Wahr"),
            ("1 mai", "'1 mai"),
            ("3. Okt", "'3. Okt"),
            ("5 de março", "'5 de março"),
            ("#N/A", "'#N/A"),
            ("March Madness 2", "March Madness 2"),
            ("May", "May"),
            ("小明", "小明"),
            ("Ann-Marie 2", "Ann-Marie 2"),
        ] {
            assert_eq!(as_text(text, Signs::POINT), cell);
        }
        assert_eq!(as_text("a,=B2", Signs::COMMA), "a,'=B2");
    }
}
