//! The moves that the bot owes in its duels.

use jiff::Timestamp;

use crate::rules::ids::GameId;
use crate::store::{Reader, Result, Tx};

impl Reader {
    pub async fn bot_turns_due(&mut self, now: Timestamp) -> Result<Vec<GameId>> {
        self.all(sql!("SELECT game FROM bot_turns WHERE due_at <= ?1 ORDER BY due_at", now)).await
    }
}

impl Tx {
    pub async fn owe_bot_turn(&mut self, game: GameId, due: Timestamp) -> Result<()> {
        self.run(sql!("INSERT INTO bot_turns VALUES (?1, ?2) ON CONFLICT DO NOTHING", game, due))
            .await
    }

    pub async fn clear_bot_turn(&mut self, game: GameId) -> Result<()> {
        self.run(sql!("DELETE FROM bot_turns WHERE game = ?1", game)).await
    }
}
