//! Duel ratings.

use std::collections::HashMap;

use sqlx::sqlite::SqliteRow;

use crate::{
    features::{
        prelude::*,
        results::rating::{Rating, RatingChange, is_provisional},
    },
    store::column::{Columns, FromRow},
};

impl FromRow for Rating {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            rating: row.take("rating")?,
            deviation: row.take("deviation")?,
            volatility: row.take("volatility")?,
        })
    }
}

impl Reader {
    pub async fn rating(&mut self, realm: Realm, player: PlayerId) -> Result<Option<Rating>> {
        self.first(sql!("SELECT * FROM ratings WHERE server = ?1 AND player = ?2", realm, player))
            .await
    }

    /// A duel against an erased rival counts too, since that rival could be either player, back
    /// under the same id.
    pub async fn have_rated_duel(
        &mut self,
        realm: Realm,
        [first, second]: [PlayerId; 2],
        since: Timestamp,
    ) -> Result<bool> {
        let query = "SELECT EXISTS (
            SELECT 1 FROM results AS own
            WHERE player IN (?2, ?3) AND server = ?1 AND ended_at >= ?4 AND rating IS NOT NULL
              AND NOT EXISTS (
                SELECT 1 FROM results WHERE game = own.game AND player NOT IN (?2, ?3)))";
        self.one(sql!(query, realm, first, second, since)).await
    }

    /// Each change comes with whether that player's rating is still provisional.
    pub async fn rating_changes(
        &mut self,
        game: GameId,
    ) -> Result<HashMap<PlayerId, (RatingChange, bool)>> {
        let query = sql!(
            "SELECT player, results.rating, rating_change, deviation FROM results LEFT JOIN ratings USING (server, player)
             WHERE game = ?1 AND results.rating IS NOT NULL",
            game
        );
        let change = |row: &SqliteRow| {
            let (points, change) = (row.take("rating")?, row.take("rating_change")?);
            let is_provisional = row.take::<Option<f64>>("deviation")?.is_some_and(is_provisional);
            Ok((row.take("player")?, (RatingChange { points, change }, is_provisional)))
        };
        self.rows(query).await?.iter().map(change).collect()
    }
}

impl Tx {
    /// Stores a player's new rating, and notes the change on their result.
    pub async fn save_rating(
        &mut self,
        duel: &StoredGame,
        player: PlayerId,
        before: Rating,
        after: Rating,
    ) -> Result<()> {
        let RatingChange { points, change } = RatingChange::between(before, after);
        let upsert = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1) ON CONFLICT DO UPDATE
                      SET rating = ?3, deviation = ?4, volatility = ?5, duels = duels + 1";
        let Rating { rating, deviation, volatility } = after;
        self.run(sql!(upsert, duel.place.realm, player, rating, deviation, volatility)).await?;
        let note =
            "UPDATE results SET rating = ?3, rating_change = ?4 WHERE game = ?1 AND player = ?2";
        self.run(sql!(note, duel.id, player, points, change)).await
    }
}
