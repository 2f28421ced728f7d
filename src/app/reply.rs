//! What the bot has to say, before it is put into words.

use std::collections::HashMap;

use jiff::{Timestamp, civil::Date};

use super::{Button, Form, Member, Refusal, Showing};
use crate::{
    community::{
        Realm,
        contest::{Contest, ContestName, Placing},
        ranking::{LeaderboardQuery, Merit, Page},
        rating::RatingChange,
        record::{Histogram, Record, Streak},
        settings::Settings,
        text::Name,
    },
    rules::{
        Preset, Score, Shape,
        game::{SeatNo, Sight, Viewer},
        ids::{GameId, PlayerId},
    },
    solver::{Advice, Judgement},
    store::StoredGame,
};

#[derive(Clone, Debug)]
pub struct Answer {
    pub reply: Reply,
    /// The realm's settings, which choose the words.
    pub settings: Settings,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Game(GameReport, Occasion),
    Form(Form, Shape),
    /// One duellist's secret is in, and the other's is not.
    SecretTaken,
    Help,
    Hint(Hint),
    Review(Review),
    Leaderboard(Leaderboard, Showing),
    Settings(Settings),
    ConfirmReset(Option<Member>),
    ResetDone,
    Shared(Shared),
    Stats(Box<Stats>),
    ContestStarted(Contest),
    Contest(Contest, Vec<Placing>),
    ContestExport(Contest, Vec<Placing>),
    Disqualified(Name, ContestName),
    /// As JSON.
    PersonalData(String),
    ConfirmForget,
    Forgotten,
    Refused(Refused),
}

/// A game, cut down to what one viewer may see.
#[derive(Clone, Debug)]
pub struct GameReport {
    pub id: GameId,
    pub sight: Sight,
    /// By seat.
    pub names: Vec<Option<Name>>,
    pub aftermath: Option<Aftermath>,
}

impl GameReport {
    pub(super) fn new(stored: &StoredGame, viewer: Viewer) -> Self {
        Self {
            id: stored.id,
            sight: stored.game.seen_by(viewer),
            names: stored.names.clone(),
            aftermath: None,
        }
    }
}

/// Why a game is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Started,
    /// A challenge was accepted or declined.
    Answered,
    Update,
}

/// What an ending brought, beyond its winner.
#[derive(Clone, Debug)]
pub enum Aftermath {
    /// Whoever narrowed a shared board down most, and their share of all that was learnt.
    Credit { seat: SeatNo, percent: u8 },
    /// Empty if the duel could have been rated, and was not.
    Ratings(HashMap<PlayerId, RatingChange>),
    /// With no time for the next puzzle, it is there already.
    Streak { days: usize, next_puzzle: Option<Timestamp> },
}

/// A finished daily, with no digit in it.
#[derive(Clone, Debug)]
pub struct Shared {
    pub name: Name,
    pub day: Date,
    pub preset: Preset,
    pub scores: Vec<Score>,
    /// Zero if it was not solved.
    pub streak: usize,
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub name: Name,
    pub record: Record,
    pub daily: Streak,
    pub rating: Option<i64>,
    pub skill: Option<usize>,
    pub perfect: Histogram,
    /// A PNG of the two histograms.
    pub picture: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub game: GameId,
    pub possible: usize,
    pub advice: Advice,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub report: GameReport,
    /// For each board in the report, for each guess.
    pub boards: Vec<Vec<Judgement>>,
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub realm: Realm,
    pub query: LeaderboardQuery,
    pub page: Page<Merit>,
    pub names: HashMap<PlayerId, Name>,
}

#[derive(Clone, Debug)]
pub struct Refused {
    pub refusal: Refusal,
    /// The board, where seeing it explains the refusal.
    pub board: Option<GameReport>,
    pub retry: Option<Button>,
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, board: None, retry: None }
    }
}

impl From<Refusal> for Answer {
    fn from(refusal: Refusal) -> Self {
        Self { reply: Reply::Refused(refusal.into()), settings: Settings::default() }
    }
}
