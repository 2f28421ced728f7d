//! Which handler answers a question about standings.

use crate::app::{Handled, ReadHandler, StandingsQuestion, StandingsReply};

impl ReadHandler<'_> {
    pub(in crate::app) async fn ask_standings(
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
