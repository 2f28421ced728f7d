//! What happens to the bot's servers and their channels, stored in the order in which it happened.

use std::{collections::HashSet, sync::Arc};

use serde::de::IgnoredAny;
use tokio::sync::mpsc;

use crate::{
    community::Realm,
    discord::{
        Rest,
        rest::{Call, ErrorCode, Route},
    },
    engine::{App, Invitation, timers::Shard},
    rules::ids::{ChannelId, ServerId},
    store::Result,
};

pub(super) enum ServerChange {
    /// A roll call lists every server of a shard that has the bot.
    RollCall(Shard, HashSet<ServerId>),
    /// The server comes with its channels and its active threads, and its invitation if that is new.
    Joined(ServerId, Vec<ChannelId>, Option<Invitation>),
    Removed(ServerId),
    ChannelDeleted(ServerId, ChannelId),
}

pub(super) struct Membership(mpsc::UnboundedSender<ServerChange>);

impl Membership {
    pub fn spawn(app: Arc<App>, rest: Arc<Rest>) -> Self {
        let (queue, mut changes) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Some(change) = changes.recv().await {
                if let Err(error) = store(&app, &rest, change).await {
                    tracing::error!("could not note a change to a server: {error}");
                }
            }
        });
        Self(queue)
    }

    pub fn note(&self, change: ServerChange) {
        let _ = self.0.send(change);
    }
}

async fn store(app: &Arc<App>, rest: &Rest, change: ServerChange) -> Result<()> {
    match change {
        ServerChange::RollCall(shard, joined) => {
            app.roll_call(joined, |server| shard.serves(Realm::Server(server))).await
        }
        ServerChange::Joined(server, channels, invitation) => {
            app.present_in(server).await?;
            if let Some(invitation) = invitation {
                app.invited(invitation).await?;
            }
            find_deleted(app, rest, server, &channels).await
        }
        ServerChange::Removed(server) => app.removed_from(server).await,
        ServerChange::ChannelDeleted(server, channel) => app.channel_deleted(server, channel).await,
    }
}

/// Catches up on allowed channels that were deleted while the bot was away. One that is not listed
/// may be an archived thread, so Discord is asked.
async fn find_deleted(
    app: &App,
    rest: &Rest,
    server: ServerId,
    listed: &[ChannelId],
) -> Result<()> {
    if listed.is_empty() {
        return Ok(());
    }
    for channel in app.watched_channels(server).await?.into_iter().filter(|it| !listed.contains(it))
    {
        let found = rest.send::<IgnoredAny>(&Call::get(Route::Channel(channel))).await;
        if found.is_err_and(|error| error.is(ErrorCode::UNKNOWN_CHANNEL)) {
            app.channel_deleted(server, channel).await?;
        }
    }
    Ok(())
}
