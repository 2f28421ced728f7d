//! The WebSocket connections over which interactions arrive. twilight-gateway holds each socket,
//! since serenity's hides frames and close codes. When and how to reconnect is decided here.

mod ages;
mod connection;
mod frame;
mod sessions;
mod shard;

use std::sync::Arc;

use futures_util::future::try_join_all;
use serenity::model::id::UserId;
use tokio_util::sync::CancellationToken;
use twilight_gateway::{Config, ConfigBuilder, Intents, queue::InMemoryQueue};

use crate::{
    discord::{
        DiscordError, Patience, Rest,
        gateway::{
            connection::{Connection, Loss},
            sessions::{GatewayInfo, Sessions},
        },
        membership::Membership,
        responder::Responder,
    },
    engine::{App, timers::Shard},
    metrics::Metrics,
};

pub(super) struct Gateway {
    pub app: Arc<App>,
    pub rest: Arc<Rest>,
    pub metrics: Arc<Metrics>,
    pub bot: UserId,
    pub responder: Arc<Responder>,
    pub membership: Membership,
    pub closing: CancellationToken,
}

impl Gateway {
    /// Keeps as many shards connected as Discord advises, until `closing` or a fatal refusal.
    pub async fn run(self) -> Result<(), DiscordError> {
        let (config, sessions) = (config(&self.rest), Sessions::default());
        loop {
            let advice = GatewayInfo::fetch(&self.rest, Patience::Endless);
            let Some(advice) = self.closing.run_until_cancelled(advice).await else {
                return Ok(());
            };
            let advice = advice?;
            self.metrics.expect_shards(advice.shards);
            let shards = (0..advice.shards.get()).map(|number| Shard { number, of: advice.shards });
            let shards = shards.map(|it| self.keep_connected(it, &advice, &config, &sessions));
            match try_join_all(shards).await {
                Ok(_) => return Ok(()),
                Err(Halt::Fatal(error)) => return Err(error),
                Err(Halt::Reshard) => {
                    self.metrics.expect_shards(advice.shards);
                    tracing::warn!("Discord asks for more shards; starting all of them afresh");
                }
            }
        }
    }
}

fn config(rest: &Rest) -> Config {
    // A queue with no concurrency lets every identify through. `Sessions` has paced them already.
    let unpaced = InMemoryQueue::new(0, 1, std::time::Duration::ZERO, 1);
    // This intent is not privileged. It tells the bot when it is removed from a server.
    ConfigBuilder::new(rest.authorization().into(), Intents::GUILDS)
        .queue(unpaced)
        .ratelimit_messages(false)
        .build()
}

/// Opens a connection and closes it again without identifying, so a running bot is not disturbed.
pub async fn probe(rest: &Rest) -> Result<String, DiscordError> {
    let GatewayInfo { url, shards, session_start_limit } =
        GatewayInfo::fetch(rest, Patience::Brief).await?;
    let mut connection =
        Connection::new(&config(rest), Shard { number: 0, of: shards }, &url, None);
    let failed = |loss: Loss| DiscordError::Failed {
        task: "connect to the gateway",
        cause: loss.explained(),
    };
    while connection.next_frame().await.map_err(failed)?.is_none() {}
    let left = session_start_limit.remaining;
    Ok(format!("{url} answers; shards: {shards}; identifies left today: {left}"))
}

/// Why a shard has stopped for good.
enum Halt {
    Reshard,
    Fatal(DiscordError),
}
