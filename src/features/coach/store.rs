//! How many facts the coach has told of a board since its last guess.

use crate::{features::prelude::*, rules::game::Side};

/// A board with this many clues. A shared board has no side.
#[derive(Clone, Copy)]
pub struct NudgeKey {
    pub game: GameId,
    pub side: Option<Side>,
    pub clues: usize,
}

impl NudgeKey {
    fn side(self) -> usize {
        self.side.map_or(0, |side| side.0)
    }
}

impl Reader {
    pub async fn nudges_told(&mut self, key: NudgeKey) -> Result<usize> {
        let query = "SELECT told FROM nudges WHERE game = ?1 AND side = ?2 AND clues = ?3";
        Ok(self.first(sql!(query, key.game, key.side(), key.clues)).await?.unwrap_or_default())
    }
}

impl Tx {
    pub async fn count_nudge(&mut self, key: NudgeKey) -> Result<()> {
        let upsert = "INSERT INTO nudges VALUES (?1, ?2, ?3, 1)
                      ON CONFLICT DO UPDATE SET told = iif(clues = ?3, told + 1, 1), clues = ?3";
        self.run(sql!(upsert, key.game, key.side(), key.clues)).await
    }
}
