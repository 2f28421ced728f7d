//! The facts about one player's games that an organiser can weigh. None of them is an accusation.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use crate::{community::text::Name, rules::game::ModeKind};

#[derive(Clone, Debug)]
pub struct Evidence {
    /// The games of the whole server in this time are counted.
    pub time: Range<Timestamp>,
    pub sources: Vec<Earned>,
    pub games_with_others: usize,
    /// This is whom they played with most, and in how many games.
    pub partner: Option<(Option<Name>, usize)>,
    pub dailies: usize,
    /// These dailies were solved at the first or second guess.
    pub quick_dailies: usize,
    /// This is the median over their latest wins, from a board's first guess to its last.
    pub seconds_to_solve: Option<u64>,
}

/// What one mode has brought them.
#[derive(Clone, Copy, Debug)]
pub struct Earned {
    pub mode: ModeKind,
    pub wins: usize,
    pub points: usize,
}

/// A tournament is too short to show a habit, so its evidence covers this long before its end.
pub const BEFORE_A_TOURNAMENT: SignedDuration = SignedDuration::from_hours(30 * 24);
