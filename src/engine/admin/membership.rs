//! Comings and goings: people who leave a server, deleted channels, and servers that remove the bot.

use std::{collections::HashSet, sync::Arc};

use crate::{
    community::Realm,
    engine::App,
    rules::ids::{ChannelId, PlayerId, ServerId},
    store::Result,
};

impl App {
    pub async fn member_left(self: &Arc<Self>, server: ServerId, player: PlayerId) -> Result<()> {
        let input = (self.clone(), Realm::Server(server), player);
        let noted = self.store.write_with(input, |tx, (app, realm, player)| {
            Box::pin(async move {
                tx.mark_gone(*realm, *player).await?;
                app.referee.withdraw_from_realm(tx, *realm, *player).await
            })
        });
        noted.await
    }

    /// Lists the channels whose deletion matters: the allowed ones, and those that reminders name.
    pub async fn watched_channels(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        let (realm, mut reader) = (Realm::Server(server), self.store.read().await?);
        Ok([
            reader.settings(realm).await?.channels.listed().to_vec(),
            reader.channels_of_reminders(realm).await?,
        ]
        .concat())
    }

    pub async fn channel_deleted(&self, server: ServerId, channel: ChannelId) -> Result<()> {
        if !self.watched_channels(server).await?.contains(&channel) {
            return Ok(());
        }
        let forgotten =
            self.store.write_with((Realm::Server(server), channel), |tx, &(realm, channel)| {
                Box::pin(async move {
                    tx.drop_reminders_channel(realm, channel).await?;
                    tx.drop_allowed_channel(realm, channel).await
                })
            });
        forgotten.await
    }

    pub async fn removed_from(&self, server: ServerId) -> Result<()> {
        let input = (server, self.now());
        self.store
            .write_with(input, |tx, &(server, now)| Box::pin(tx.note_departure(server, now)))
            .await
    }

    pub async fn present_in(self: &Arc<Self>, server: ServerId) -> Result<()> {
        if self.store.read().await?.has_bot(server).await? {
            return Ok(());
        }
        self.note_arrivals(vec![server]).await
    }

    async fn note_arrivals(self: &Arc<Self>, servers: Vec<ServerId>) -> Result<()> {
        let input = (self.clone(), servers);
        self.store
            .write_with(input, |tx, (app, servers)| {
                Box::pin(app.referee.note_arrivals(tx, servers))
            })
            .await
    }

    /// Catches up on removals and returns while the bot was offline. `joined` lists every server
    /// that the bot is in, of those that `covered` picks out. A server that added only the
    /// commands is in no such list, so only one that had the bot can be found to have removed it.
    pub async fn roll_call(
        self: &Arc<Self>,
        mut joined: HashSet<ServerId>,
        covered: impl Fn(ServerId) -> bool,
    ) -> Result<()> {
        let known = self.store.read().await?.servers_with_bot().await?;
        for server in known.into_iter().filter(|&server| covered(server)) {
            if !joined.remove(&server) {
                self.removed_from(server).await?;
            }
        }
        if joined.is_empty() {
            return Ok(());
        }
        self.note_arrivals(joined.into_iter().collect()).await
    }
}
