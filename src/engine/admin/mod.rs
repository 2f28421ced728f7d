//! What a server's managers do: settings and resets.

mod absence;
mod clearing;
mod handlers;
mod membership;

use crate::{
    community::{
        Member,
        calendar::Zone,
        contest::Hours,
        event::Event,
        language::Language,
        settings::{Settings, Wording},
        text::Name,
    },
    features::daily::Morning,
    rules::{
        Preset,
        ids::{ChannelId, PlayerId, RoleId},
        limits::{Minutes, Pace},
    },
    store::{Block, Trouble},
};

#[derive(Clone)]
pub enum AdminChange {
    Settings(SettingsChange),
    /// Offers to reset this player, or everyone if no player is given.
    OfferReset(Option<Member>),
    Reset(Option<PlayerId>),
    /// Blocks the member for this many hours or, if none are given, until the block is lifted.
    Block(Member, Option<Hours>),
    Unblock(Member),
    /// Starts again whatever Discord has refused.
    Retry,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub rules: Option<Preset>,
    pub wording: Option<Wording>,
    pub pace: Option<Pace>,
    /// `Some(None)` goes back to the server's Discord language.
    pub language: Option<Option<Language>>,
    pub zone: Option<Zone>,
    pub tidy: Option<bool>,
    pub turns: Option<bool>,
    pub variety: Option<bool>,
    pub max_minutes: Option<Minutes>,
    /// `Some(None)` leaves events to managers alone.
    pub organisers: Option<Option<RoleId>>,
    pub clear_channels: bool,
    pub allow_channel: Option<ChannelId>,
    pub remove_channel: Option<ChannelId>,
}

#[derive(Clone, Debug)]
pub enum AdminReply {
    Settings(Box<Overview>),
    ConfirmReset(Option<Member>),
    ResetDone,
    Blocked(Name, Block),
    Unblocked(Name),
}

/// The settings, with all else that a manager should know of.
#[derive(Clone, Debug)]
pub struct Overview {
    pub settings: Settings,
    pub blocked: Vec<PlayerId>,
    pub events: Vec<Event>,
    pub troubles: Vec<Trouble>,
    pub morning: Option<Morning>,
    /// This many people's reminders have stopped because their inboxes are closed.
    pub closed_inboxes: usize,
}
