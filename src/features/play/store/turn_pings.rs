//! Which turn of a game has had its ping.

use crate::{features::prelude::*, rules::ids::MessageId};

impl Reader {
    /// Gives the turn whose ping is still to be sent.
    pub async fn unsent_ping(&mut self, game: GameId) -> Result<Option<usize>> {
        self.first(sql!("SELECT turn FROM turn_pings WHERE game = ?1 AND message IS NULL", game))
            .await
    }
}

impl Tx {
    /// Says whether the turn has had no ping yet.
    pub async fn claim_ping(&mut self, game: GameId, turn: usize) -> Result<bool> {
        let insert =
            "INSERT INTO turn_pings VALUES (?1, ?2, NULL) ON CONFLICT DO NOTHING RETURNING true";
        Ok(self.first(sql!(insert, game, turn)).await?.unwrap_or(false))
    }

    /// Says whether it is still that turn.
    pub async fn note_ping_sent(
        &mut self,
        game: GameId,
        turn: usize,
        message: MessageId,
    ) -> Result<bool> {
        let update =
            "UPDATE turn_pings SET message = ?3 WHERE game = ?1 AND turn = ?2 RETURNING true";
        Ok(self.first(sql!(update, game, turn, message)).await?.unwrap_or(false))
    }

    /// Forgets the ping of any other turn, and gives its message.
    pub async fn take_outdated_ping(
        &mut self,
        game: GameId,
        turn: Option<usize>,
    ) -> Result<Option<MessageId>> {
        let delete = "DELETE FROM turn_pings WHERE game = ?1 AND turn IS NOT ?2 RETURNING message";
        Ok(self.first::<Option<_>>(sql!(delete, game, turn)).await?.flatten())
    }
}
