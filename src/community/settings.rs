//! What a server's managers can choose.

use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{calendar::Zone, language::Language};
use crate::rules::{
    Preset,
    ids::{ChannelId, RoleId},
    limits::Pace,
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
    /// Members with this role may run contests and tournaments, as managers can.
    pub organisers: Option<RoleId>,
    pub channels: AllowedChannels,
    /// Each feature's own settings, by name. One that is at its default is left out.
    pub chosen: BTreeMap<String, String>,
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
            chosen: BTreeMap::new(),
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

    fn options(&self) -> [(&'static str, String); 8] {
        let Self { rules, wording, pace, language, zone, tidy, organisers, channels, chosen: _ } =
            self;
        [
            ("rules", <&str>::from(rules).into()),
            ("wording", <&str>::from(wording).into()),
            ("pace", pace.get().to_string()),
            ("language", language.map_or("auto", Into::into).into()),
            ("timezone", zone.name()),
            ("tidy", tidy.to_string()),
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

    /// A thread is allowed wherever its parent is.
    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        let is_here = |&allowed: &ChannelId| allowed == channel || Some(allowed) == parent;
        self.channels == AllowedChannels::All || self.channels.listed().iter().any(is_here)
    }
}
