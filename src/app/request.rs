//! What people ask for, with no trace of how they asked. None of it has `Debug`, since it may hold
//! a secret.

use super::{
    AdminChange, CoachQuestion, DailyChange, EventsChange, EventsQuestion, PlayChange,
    PrivacyChange, PrivacyQuestion, StandingsQuestion,
};
use crate::{
    community::{Member, Place, language::Language},
    rules::{
        game::Authority,
        ids::{ChannelId, InteractionId},
    },
};

#[derive(Clone)]
pub struct Request {
    /// None where nothing can be delivered twice.
    pub id: Option<InteractionId>,
    pub caller: Member,
    pub authority: Authority,
    pub place: Place,
    /// The channel that a thread hangs from.
    pub parent: Option<ChannelId>,
    pub reach: Reach,
    /// The server's Discord language, or the caller's in a direct message.
    pub language: Language,
    pub command: Command,
}

/// What the bot can do where a request came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Unasked, that is. It can always reply.
    pub can_post: bool,
    pub can_show_pictures: bool,
}

impl Reach {
    /// As in a terminal.
    pub const TEXT: Self = Self { can_post: true, can_show_pictures: false };
}

#[derive(Clone)]
pub enum Command {
    Change(Change),
    Question(Question),
    Task(Task),
}

/// Runs in one transaction of the writer, and so must be quick.
#[derive(Clone)]
pub enum Change {
    Play(PlayChange),
    Daily(DailyChange),
    Events(EventsChange),
    Admin(AdminChange),
    Privacy(PrivacyChange),
}

/// Changes nothing, and so need not wait for the writer.
#[derive(Clone)]
pub enum Question {
    Help,
    Coach(CoachQuestion),
    Standings(StandingsQuestion),
    Events(EventsQuestion),
    Privacy(PrivacyQuestion),
}

/// A quick change, and then slow work that must not hold the writer.
#[derive(Clone, Copy)]
pub enum Task {
    Hint,
    StopContest,
}

macro_rules! commands {
    ($($subject:ty => $kind:ident::$variant:ident,)*) => {$(
        impl From<$subject> for Command {
            fn from(command: $subject) -> Self {
                Self::$kind($kind::$variant(command))
            }
        }
    )*};
}

commands! {
    PlayChange => Change::Play,
    DailyChange => Change::Daily,
    EventsChange => Change::Events,
    AdminChange => Change::Admin,
    PrivacyChange => Change::Privacy,
    CoachQuestion => Question::Coach,
    StandingsQuestion => Question::Standings,
    EventsQuestion => Question::Events,
    PrivacyQuestion => Question::Privacy,
}
