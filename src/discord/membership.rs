//! The bot's arrivals in servers and its removals, stored in the order in which they happened.

use std::{collections::HashSet, sync::Arc};

use tokio::sync::mpsc;

use crate::{
    app::{App, Shard},
    community::Realm,
    rules::ids::ServerId,
};

pub(super) enum Change {
    /// Every server of a shard that has the bot.
    RollCall(Shard, HashSet<ServerId>),
    Joined(ServerId),
    Removed(ServerId),
}

pub(super) struct Membership(mpsc::UnboundedSender<Change>);

impl Membership {
    pub fn spawn(app: Arc<App>) -> Self {
        let (queue, mut changes) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Some(change) = changes.recv().await {
                let noted = match change {
                    Change::RollCall(shard, joined) => {
                        app.roll_call(joined, |server| shard.serves(Realm::Server(server))).await
                    }
                    Change::Joined(server) => app.present_in(server).await,
                    Change::Removed(server) => app.removed_from(server).await,
                };
                if let Err(error) = noted {
                    tracing::error!("could not note which servers the bot is in: {error}");
                }
            }
        });
        Self(queue)
    }

    pub fn note(&self, change: Change) {
        let _ = self.0.send(change);
    }
}
