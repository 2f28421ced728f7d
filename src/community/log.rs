//! What managers and organisers have done in a server.

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use super::text::Name;
use crate::rules::ids::PlayerId;

pub const DAYS_KEPT: i64 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LogKind {
    Settings,
    Morning,
    Created,
    Edited,
    Skipped,
    Begun,
    Stopped,
    Cancelled,
    Blocked,
    Unblocked,
    Disqualified,
    Reinstated,
    ResetPlayer,
    ResetEveryone,
}

/// What was done, and to whom or what.
#[derive(Clone, Debug)]
pub struct LogEntry {
    pub kind: LogKind,
    pub player: Option<PlayerId>,
    /// This is the event's title at that time.
    pub event: String,
    /// These are the options that changed, as they are typed. They never name a person.
    pub detail: String,
}

#[derive(Clone, Debug)]
pub struct LogLine {
    pub at: Timestamp,
    pub actor: Option<Name>,
    pub player: Option<Name>,
    pub entry: LogEntry,
}

impl From<LogKind> for LogEntry {
    fn from(kind: LogKind) -> Self {
        Self { kind, player: None, event: String::new(), detail: String::new() }
    }
}

impl LogKind {
    pub fn to_player(self, player: PlayerId) -> LogEntry {
        LogEntry { player: Some(player), ..self.into() }
    }

    pub fn to_event(self, title: String) -> LogEntry {
        LogEntry { event: title, ..self.into() }
    }
}
