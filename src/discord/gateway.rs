//! The WebSocket connections over which interactions arrive.

use std::{convert::Infallible, sync::Arc};

use serenity::all::{
    BotGateway, Client, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, OnlineStatus,
    Shard, ShardId, ShardInfo, ShardManager,
};
use tokio::sync::Mutex;

use super::{
    DiscordError, Rest,
    events::Events,
    rest::{Persistence, Trouble},
    stall, watchdog,
};
use crate::app::Presence;

pub(super) struct Gateway {
    client: Client,
    shards: Shards,
}

#[derive(Clone)]
pub(super) struct Shards {
    manager: Arc<ShardManager>,
    count: u32,
}

impl Gateway {
    pub async fn new(rest: &Rest, events: Events) -> Result<Self, DiscordError> {
        let advice = watchdog::clearance(rest).await?;
        // Not privileged. It tells the bot when it is removed from a server.
        let builder = ClientBuilder::new_with_http(rest.http_for_gateway(), GatewayIntents::GUILDS);
        let client = builder.raw_event_handler(events).await;
        let client = client.map_err(|error| Trouble::from(error).during("set up the gateway"))?;
        // If its own look-up fails, serenity falls back on Discord's address, proxy or no proxy.
        *client.ws_url.lock().await = advice.url;
        let shards = Shards { manager: client.shard_manager.clone(), count: advice.shards.max(1) };
        Ok(Self { client, shards })
    }

    pub fn shards(&self) -> Shards {
        self.shards.clone()
    }

    /// Runs as many shards as Discord advises. serenity reconnects them by itself.
    pub async fn run(&mut self) -> Result<(), DiscordError> {
        self.client.start_shards(self.shards.count).await.map_err(|error| match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => DiscordError::BadToken,
            serenity::Error::Gateway(
                GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents,
            ) => DiscordError::Rejected("it does not allow the bot's intents"),
            error => Trouble::from(error).during("stay connected to Discord"),
        })
    }
}

/// Opens a connection and closes it again without identifying, so a running bot is not disturbed.
pub async fn probe(rest: &Rest) -> Result<String, DiscordError> {
    let BotGateway { url, shards, session_start_limit: limit, .. } = watchdog::advice(rest).await?;
    let (address, first) =
        (Arc::new(Mutex::new(url.clone())), ShardInfo { id: ShardId(0), total: shards });
    let connect = || Shard::new(address.clone(), "", first, GatewayIntents::empty(), None);
    Persistence::ONCE
        .call(connect)
        .await
        .map_err(|trouble| trouble.during("connect to the gateway"))?;
    Ok(format!("{url} answers; shards: {shards}; identifies left today: {}", limit.remaining))
}

impl Shards {
    pub async fn presence(&self) -> Presence {
        let runners = self.manager.runners.lock().await;
        let connected = runners.values().filter(|it| it.stage == ConnectionStage::Connected);
        if connected.count() == self.count as usize { Presence::Reachable } else { Presence::Away }
    }

    /// Nothing tells which shard is spinning on a dead socket, so they all start afresh.
    pub async fn reconnect_after_stalls(&self) -> Infallible {
        let mut stalls = stall::watch();
        while stalls.recv().await.is_some() {
            tracing::warn!("a gateway connection has died unnoticed; reconnecting");
            let mut stalled = vec![];
            for (&shard, runner) in self.manager.runners.lock().await.iter_mut() {
                // A failed write ends the loop. Asked to restart at once, it would spin for ever.
                runner.runner_tx.set_status(OnlineStatus::Online);
                runner.stage = ConnectionStage::Disconnected;
                stalled.push(shard);
            }
            for shard in stalled {
                self.manager.restart(shard).await;
            }
        }
        std::future::pending().await
    }

    pub async fn disconnect(&self) {
        self.manager.shutdown_all().await;
    }
}
