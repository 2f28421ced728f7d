//! The pieces of a game: who sits at it, and the boards that they guess on.

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::rules::{Code, Score, clue::Breach, ids::PlayerId};

/// A seat's place in its game, in order of arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeatNo(pub usize);

impl SeatNo {
    /// This seat belongs to whoever started the game: its host, or its challenger.
    pub const STARTER: Self = Self(0);
    /// This seat belongs to the player who was challenged to a duel.
    pub const OPPONENT: Self = Self(1);
}

/// Those who guess on the same boards, and win or lose together. Unless a mode has teams, each seat
/// is a side of its own, with the seat's number.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Side(pub usize);

impl Side {
    /// A game that is played in turns has these two sides, in the order of play.
    pub const PAIR: [Self; 2] = [Self(0), Self(1)];

    pub const RED: Self = Self(0);
    pub const BLUE: Self = Self(1);
    /// Whoever leaves a lobby keeps their seat, on this side that never plays.
    pub const BENCH: Self = Self(2);

    pub fn rival(self) -> Self {
        Self::PAIR[usize::from(self == Self::PAIR[0])]
    }
}

/// A board's place in its game, in the order dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardNo(pub usize);

/// How well the bot duels.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(PlayerId),
    Bot(Level),
    /// The occupant has asked to be forgotten.
    Erased,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub occupant: Occupant,
    pub side: Side,
    pub resigned: bool,
    /// This counts how often the seat has changed sides in a lobby.
    pub switches: usize,
    /// This is kept only where each player has a board of their own.
    pub hinted: bool,
}

impl Seat {
    pub fn new(occupant: Occupant, side: Side) -> Self {
        Self { occupant, side, resigned: false, switches: 0, hinted: false }
    }
    pub fn player(self) -> Option<PlayerId> {
        match self.occupant {
            Occupant::Person(player) => Some(player),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub by: SeatNo,
    pub code: Code,
    pub score: Score,
    pub at: Timestamp,
}

impl Guess {
    pub fn solves(&self) -> bool {
        usize::from(self.score.exact) == self.code.digits().len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// This side guesses on the board. A board with no owner is shared by everyone.
    pub owner: Option<Side>,
    pub secret: Code,
    pub guesses: Vec<Guess>,
}

impl Board {
    pub fn push(&mut self, by: SeatNo, code: Code, at: Timestamp) {
        self.guesses.push(Guess { by, code, score: self.secret.score(code), at });
    }

    pub fn breach(&self, code: Code) -> Option<Breach> {
        Breach::find(code, self.guesses.iter().map(|guess| (guess.code, guess.score)))
    }

    pub fn holds(&self, code: Code) -> bool {
        self.guesses.iter().any(|guess| guess.code == code)
    }

    pub fn solver(&self) -> Option<SeatNo> {
        self.guesses.last().filter(|guess| guess.solves()).map(|guess| guess.by)
    }

    pub fn is_solved(&self) -> bool {
        self.solver().is_some()
    }
}
