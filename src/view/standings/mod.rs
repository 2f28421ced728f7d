//! Leaderboards and stats.

mod leaderboard;
mod stats;

pub(super) use leaderboard::{merit, place};

use super::{Screen, Words};
use crate::app::StandingsReply;

pub(super) fn screen(words: Words, reply: &StandingsReply) -> Screen {
    match reply {
        StandingsReply::Leaderboard(board, showing) => leaderboard::screen(words, board, *showing),
        StandingsReply::Stats(stats) => stats::screen(words, stats),
    }
}
