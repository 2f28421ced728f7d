//! The lists behind the leaderboards. People who have left the server are on none of them.

use jiff::{Timestamp, civil::Date};

use crate::store::{
    Reader, Result, Sql,
    column::{Column, parse},
};
use crate::{
    community::{
        Realm,
        calendar::day_before,
        ranking::{Merit, Tally},
    },
    rules::{game::ModeKind, ids::PlayerId},
};

/// Gathers a query's rows into one JSON value, less those of people who are gone from server `?1`.
macro_rules! of_present_players {
    ($figures:literal, $rows:literal) => {
        concat!(
            "SELECT json_group_array(json_array(player, json_array(",
            $figures,
            "))) FROM (",
            $rows,
            ")
             WHERE player NOT IN (SELECT player FROM members WHERE server = ?1 AND gone = 1)"
        )
    };
}

type Merits = Result<Vec<(PlayerId, Merit)>>;

impl Reader {
    /// Ranked wins in one mode or in both, since some time or ever.
    pub async fn wins(
        &mut self,
        realm: Realm,
        mode: Option<ModeKind>,
        since: Option<Timestamp>,
    ) -> Merits {
        let ever = of_present_players!(
            "wins, attempts, boards",
            "SELECT player, sum(wins) AS wins, sum(attempts) AS attempts, sum(boards) AS boards
             FROM totals WHERE server = ?1 AND (?2 IS NULL OR mode = ?2) GROUP BY player"
        );
        let lately = of_present_players!(
            "wins, attempts, boards",
            "SELECT player, count(*) AS wins, sum(attempts) AS attempts, sum(boards) AS boards
             FROM results INDEXED BY ranked_wins
             WHERE server = ?1 AND ended_at >= ?3 AND ranked = 1 AND outcome = 'won'
               AND (mode = ?2 OR (?2 IS NULL AND mode <> 'duel'))
             GROUP BY player"
        );
        let query = sql!(if since.is_some() { lately } else { ever }, realm, mode, since);
        self.merits(query, |(wins, attempts, boards)| Merit::Wins(Tally { wins, attempts, boards }))
            .await
    }

    pub async fn ratings(&mut self, realm: Realm) -> Merits {
        let query = of_present_players!(
            "CAST(round(rating) AS INTEGER), duels",
            "SELECT * FROM ratings WHERE server = ?1"
        );
        self.merits(sql!(query, realm), |(points, duels)| Merit::Rating { points, duels }).await
    }

    /// A streak is alive if its latest finished try, yesterday's or later, was solved.
    pub async fn streaks(&mut self, realm: Realm, today: Date) -> Merits {
        let query = of_present_players!(
            "streak",
            "SELECT player, streak, max(day) FROM daily_tries
             WHERE server = ?1 AND day >= ?2 AND streak IS NOT NULL
             GROUP BY player HAVING streak > 0"
        );
        self.merits(sql!(query, realm, day_before(today)), |(days,)| Merit::Streak(days)).await
    }

    async fn merits<T: serde::de::DeserializeOwned>(
        &mut self,
        query: Sql,
        merit: fn(T) -> Merit,
    ) -> Merits {
        let rows: Vec<(i64, T)> = parse(&self.one::<String>(query).await?)?;
        rows.into_iter().map(|(player, it)| Ok((PlayerId::from_raw(player)?, merit(it)))).collect()
    }
}
