//! Comings and goings: people who leave a server, deleted channels, and servers that remove the bot.

use std::collections::HashSet;

use jiff::Timestamp;

use crate::{
    community::{Place, Realm, language::Language},
    engine::App,
    rules::ids::{ChannelId, PlayerId, ServerId},
    store::Result,
};

/// Discord tells of the same invitation whenever the bot connects.
#[derive(Clone, Copy, Debug)]
pub struct Invitation {
    pub server: ServerId,
    pub at: Timestamp,
    /// This is the best channel in which the bot may post, if there is one.
    pub channel: Option<ChannelId>,
    pub language: Language,
}

impl App {
    pub async fn invited(&self, invitation: Invitation) -> Result<()> {
        let told = self.write(async move |referee, tx| {
            for feature in referee.catalog.features {
                feature.invited(tx, invitation, referee.now()).await?;
            }
            Ok(())
        });
        told.await
    }
    pub async fn member_left(&self, server: ServerId, player: PlayerId) -> Result<()> {
        let realm = Realm::Server(server);
        let noted = self.write(async move |referee, tx| {
            tx.mark_gone(realm, player).await?;
            referee.withdraw_from_realm(tx, realm, player).await
        });
        noted.await
    }

    /// Lists the channels whose deletion matters.
    pub async fn watched_channels(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        let (mut reader, mut channels) = (self.read().await?, vec![]);
        for feature in self.referee.catalog.features {
            channels.extend(feature.channels_in_use(&mut reader, Realm::Server(server)).await?);
        }
        Ok(channels)
    }

    pub async fn channel_deleted(&self, server: ServerId, channel: ChannelId) -> Result<()> {
        if !self.watched_channels(server).await?.contains(&channel) {
            return Ok(());
        }
        let forgotten = self.write(async move |referee, tx| {
            for feature in referee.catalog.features {
                feature
                    .channel_deleted(tx, Place { realm: Realm::Server(server), channel })
                    .await?;
            }
            Ok(())
        });
        forgotten.await
    }

    pub async fn removed_from(&self, server: ServerId) -> Result<()> {
        self.write(async move |referee, tx| tx.note_departure(server, referee.now()).await).await
    }

    pub async fn present_in(&self, server: ServerId) -> Result<()> {
        if self.store.read().await?.has_bot(server).await? {
            return Ok(());
        }
        self.note_arrivals(vec![server]).await
    }

    async fn note_arrivals(&self, servers: Vec<ServerId>) -> Result<()> {
        self.write(async move |referee, tx| referee.note_arrivals(tx, &servers).await).await
    }

    /// Catches up on removals and returns while the bot was offline. `joined` lists every server
    /// that the bot is in, of those that `covered` picks out. A server that added only the
    /// commands is in no such list, so only one that had the bot can be found to have removed it.
    pub async fn roll_call(
        &self,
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
