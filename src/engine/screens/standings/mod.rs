//! Leaderboards and stats.

mod leaderboard;
mod stats;

pub use leaderboard::{merit, place};

use super::{screen::Screen, words::Words};
use crate::engine::standings::StandingsReply;

pub fn screen(words: Words, reply: &StandingsReply) -> Screen {
    match reply {
        StandingsReply::Leaderboard(board, showing) => leaderboard::screen(words, board, *showing),
        StandingsReply::Stats(stats) => stats::screen(words, stats),
    }
}
