//! What the bot has to say, before it is put into words.

use std::collections::HashMap;

use super::{Button, Form, Member, Refusal, Showing};
use crate::{
    community::{
        ranking::{LeaderboardQuery, Page, Tally},
        settings::Settings,
        text::Name,
    },
    rules::{
        Shape,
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
    Refused(Refused),
}

/// A game, cut down to what one viewer may see.
#[derive(Clone, Debug)]
pub struct GameReport {
    pub id: GameId,
    pub sight: Sight,
    /// By seat.
    pub names: Vec<Option<Name>>,
    pub credit: Option<Credit>,
}

impl GameReport {
    pub(super) fn new(stored: &StoredGame, viewer: Viewer) -> Self {
        Self {
            id: stored.id,
            sight: stored.game.seen_by(viewer),
            names: stored.names.clone(),
            credit: None,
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

/// Whoever narrowed a shared board down most, and their share of all that was learnt.
#[derive(Clone, Copy, Debug)]
pub struct Credit {
    pub seat: SeatNo,
    pub percent: u8,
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
    pub query: LeaderboardQuery,
    pub page: Page<Tally>,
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
