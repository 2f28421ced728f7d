//! Which handler answers a question about standings.

use super::{StandingsQuestion, StandingsReply};
use crate::engine::{context::Handled, read_context::ReadContext};

impl ReadContext<'_> {
    pub async fn ask_standings(self, question: StandingsQuestion) -> Handled<StandingsReply> {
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
