//! The facts about one player's games that an organiser can weigh. None of them is an accusation.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use crate::{
    community::text::Name,
    features::{prelude::*, results::NewAccounts},
    rules::game::ModeKind,
    solver,
};

/// A tournament is too short to show a habit, so its evidence covers this long before its end.
pub const BEFORE_A_TOURNAMENT: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Someone who knows a secret tends to enter it by this guess, since any earlier looks odd.
pub const FEW_GUESSES: usize = 4;

#[derive(Clone, Debug)]
pub struct Evidence {
    /// The games of the whole server in this time are counted.
    pub time: Range<Timestamp>,
    pub sources: Vec<Earned>,
    pub games_with_others: usize,
    /// This is whom they played with most, and in how many games.
    pub partner: Option<(Option<Name>, usize)>,
    pub company: Company,
    pub dailies: usize,
    /// These dailies were solved at the first or second guess.
    pub quick_dailies: usize,
    /// This is the median over their latest wins, from a board's first guess to its last.
    pub seconds_to_solve: Option<u64>,
    /// They played most of their dailies and ranked games with this preset.
    pub usual_rules: Option<Preset>,
}

/// What one mode has brought them.
#[derive(Clone, Copy, Debug)]
pub struct Earned {
    pub mode: ModeKind,
    pub wins: usize,
    pub points: usize,
}

/// The people whom someone has played with.
#[derive(Clone, Copy, Debug)]
pub struct Company {
    pub people: usize,
    /// This many of the people had a new account when they first met.
    pub new_accounts: usize,
    /// Those who have erased their data cannot be told apart, so their games are counted.
    pub games_with_erased: usize,
}

impl Company {
    /// Takes each person with the time of their first game together.
    pub fn of(met: &[(PlayerId, Timestamp)], games_with_erased: usize) -> Self {
        let new_accounts =
            met.iter().filter(|&&(other, at)| NewAccounts::at(at).has(other)).count();
        Self { people: met.len(), new_accounts, games_with_erased }
    }
}

/// How well one player, or a whole server, has played with one preset.
#[derive(Clone, Copy, Debug)]
pub struct Performance {
    pub guesses_for_a_daily: Option<f64>,
    /// This share of the dailies was solved within [`FEW_GUESSES`].
    pub quickly_solved: Option<f64>,
    pub guesses_for_a_win: Option<f64>,
}

/// A player beside their server.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub rules: Preset,
    pub own: Performance,
    pub server: Performance,
    /// Perfect play solves this share within [`FEW_GUESSES`]. It is not known for words.
    pub perfect: Option<f64>,
}

pub fn perfect_share(rules: Preset) -> Option<f64> {
    let lengths = solver::perfect_game_lengths(rules);
    let (quick, all) =
        (lengths.iter().take(FEW_GUESSES).sum::<usize>(), lengths.iter().sum::<usize>());
    (all > 0).then(|| quick as f64 / all as f64)
}
