//! The setting that changes the daily's rules with the day of the week.

use crate::{community::settings::Settings, features::prelude::*, rules::Alphabet};

pub static VARIETY: Setting<bool> = Setting {
    option: option("variety", "option-variety", Kind::Flag),
    default: false,
    say: |words, is_on| is_on.then(|| say!(words, "settings-variety")),
};

pub fn daily_rules(settings: &Settings, day: Date) -> Preset {
    use jiff::civil::Weekday::*;
    let (usual, shape) = (settings.rules, settings.rules.shape());
    match day.weekday() {
        _ if !VARIETY.get(settings) => usual,
        Tuesday | Saturday if shape.is_of_words() => usual,
        Tuesday | Saturday => settings.language.unwrap_or_default().word_game(),
        Wednesday | Sunday => Preset::Colours,
        Monday | Thursday | Friday if shape.alphabet == Alphabet::Digits => usual,
        Monday | Thursday | Friday => Preset::Cowbull,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{community::language::Language, engine::catalog::AnySetting};

    #[test]
    fn variety_keeps_the_servers_own_words_and_digits() {
        use Preset::*;
        for (rules, language, monday, tuesday) in [
            (Cowbull, None, Cowbull, Words),
            (Baseball, Some(Language::Es), Baseball, WordsEs),
            (WordsDe, Some(Language::Es), Cowbull, WordsDe),
        ] {
            let mut settings = Settings { rules, language, ..Settings::default() };
            VARIETY.set(&mut settings, "true");
            let played = [2, 3].map(|day| daily_rules(&settings, jiff::civil::date(2026, 3, day)));
            assert_eq!(played, [monday, tuesday]);
        }
    }
}
