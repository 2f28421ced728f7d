//! Deleting what is no longer needed.

use crate::{
    community::{Realm, calendar::Zone},
    engine::App,
    store::Result,
};

/// A batch is small enough that other servers' guesses get their turn in between.
const GAMES_DELETED_AT_ONCE: usize = 200;

impl App {
    /// Deletes what is no longer needed: old daily secrets, and servers that are long gone.
    pub async fn clear_out(&self) -> Result<()> {
        let today = Zone::default().day_of(self.now());
        if self.store.read().await?.has_stale_dailies(today).await? {
            self.store
                .write_with(today, |tx, &today| Box::pin(tx.drop_stale_dailies(today)))
                .await?;
        }
        if self.store.read().await?.has_old_log_or_drafts(self.now()).await? {
            self.store
                .write_with(self.now(), |tx, &now| Box::pin(tx.drop_old_log_and_drafts(now)))
                .await?;
        }
        let abandoned = self.store.read().await?.abandoned_realms(self.now()).await?;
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
