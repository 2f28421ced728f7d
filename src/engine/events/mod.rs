//! `/cowbull events`: what is on, and what organisers can do to a contest or a tournament.

mod agenda;
mod browsing;
mod editing;
mod handlers;
mod oversight;
mod rulings;

pub use agenda::Agenda;
use jiff::Timestamp;

use super::reach::PickedChannel;
use crate::{
    community::{
        Member,
        contest::{Placing, Title},
        edit::Shown,
        event::{Event, EventId, Ruling},
        evidence::{Evidence, Week},
        log::LogLine,
        text::Name,
        tournament::{Mark, Tournament},
    },
    rules::ids::{PlayerId, TournamentId},
};

#[derive(Clone)]
pub enum EventChange {
    Edit(EventId, Shown, Box<Filled>),
    /// The time is the start that is to be left out.
    Skip(TournamentId, Timestamp),
    Cancel(EventId),
    Rule(Ruling, EventId, PlayerId),
    /// With no title, it means the one running contest.
    RuleByName(Ruling, Option<Title>, PlayerId),
}

/// The edit form as it came back. A part that the front end did not ask for is `None`.
#[derive(Clone)]
pub struct Filled {
    pub name: Option<String>,
    pub prize: Option<String>,
    pub when: Option<String>,
    pub channel: Option<PickedChannel>,
    pub contact: Option<PickedContact>,
}

#[derive(Clone)]
pub enum PickedContact {
    Person(Member),
    Bot,
    Nobody,
}

#[derive(Clone)]
pub enum EventQuestion {
    /// Pages count from 0.
    List(usize, Showing),
    Show(EventId),
    Form(EventId),
    /// The form holds what the caller typed into it last.
    FormAgain(EventId),
    OfferCancel(EventId),
    Evidence(EventId, Member),
    Activity,
    Log(usize),
}

#[derive(Clone, Debug)]
pub enum EventReply {
    List(EventList, Showing),
    Shown(Box<EventReport>, Option<Done>),
    Form(Box<EditForm>),
    ConfirmCancel(Event),
    Cancelled(Event),
    Evidence(Box<PlayerEvidence>),
    Ruled(Ruling, Option<Name>, Event),
    /// The picture is a PNG.
    Activity(Vec<Week>, Option<Vec<u8>>),
    Log {
        lines: Vec<LogLine>,
        page: usize,
        has_more: bool,
    },
    /// This post tells those who have joined of a new time or channel, or that it is cancelled.
    Notice(Box<Tournament>, Vec<PlayerId>),
}

/// What has just been done to the event that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Done {
    Nothing,
    Edited,
    EditedSeries,
    Skipped,
}

#[derive(Clone, Debug)]
pub struct EventList {
    pub events: Vec<Summary>,
    pub page: usize,
    pub pages: usize,
    pub is_for_manager: bool,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub event: Event,
    /// These lead a running contest, or have won a finished event.
    pub top: Vec<Placing>,
    pub entrants: usize,
}

#[derive(Clone, Debug)]
pub struct EventReport {
    pub summary: Summary,
    pub contact: Option<Name>,
    pub has_joined: bool,
    pub is_for_organiser: bool,
    pub takes_rulings: bool,
}

#[derive(Clone, Debug)]
pub struct EditForm {
    pub event: Event,
    pub shown: Shown,
    /// Each part holds this at first.
    pub texts: [String; 5],
}

/// One player's evidence, and where they stand in the event.
#[derive(Clone, Debug)]
pub struct PlayerEvidence {
    pub event: Event,
    pub player: Member,
    pub evidence: Evidence,
    /// In a tournament, this is the sum of their rounds.
    pub mark: Option<Mark>,
    pub is_out: bool,
    pub offer: Option<Ruling>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    New,
    /// The page replaces the message whose button was pressed.
    InPlace,
}
