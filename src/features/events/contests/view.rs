//! A contest's opening, its standings, and the winners list at its end.

use super::{
    contest::{Contest, Placing, Prize, Scope, Scoring, Terms},
    spreadsheet,
    standings::Standings,
};
use crate::{
    community::settings::Settings,
    engine::screens::{
        File, Tone, Voices, markdown,
        markdown::{escape_all_but_tags, ranked},
    },
    features::{
        events::{Event, event::EventState, evidence::Evidence},
        prelude::*,
        results::{merit, new_accounts_line},
    },
};

/// While a contest runs, the standings also show those who are near a prize.
const SHOWN_WHILE_RUNNING: usize = 10;

pub fn started(
    Voices { room: words, settings, audience, .. }: Voices<'_>,
    contest: &Contest,
    contact: Option<&Name>,
) -> Screen {
    let muted = if audience.can_post { String::new() } else { say!(words, "contest-cannot-post") };
    let body = paragraphs([
        lines([heading(contest.title()), rewards(words, contest)]),
        lines([terms_text(words, contest, settings), organised_by(words, contact)]),
        muted,
    ]);
    Screen::titled(say!(words, "contest-title-started"), body).placed(Placement::PUBLIC)
}

pub fn standings_screen(
    Voices { room: words, settings, .. }: Voices<'_>,
    list: &Standings,
) -> Screen {
    let screen = match &list.event {
        Event::Contest(contest) if !contest.frozen => {
            let is_shown = |it: &&Placing| list.event.rewards(it) || it.rank <= SHOWN_WHILE_RUNNING;
            let shown = placings_text(words, list.placings.iter().filter(is_shown));
            let contact = organised_by(words, list.contact.as_ref());
            running(words, contest, shown, lines([terms_text(words, contest, settings), contact]))
        }
        _ => winners(words, list),
    };
    let footer = match list.event.scoring() {
        Scoring::Wins => say!(words, "leaderboard-by-wins"),
        Scoring::Points => say!(words, "leaderboard-counts-points"),
        Scoring::Daily | Scoring::Guesses => String::new(),
    };
    Screen { footer, ..screen.placed(Placement::PUBLIC) }
}

pub fn show_standings(list: Standings) -> Reply {
    Reply::drawn(move |to| standings_screen(to, &list))
}

pub fn placings_text<'a>(words: Words, placings: impl IntoIterator<Item = &'a Placing>) -> String {
    let mut shown = Vec::from_iter(placings.into_iter().cloned());
    Name::tell_apart(shown.iter_mut().filter_map(|placing| placing.name.as_mut()));
    let line = |it: &Placing| {
        format!(
            "{} · {} · {}",
            ranked(it.rank),
            words.name(it.name.as_ref()),
            merit(words, it.merit)
        )
    };
    words.list(shown.iter().map(line), ROOM - 600)
}

pub fn correction(Voices { room: words, .. }: Voices<'_>, list: &Standings) -> Screen {
    let (opening, closing) = match list.winners().count() {
        0 => (say!(words, "contest-corrected-nobody"), String::new()),
        count => (
            say!(words, "contest-corrected"),
            claim(words, list.event.prize(), count, list.contact.as_ref()),
        ),
    };
    let body = paragraphs([
        lines([heading(list.event.title()), opening]),
        placings_text(words, list.winners()),
        closing,
    ]);
    Screen::titled(say!(words, "contest-title-corrected"), body).placed(Placement::PUBLIC)
}

pub fn rewards(words: Words, Contest { terms, .. }: &Contest) -> String {
    lines([
        prize_line(words, terms.prize.as_ref(), terms.places.get().into()),
        role_line(words, terms.role),
    ])
}

fn running(words: Words, contest: &Contest, list: String, terms: String) -> Screen {
    let list = match contest.terms.scoring {
        _ if !list.is_empty() => list,
        Scoring::Daily => say!(words, "contest-no-dailies-yet"),
        _ => say!(words, "contest-no-wins-yet"),
    };
    let body =
        paragraphs([lines([heading(contest.title()), rewards(words, contest)]), list, terms]);
    Screen::titled(say!(words, "contest-title-running"), body)
}

fn winners(words: Words, list @ Standings { event, .. }: &Standings) -> Screen {
    if event.state() == EventState::CalledOff {
        let body = say!(words, "event-notice-cancelled", name = escape(&event.title()));
        return Screen { tone: Tone::Over, ..Screen::private(body) };
    }
    let (title, count) = (say!(words, "contest-title-ended"), list.winners().count());
    let is_season = matches!(event, Event::Contest(_)) && event.repeats();
    let next = if is_season { say!(words, "contest-next-season") } else { String::new() };
    if count == 0 {
        let body =
            paragraphs([lines([heading(event.title()), say!(words, "contest-no-winners")]), next]);
        return Screen { tone: Tone::Over, ..Screen::titled(title, body) };
    }
    let body = paragraphs([
        lines([heading(event.title()), say!(words, "contest-over")]),
        placings_text(words, list.winners()),
        lines([
            role_line(words, event.role()),
            claim(words, event.prize(), count, list.contact.as_ref()),
        ]),
        next,
    ]);
    Screen { tone: Tone::Victory, ..Screen::titled(title, body) }
}

/// Names the prize, and whom to contact.
pub fn claim(
    words: Words,
    offered: Option<&Prize>,
    winners: usize,
    organiser: Option<&Name>,
) -> String {
    let contact = match organiser {
        _ if offered.is_none() => organised_by(words, organiser),
        Some(_) => say!(words, "contest-claim", name = words.name(organiser)),
        None => say!(words, "contest-claim-from-manager"),
    };
    lines([prize_line(words, offered, winners), contact])
}

pub fn organised_by(words: Words, organiser: Option<&Name>) -> String {
    organiser
        .map(|_| say!(words, "contest-organiser", name = words.name(organiser)))
        .unwrap_or_default()
}

pub fn role_line(words: Words, role: Option<RoleId>) -> String {
    role.map(|role| say!(words, "contest-role", role = markdown::role(role))).unwrap_or_default()
}

pub fn requires_line(words: Words, role: Option<RoleId>) -> String {
    role.map(|role| say!(words, "event-requires", role = markdown::role(role))).unwrap_or_default()
}

pub fn export_screen(words: Words, list: &Standings, evidence: &[Option<Evidence>]) -> Screen {
    let title = list.event.title();
    let file = File::document(
        &spreadsheet::file_name(&title),
        spreadsheet::standings(list, evidence, words),
    );
    Screen {
        file: Some(file),
        ..Screen::private(say!(words, "contest-export", contest = escape(&title)))
    }
}

fn heading(title: String) -> String {
    format!("**{}**", escape(&title))
}

pub fn prize_line(words: Words, prize: Option<&Prize>, winners: usize) -> String {
    let prize = prize.map(|prize| escape_all_but_tags(prize.as_str()));
    prize
        .map(|prize| {
            say!(
                words,
                if winners == 1 { "contest-prize" } else { "contest-prize-each" },
                prize = prize,
                count = winners
            )
        })
        .unwrap_or_default()
}

pub fn terms_text(words: Words, contest: &Contest, settings: &Settings) -> String {
    let (channel, when, terms) =
        (channels(&[contest.place.channel]), relative(contest.ends_at), &contest.terms);
    lines([
        match (terms.scoring, terms.scope) {
            (Scoring::Points, Scope::Channel) => {
                say!(words, "contest-terms-points", channel = channel, when = when)
            }
            (Scoring::Points, Scope::Server) => {
                say!(words, "contest-terms-points-server", when = when)
            }
            (Scoring::Daily, scope) => {
                let day = contest.first_day.unwrap_or_default().to_string();
                let here = (scope == Scope::Channel)
                    .then(|| say!(words, "contest-dailies-here", channel = channel));
                lines([
                    say!(words, "contest-terms-daily", day = day, when = when),
                    here.unwrap_or_default(),
                ])
            }
            (_, Scope::Channel) => say!(words, "contest-terms", channel = channel, when = when),
            (_, Scope::Server) => say!(words, "contest-terms-server", when = when),
        },
        terms
            .every
            .map(|it| say!(words, &format!("contest-every-{}", <&str>::from(it))))
            .unwrap_or_default(),
        terms
            .rules
            .map(|it| say!(words, "contest-rules", rules = <&str>::from(it)))
            .unwrap_or_default(),
        say!(words, "contest-places", count = terms.places.get()),
        company_line(words, terms),
        terms
            .daily_cap
            .map(|cap| say!(words, "contest-cap", count = cap.get()))
            .unwrap_or_default(),
        requires_line(words, terms.requires),
        terms.secrets_line(words, settings),
    ])
}

fn company_line(words: Words, terms: &Terms) -> String {
    let quorum = |least: u16| say!(words, "contest-players", count = terms.quorum.get().max(least));
    match terms.scoring {
        Scoring::Daily | Scoring::Guesses => String::new(),
        Scoring::Wins => lines([quorum(1), new_accounts_line(words)]),
        // No other game pays someone who plays alone.
        Scoring::Points => {
            lines([quorum(2), new_accounts_line(words), say!(words, "contest-daily-counts-too")])
        }
    }
}
