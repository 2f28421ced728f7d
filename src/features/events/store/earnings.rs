//! The games that count for a contest.

use std::collections::HashSet;

use crate::{
    features::{
        events::contests::{Contest, Scoring},
        prelude::*,
        results::{Counted, Merit, Wins},
    },
    store::{aside, column::Column},
};

/// Wins and awards must both meet these conditions. The query must name their table `counted`. The
/// contest's server and channel are bound as `?2` and `?3`, so that SQLite looks threads up only once.
macro_rules! within_terms {
    () => {
        " AND (scope = 'server' OR counted.channel = ?3
               OR counted.channel IN (SELECT thread FROM threads WHERE server = ?2 AND parent = ?3))
          AND coalesce(contests.rules = counted.rules, true)
          AND (counted.era >= (SELECT coalesce(max(era), 0) FROM resets WHERE server = ?2) OR NOT EXISTS (
              SELECT 1 FROM resets WHERE server = ?2 AND player IN (0, counted.player) AND era > counted.era))"
    };
}

const WINS: &str = concat!(
    "SELECT json_group_array(json_array(player, ended_at, attempts * (counted.rules IN (?4, ?5, ?6)),
                                        boards * (counted.rules IN (?4, ?5, ?6))))
     FROM contests CROSS JOIN results AS counted INDEXED BY ranked_wins USING (server)
     WHERE id = ?1 AND ended_at BETWEEN started_at AND ends_at
         AND ranked = 1 AND outcome = 'won' AND guessers >= players",
    within_terms!()
);

/// The daily is the only game that pays someone who plays alone, so it needs no quorum.
const AWARDS: &str = concat!(
    "SELECT json_group_array(json_array(player, at, points, 0))
     FROM contests CROSS JOIN awards AS counted INDEXED BY awards_by_time USING (server)
     WHERE id = ?1 AND at BETWEEN started_at AND ends_at AND points > 0 AND (company = 1 OR company >= players)",
    within_terms!()
);

/// A daily counts for the season of its own day, so that none can be held over for the next.
const DAILIES: &str = concat!(
    "SELECT json_group_array(json_array(player, at, points, 0))
     FROM contests CROSS JOIN awards AS counted INDEXED BY awards_by_time USING (server)
     WHERE id = ?1 AND at BETWEEN started_at AND ends_at AND points > 0 AND company = 1
       AND EXISTS (SELECT 1 FROM games WHERE games.id = game AND terms ->> 'day' >= first_day)",
    within_terms!()
);

impl Reader {
    /// Lists what each game earned under the contest's terms, oldest first. The daily cap is not
    /// applied.
    pub async fn earned_in(
        &mut self,
        contest: &Contest,
        counted: Counted,
    ) -> Result<Vec<(PlayerId, Timestamp, Merit)>> {
        let (id, is_by_points) = (contest.id, contest.terms.scoring != Scoring::Wins);
        let [first, second, third] = counted.averaged();
        let Place { realm, channel } = contest.place;
        let query = match contest.terms.scoring {
            Scoring::Points => sql!(AWARDS, id, realm, channel),
            Scoring::Daily => sql!(DAILIES, id, realm, channel),
            Scoring::Wins | Scoring::Guesses => {
                sql!(WINS, id, realm, channel, first, second, third)
            }
        };
        let mut rows: Vec<(i64, i64, u32, u32)> = self.many(query).await?;
        let erased: HashSet<i64> =
            self.all(sql!("SELECT player FROM being_erased")).await?.into_iter().collect();
        let counted = aside(move || {
            rows.retain(|(player, ..)| !erased.contains(player));
            // The rows follow their index, so this has nothing to move. SQLite would sort them afresh.
            rows.sort_by_key(|&(_, at, ..)| at);
            let earned = |(player, at, count, boards)| {
                let merit = match is_by_points {
                    true => Merit::Points(count),
                    false => Merit::Wins(Wins { count: 1, attempts: count, boards }),
                };
                Ok((PlayerId::from_raw(player)?, Timestamp::from_raw(at)?, merit))
            };
            rows.into_iter().map(earned).collect()
        });
        counted.await?
    }
}
