//! What results add up to: leaderboards, stats and ratings.

mod leaderboard;
pub(super) mod points;
mod ratings;
mod stats;

pub use leaderboard::{Leaderboard, Showing};
pub(super) use ratings::duel_ended;
pub use stats::Stats;

use super::{Call, Handled};
use crate::{
    community::{Member, ranking::LeaderboardQuery},
    rules::Preset,
};

#[derive(Clone)]
pub enum StandingsQuestion {
    Leaderboard(LeaderboardQuery, Showing),
    /// Of this player, or else of the caller.
    Stats(Option<Member>, Option<Preset>),
}

#[derive(Clone, Debug)]
pub enum StandingsReply {
    Leaderboard(Leaderboard, Showing),
    Stats(Box<Stats>),
}

impl Call<'_> {
    pub(super) async fn ask_standings(
        self,
        question: StandingsQuestion,
    ) -> Handled<StandingsReply> {
        Ok(match question {
            StandingsQuestion::Leaderboard(query, showing) => {
                StandingsReply::Leaderboard(self.leaderboard(query).await?, showing)
            }
            StandingsQuestion::Stats(of, rules) => {
                StandingsReply::Stats(self.stats(of.as_ref(), rules).await?.into())
            }
        })
    }
}
