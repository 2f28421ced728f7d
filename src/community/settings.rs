//! What a server's managers can choose.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{calendar::Zone, language::Language};
use crate::rules::{
    Preset,
    ids::{ChannelId, RoleId},
    limits::{Minutes, Pace},
};

/// As many as one message can list.
pub const MAX_ALLOWED_CHANNELS: usize = 100;

/// The words in which a score is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Wording {
    /// Whichever goes with the game's preset.
    #[default]
    Auto,
    /// A cow is the right place.
    Cowbull,
    /// A bull is the right place.
    Classic,
    Ab,
    /// A strike is the right place.
    Baseball,
}

impl Wording {
    pub fn under(self, preset: Preset) -> Self {
        match (self, preset) {
            (Self::Auto, Preset::Cowbull | Preset::Words | Preset::Colours) => Self::Cowbull,
            (Self::Auto, Preset::Baseball) => Self::Baseball,
            (Self::Auto, Preset::OneATwoB) => Self::Ab,
            (chosen, _) => chosen,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub rules: Preset,
    pub wording: Wording,
    pub pace: Pace,
    /// For public messages. With none, they follow the server's Discord language.
    pub language: Option<Language>,
    pub zone: Zone,
    /// Whether each game keeps one message.
    pub tidy: bool,
    /// Whether nobody may guess twice running while others are playing.
    pub turns: bool,
    /// The longest game that may hold a channel, unless a moderator starts it.
    pub max_minutes: Option<Minutes>,
    /// Who may run contests and tournaments, beside managers.
    pub organisers: Option<RoleId>,
    /// Where games may start. An empty list allows every channel.
    pub channels: Vec<ChannelId>,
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
            max_minutes: None,
            organisers: None,
            channels: vec![],
        }
    }
}

impl Settings {
    /// A thread is allowed wherever its parent is.
    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        let is_here = |&allowed: &ChannelId| allowed == channel || Some(allowed) == parent;
        self.channels.is_empty() || self.channels.iter().any(is_here)
    }
}
