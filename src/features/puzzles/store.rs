//! Each player's puzzle rating, and their latest puzzle.

use sqlx::sqlite::SqliteRow;

use super::rating::Practice;
use crate::{
    features::{prelude::*, results::rating::Rating},
    rules::game::Difficulty,
    store::column::{Columns, FromRow},
};

#[derive(Clone, Copy, Debug)]
pub struct Puzzler {
    pub rating: Rating,
    /// This many puzzles have moved the rating.
    pub puzzles: usize,
    pub latest: GameId,
    /// The latest puzzle moved the rating by this much, if it has moved it yet.
    pub change: Option<i64>,
    /// If the player has chosen no difficulty, puzzles follow the rating.
    pub chosen: Option<Difficulty>,
    pub practised: usize,
    /// This is set if the latest puzzle is for practice.
    pub practice: Option<Practice>,
}

stored_by_name!(Practice);

impl FromRow for Puzzler {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            rating: Rating::from_row(row)?,
            puzzles: row.take("puzzles")?,
            latest: row.take("game")?,
            change: row.take("change")?,
            chosen: row.take("chosen")?,
            practised: row.take("practised")?,
            practice: row.take("practice")?,
        })
    }
}

impl Reader {
    pub async fn puzzler(&mut self, realm: Realm, player: PlayerId) -> Result<Option<Puzzler>> {
        self.first(sql!("SELECT * FROM puzzlers WHERE player = ?2 AND server = ?1", realm, player))
            .await
    }
}

impl Tx {
    pub async fn save_puzzler(
        &mut self,
        realm: Realm,
        player: PlayerId,
        it: Puzzler,
    ) -> Result<()> {
        let Rating { rating, deviation, volatility } = it.rating;
        let replace = "REPLACE INTO puzzlers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.run(sql!(
            replace,
            player,
            realm,
            rating,
            deviation,
            volatility,
            it.puzzles,
            it.latest,
            it.change,
            it.chosen,
            it.practised,
            it.practice
        ))
        .await
    }
}

stored_by_name!(Difficulty);
