//! What people ask for, with no trace of how they asked. None of it has `Debug`, since it may hold
//! a secret.

use std::sync::Arc;

use super::{
    admin::AdminChange,
    button::{HelpTopic, HintKind, Picks},
    coach::{CoachQuestion, HintFor},
    contests::{ContestChange, ContestQuestion},
    context::{Handled, Step},
    events::{EventChange, EventQuestion},
    play::{PlayChange, PlayQuestion},
    privacy::{PrivacyChange, PrivacyQuestion},
    puzzles::PuzzleTask,
    reach::Reach,
    read_context::ReadContext,
    reply::Reply,
    standings::StandingsQuestion,
    tournaments::{TournamentChange, TournamentQuestion},
};
use crate::{
    community::{Member, Place, contest::Title, language::Language, roles::Hierarchy},
    rules::{
        Preset,
        game::{Authority, Visibility},
        ids::{ChannelId, InteractionId, MessageId, PlayerId, RoleId},
    },
    sendable::Sendable,
};

#[derive(Clone)]
pub struct Request {
    /// A request has no id where nothing can be delivered twice.
    pub id: Option<InteractionId>,
    pub caller: Member,
    pub authority: Authority,
    pub roles: Vec<RoleId>,
    /// A front end looks the hierarchy up only after the request is refused with
    /// [`Refusal::RolesUnknown`].
    ///
    /// [`Refusal::RolesUnknown`]: super::Refusal::RolesUnknown
    pub hierarchy: Option<Box<Hierarchy>>,
    pub place: Place,
    /// In a thread, the parent is the channel that the thread belongs to.
    pub parent: Option<ChannelId>,
    pub reach: Reach,
    pub source: Option<Source>,
    /// The language is the server's Discord language if it has chosen one, and otherwise the
    /// caller's.
    pub language: Language,
    /// The caller's own language is used for what they alone will read later.
    pub own_language: Language,
    pub command: Command,
}

/// What is still needed of a request once it has been handled, to carry out its plan.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub player: PlayerId,
    pub channel: ChannelId,
    pub pressed: Option<MessageId>,
    pub can_reply_publicly: bool,
}

impl From<&Request> for Caller {
    fn from(request: &Request) -> Self {
        Self {
            player: request.caller.id,
            channel: request.place.channel,
            pressed: request.source.map(|source| source.message),
            can_reply_publicly: request.reach.can_reply_publicly,
        }
    }
}

/// The message whose button led to a request, if it is still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub message: MessageId,
    pub visibility: Visibility,
}

#[derive(Clone)]
pub enum Command {
    Writing(Step<Reply>),
    Reading(Arc<dyn for<'a> Sendable<'a, (ReadContext<'a>,), Handled>>),
    Change(Change),
    Question(Question),
    Task(Task),
}

impl Command {
    pub fn may_name_a_role(&self) -> bool {
        matches!(
            self,
            Self::Writing(_)
                | Self::Change(
                    Change::Contest(_)
                        | Change::Tournament(TournamentChange::Create(..))
                        | Change::Admin(_)
                )
        )
    }
}

/// A change runs in one transaction of the writer, and so must be quick.
#[derive(Clone)]
pub enum Change {
    Play(PlayChange),
    AnswerPuzzle(String),
    Contest(ContestChange),
    Event(EventChange),
    Tournament(TournamentChange),
    Admin(AdminChange),
    Privacy(PrivacyChange),
}

/// A question changes nothing, and so need not wait for the writer.
#[derive(Clone)]
pub enum Question {
    /// If a topic is given, its help replaces the help from which the topic was picked.
    Help(Option<HelpTopic>),
    /// If rules are given, the new menu replaces the one from which they were picked.
    Menu(Option<Preset>),
    MoreOptions(Picks),
    Play(PlayQuestion),
    Coach(CoachQuestion),
    Standings(StandingsQuestion),
    Contest(ContestQuestion),
    Event(EventQuestion),
    Tournament(TournamentQuestion),
    Privacy(PrivacyQuestion),
}

/// A quick change, and then slow work that must not hold the writer.
#[derive(Clone)]
pub enum Task {
    Hint(HintFor, HintKind),
    Puzzle(PuzzleTask),
    StopContest(Option<Title>),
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
PuzzleTask => Task::Puzzle,
    ContestChange => Change::Contest,
    TournamentChange => Change::Tournament,
    AdminChange => Change::Admin,
    EventChange => Change::Event,
    EventQuestion => Question::Event,
    PrivacyChange => Change::Privacy,
    PlayQuestion => Question::Play,
    CoachQuestion => Question::Coach,
    StandingsQuestion => Question::Standings,
    ContestQuestion => Question::Contest,
    TournamentQuestion => Question::Tournament,
    PrivacyQuestion => Question::Privacy,
}
