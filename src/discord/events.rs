//! What the bot does with each event from the gateway.

use std::sync::Arc;

use serenity::{
    all::{Context, Event, GuildId, RawEventHandler, Ready},
    async_trait,
};

use super::responder::Responder;
use crate::{app::App, rules::ids::ServerId, store};

/// A raw handler, since only that kind sees the events that serenity could not read.
pub(super) struct Events {
    pub app: Arc<App>,
    pub responder: Responder,
}

#[async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let noted = match event {
            Event::InteractionCreate(event) => {
                return self.responder.respond(event.interaction).await;
            }
            Event::Ready(event) => self.connected(event.ready).await,
            Event::GuildCreate(event) => self.app.present_in(server(event.guild.id)).await,
            // An unavailable server is having an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.app.removed_from(server(event.guild.id)).await
            }
            Event::Resumed(_) => return tracing::info!("shard {} has resumed", context.shard_id),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                return tracing::error!(
                    "an interaction could not be read; Discord may have changed"
                );
            }
            Event::Unknown(event) => {
                return tracing::debug!("ignored an unknown {} event", event.kind);
            }
            _ => return,
        };
        if let Err(error) = noted {
            tracing::error!("could not note which servers the bot is in: {error}");
        }
    }
}

impl Events {
    async fn connected(&self, ready: Ready) -> store::Result<()> {
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
        tracing::info!("shard {shard} is connected, with {} servers", ready.guilds.len());
        let joined = ready.guilds.iter().map(|guild| server(guild.id)).collect();
        // Discord's rule for which shard a server is on.
        let is_on_shard =
            |server: ServerId| (server.0 >> 22) % u64::from(shards) == u64::from(shard);
        self.app.roll_call(joined, is_on_shard).await
    }
}

fn server(id: GuildId) -> ServerId {
    ServerId(id.get())
}
