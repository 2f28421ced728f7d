//! Points: what each game paid, and the sums.

use jiff::{Timestamp, civil::Date};

use crate::{
    community::{Realm, calendar::Period, points::Meeting},
    rules::ids::{GameId, PlayerId},
    store::{Reader, Result, StoredGame, Tx, column::Column},
};

impl Reader {
    /// Lists the games of more than one player that have paid any of these players after `since`.
    pub async fn meetings(
        &mut self,
        realm: Realm,
        players: Vec<PlayerId>,
        since: Timestamp,
    ) -> Result<Vec<Meeting>> {
        let query = "SELECT company, json_group_array(player) FROM awards WHERE game IN (
                SELECT game FROM awards INDEXED BY awards_by_player
                WHERE player IN (SELECT value FROM json_each(?2)) AND server = ?1 AND at >= ?3 AND company > 1)
            GROUP BY game";
        let meetings = self.all(sql!(query, realm, players, since)).await?;
        Ok(meetings.into_iter().map(|(company, players)| Meeting { company, players }).collect())
    }

    /// Lists the points that the game paid, highest first.
    pub async fn awards(&mut self, game: GameId) -> Result<Vec<(PlayerId, u32)>> {
        let query =
            "SELECT player, points FROM awards WHERE game = ?1 AND points > 0 ORDER BY points DESC";
        self.all(sql!(query, game)).await
    }
}

impl Tx {
    /// `paid` must list everyone who played.
    pub async fn award(
        &mut self,
        stored: &StoredGame,
        paid: &[(PlayerId, u32)],
        today: Date,
    ) -> Result<()> {
        let paid = serde_json::json!(Vec::from_iter(
            paid.iter().map(|(player, points)| (player.to_raw(), points))
        ));
        let insert = "INSERT INTO awards
            SELECT games.id, value ->> 0, server, channel, ?3, ended_at, value ->> 1, json_array_length(?2),
                   (SELECT coalesce(max(era), 0) FROM resets)
            FROM games, json_each(?2) WHERE games.id = ?1";
        self.run(sql!(insert, stored.id, paid.to_string(), stored.game.setup().rules.preset))
            .await?;

        let add = "INSERT INTO point_totals
            SELECT server, player, rules, points, points, ?2, points, ?3, points, ?4 FROM awards
            WHERE game = ?1 AND points > 0
            ON CONFLICT DO UPDATE SET ever = ever + excluded.ever,
                month = iif(month_from >= ?2, month, 0) + excluded.ever, month_from = max(month_from, ?2),
                week = iif(week_from >= ?3, week, 0) + excluded.ever, week_from = max(week_from, ?3),
                day = iif(day_from >= ?4, day, 0) + excluded.ever, day_from = max(day_from, ?4)";
        self.run(sql!(
            add,
            stored.id,
            Period::Month.first_day(today),
            Period::Week.first_day(today),
            today
        ))
        .await
    }
}
