//! Deleting what is no longer needed.

use crate::{community::Realm, engine::App, store::Result};

/// A batch is small enough that other servers' guesses get their turn in between.
const GAMES_DELETED_AT_ONCE: usize = 200;

impl App {
    /// Deletes what is no longer needed, such as the data of servers that are long gone.
    pub async fn clear_out(&self) -> Result<()> {
        let now = self.now();
        for feature in self.referee.catalog.features {
            self.store.write(async move |tx| feature.clear_out(tx, now).await).await?;
        }
        let abandoned = self.read().await?.abandoned_realms(now).await?;
        for server in abandoned {
            self.delete_realm(server).await?;
        }
        Ok(())
    }

    /// Each step checks again, since the server may come back into use at any moment.
    async fn delete_realm(&self, server: Realm) -> Result<()> {
        let games = self.store.read_at_length().await?.reader.games_in(server).await?;
        let slices = games.chunks(GAMES_DELETED_AT_ONCE).map(|games| Some(games.to_vec()));
        for games in slices.chain([None]) {
            self.store.pause_while_log_is_long().await;
            let (now, statements) = (self.now(), self.referee.catalog.each(|it| it.erase_server));
            let step = self.store.write(async move |tx| {
                let is_abandoned = tx.abandoned_realms(now).await?.contains(&server);
                match games {
                    _ if !is_abandoned => {}
                    Some(games) => tx.delete_games(games).await?,
                    None => tx.erase(&statements, server).await?,
                }
                Ok(is_abandoned)
            });
            if !step.await? {
                return Ok(());
            }
        }
        tracing::info!("deleted the data of {server:?}, which no longer uses the bot");
        Ok(())
    }
}
