//! Comings and goings: people who leave a server, and servers that remove the bot.

use std::collections::HashSet;

use jiff::SignedDuration;

use super::App;
use crate::{
    community::{Realm, calendar::Zone},
    rules::ids::{PlayerId, ServerId},
    store::Result,
};

/// How long a server's data waits for the bot to be invited back.
const GRACE: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Few enough that other servers' guesses get their turn in between.
const GAMES_DELETED_AT_ONCE: usize = 200;

impl App {
    pub async fn member_left(&self, server: ServerId, player: PlayerId) -> Result<()> {
        let input = (Realm::Server(server), player);
        self.store.write(input, |tx, &(realm, player)| Box::pin(tx.mark_gone(realm, player))).await
    }

    pub async fn removed_from(&self, server: ServerId) -> Result<()> {
        let input = (server, self.now());
        self.store.write(input, |tx, &(server, now)| Box::pin(tx.note_departure(server, now))).await
    }

    pub async fn present_in(&self, server: ServerId) -> Result<()> {
        if !self.store.read().await?.has_departed(server).await? {
            return Ok(());
        }
        self.store.write(server, |tx, &server| Box::pin(tx.cancel_departure(server))).await
    }

    /// Catches up on removals and returns while the bot was offline. `joined` lists every server
    /// that the bot is in, of those that `covered` picks out.
    pub async fn roll_call(
        &self,
        joined: HashSet<ServerId>,
        covered: impl Fn(ServerId) -> bool,
    ) -> Result<()> {
        let known = self.store.read().await?.known_servers().await?;
        for server in known.into_iter().filter(|&server| covered(server)) {
            if joined.contains(&server) {
                self.present_in(server).await?;
            } else {
                self.removed_from(server).await?;
            }
        }
        Ok(())
    }

    /// Deletes what is no longer needed: old daily secrets, and servers that are long gone.
    pub async fn clear_out(&self) -> Result<()> {
        let today = Zone::default().day_of(self.now());
        if self.store.read().await?.has_stale_dailies(today).await? {
            self.store.write(today, |tx, &today| Box::pin(tx.drop_stale_dailies(today))).await?;
        }
        let departed = self.store.read().await?.departed_before(self.now() - GRACE).await?;
        for server in departed {
            // News of the bot's return can be missed, and a deletion cannot be undone.
            if self.store.read().await?.has_played_since_departure(server).await? {
                self.present_in(server).await?;
            } else {
                self.delete_server(server).await?;
            }
        }
        Ok(())
    }

    async fn delete_server(&self, server: ServerId) -> Result<()> {
        let games = self.store.read().await?.games_in(server).await?;
        for games in games.chunks(GAMES_DELETED_AT_ONCE) {
            self.store
                .write(games.to_vec(), |tx, games| Box::pin(tx.delete_games(games.clone())))
                .await?;
        }
        self.store.write(server, |tx, &server| Box::pin(tx.delete_server(server))).await?;
        tracing::info!("deleted the data of server {server}, which removed the bot 30 days ago");
        Ok(())
    }
}
