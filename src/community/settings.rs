//! What a server's managers can choose.

use jiff::civil::Date;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{calendar::Zone, language::Language};
use crate::rules::{
    Alphabet, Preset,
    ids::{ChannelId, RoleId},
    limits::{Minutes, Pace},
};

/// One message can list no more channels than this.
pub const MAX_ALLOWED_CHANNELS: usize = 100;

/// The words in which a score is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Wording {
    /// The wording follows the game's preset.
    #[default]
    Auto,
    /// A cow is a symbol in the right place.
    Cowbull,
    /// A bull is a symbol in the right place.
    Classic,
    Ab,
    /// A strike is a symbol in the right place.
    Baseball,
    /// A hit is a symbol in the right place.
    #[strum(serialize = "hitblow")]
    HitBlow,
}

impl Wording {
    pub fn under(self, preset: Preset) -> Self {
        match (self, preset) {
            (Self::Auto, Preset::Baseball) => Self::Baseball,
            (Self::Auto, Preset::HitBlow) => Self::HitBlow,
            (Self::Auto, Preset::OneATwoB) => Self::Ab,
            (Self::Auto, _) => Self::Cowbull,
            (chosen, _) => chosen,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub rules: Preset,
    pub wording: Wording,
    pub pace: Pace,
    /// Public messages use this language. If none is set, they follow the server's Discord
    /// language.
    pub language: Option<Language>,
    pub zone: Zone,
    /// If set, each game keeps one message.
    pub tidy: bool,
    /// If set, nobody may guess twice in a row while others are playing.
    pub turns: bool,
    /// If set, the daily's rules change with the day of the week.
    pub variety: bool,
    /// A game may hold a channel for at most this long, unless a moderator starts it.
    pub max_minutes: Option<Minutes>,
    /// Members with this role may run contests and tournaments, as managers can.
    pub organisers: Option<RoleId>,
    pub channels: AllowedChannels,
}

/// Where games may start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AllowedChannels {
    All,
    /// The list is empty if all its channels have been deleted.
    Only(Vec<ChannelId>),
}

impl AllowedChannels {
    pub fn listed(&self) -> &[ChannelId] {
        match self {
            Self::All => &[],
            Self::Only(channels) => channels,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Preset::default(),
            wording: Wording::default(),
            pace: Pace::of::<5>(),
            language: None,
            zone: Zone::default(),
            tidy: true,
            turns: false,
            variety: false,
            max_minutes: None,
            organisers: None,
            channels: AllowedChannels::All,
        }
    }
}

impl Settings {
    /// Lists the options that differ from `before`, as they would be typed.
    pub fn changes_from(&self, before: &Self) -> Vec<String> {
        let pairs = self.options().into_iter().zip(before.options());
        pairs
            .filter(|(now, then)| now != then)
            .map(|((name, value), _)| format!("{name}:{value}"))
            .collect()
    }

    fn options(&self) -> [(&'static str, String); 11] {
        let Self {
            rules,
            wording,
            pace,
            language,
            zone,
            tidy,
            turns,
            variety,
            max_minutes,
            organisers,
            channels,
        } = self;
        [
            ("rules", <&str>::from(rules).into()),
            ("wording", <&str>::from(wording).into()),
            ("pace", pace.get().to_string()),
            ("language", language.map_or("auto", Into::into).into()),
            ("timezone", zone.name()),
            ("tidy", tidy.to_string()),
            ("turns", turns.to_string()),
            ("variety", variety.to_string()),
            ("max-minutes", max_minutes.map_or(*Minutes::RANGE.end(), Minutes::get).to_string()),
            ("organisers", organisers.map_or("-".into(), |role| role.to_string())),
            (
                "channels",
                match channels {
                    AllowedChannels::All => "all".into(),
                    AllowedChannels::Only(listed) => listed.len().to_string(),
                },
            ),
        ]
    }
    pub fn daily_rules(&self, day: Date) -> Preset {
        use jiff::civil::Weekday::*;
        let alphabet = self.rules.shape().alphabet;
        match day.weekday() {
            _ if !self.variety => self.rules,
            Tuesday | Saturday if self.rules.shape().is_of_words() => self.rules,
            Tuesday | Saturday => self.language.unwrap_or_default().word_game(),
            Wednesday | Sunday => Preset::Colours,
            Monday | Thursday | Friday if alphabet == Alphabet::Digits => self.rules,
            Monday | Thursday | Friday => Preset::Cowbull,
        }
    }

    /// A thread is allowed wherever its parent is.
    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        let is_here = |&allowed: &ChannelId| allowed == channel || Some(allowed) == parent;
        self.channels == AllowedChannels::All || self.channels.listed().iter().any(is_here)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variety_keeps_the_servers_own_words_and_digits() {
        use Preset::*;
        for (rules, language, monday, tuesday) in [
            (Cowbull, None, Cowbull, Words),
            (Baseball, Some(Language::Es), Baseball, WordsEs),
            (WordsDe, Some(Language::Es), Cowbull, WordsDe),
        ] {
            let settings = Settings { rules, language, variety: true, ..Settings::default() };
            let played = [2, 3].map(|day| settings.daily_rules(jiff::civil::date(2026, 3, day)));
            assert_eq!(played, [monday, tuesday]);
        }
    }
}
