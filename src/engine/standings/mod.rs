//! What results add up to: leaderboards, stats and ratings.

mod handlers;
mod leaderboard;
mod stats;

pub use leaderboard::{Leaderboard, Showing};
pub use stats::Stats;

use crate::{
    community::{Member, ranking::LeaderboardQuery},
    rules::Preset,
};

#[derive(Clone)]
pub enum StandingsQuestion {
    Leaderboard(LeaderboardQuery, Showing),
    /// Shows the stats of this player, or else of the caller.
    Stats(Option<Member>, Option<Preset>),
}

#[derive(Clone, Debug)]
pub enum StandingsReply {
    Leaderboard(Leaderboard, Showing),
    Stats(Box<Stats>),
}
