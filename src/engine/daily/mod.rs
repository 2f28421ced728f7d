//! `/daily`: one secret for each server and day, and one try at it for each player.

pub mod morning;
pub mod offline;
pub mod playing;
pub mod reminders;
mod replays;

use jiff::civil::Date;
pub use reminders::AtStake;

use super::{reach::PickedChannel, roster::ServerName};
use crate::{
    community::{
        daily::{Finishers, Hour},
        event::Event,
        evidence::Week,
        text::Name,
    },
    rules::{
        Preset, Score,
        ids::{ChannelId, PlayerId, RoleId, ServerId},
    },
};

#[derive(Clone)]
pub enum DailyChange {
    /// Shows today's board, or guesses on it.
    Play(Option<String>),
    /// Does the same for the day that was typed, which is a replay if that day is over.
    PlayDay(String, Option<String>),
    Remind,
    StopReminders(ServerId),
}

#[derive(Clone, Debug)]
pub enum DailyReply {
    Shared(SharedDaily),
    /// The recap holds today's results so far.
    Results(Recap),
    Morning {
        today: Date,
        yesterday: Recap,
        group_streak: usize,
        agenda: Agenda,
        ping: Option<RoleId>,
    },
    RemindersOn(ServerId),
    RemindersOff,
    /// A reminder is a direct message. One with no streak shows that such messages get through.
    Reminder {
        server: ServerId,
        where_to_play: WhereToPlay,
        streak: Option<AtStake>,
    },
}

/// Where a reminder sends its reader.
#[derive(Clone, Debug)]
pub enum WhereToPlay {
    Channel(ChannelId),
    /// That channel has been deleted. The server's name is looked up just before sending.
    Server(Option<ServerName>),
}

/// What the morning post says beside the daily.
#[derive(Clone, Debug)]
pub struct Agenda {
    /// These tournaments start today, and these contests end today.
    pub events: Vec<Event>,
    /// Only Monday's post sums up the week.
    pub last_week: Option<Week>,
}

/// How everyone did on one day, the best first.
#[derive(Clone, Debug)]
pub struct Recap {
    pub day: Date,
    pub finishers: Vec<Finishers>,
}

impl Recap {
    /// Gives the players who wear the crown.
    fn best(&self) -> Vec<PlayerId> {
        let best = self.finishers.first().filter(|it| it.guesses.is_some());
        best.iter().flat_map(|it| &it.named).map(|member| member.id).collect()
    }
}

/// A finished daily, with no digit in it.
#[derive(Clone, Debug)]
pub struct SharedDaily {
    pub name: Name,
    pub day: Date,
    pub preset: Preset,
    pub scores: Vec<Score>,
    /// The streak is zero if the daily was not solved.
    pub streak: usize,
}

/// A field that is left out stays as it is. `Some(None)` clears a role.
#[derive(Clone, Copy, Debug, Default)]
pub struct MorningChange {
    pub channel: Option<PickedChannel>,
    pub hour: Option<Hour>,
    pub ping: Option<Option<RoleId>>,
    pub crown: Option<Option<RoleId>>,
}
