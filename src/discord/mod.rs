//! The Discord front end, and the only importer of serenity.

mod announcer;
mod chores;
mod credentials;
mod events;
mod gateway;
mod incoming;
mod leavers;
mod message;
mod registration;
mod responder;
mod rest;
mod stall;
mod watchdog;

use std::{pin::pin, sync::Arc, time::Duration};

pub use credentials::{Proxy, Token};
pub use gateway::probe;
pub use rest::{Identity, Rest};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
pub use watchdog::close_code_listener;

use self::{chores::Chores, events::Events, gateway::Gateway, responder::Responder};
use crate::{app::App, metrics::Metrics};

/// Leaves the rest of five seconds for closing the database.
const DRAIN: Duration = Duration::from_millis(3500);
/// serenity waits five seconds for each shard whose socket is already dead.
const GOODBYE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord does not accept DISCORD_TOKEN. Make a new one under Bot > Reset Token at \
         https://discord.com/developers/applications"
    )]
    BadToken,
    #[error("Discord refused the gateway connection for good: {0}")]
    Rejected(&'static str),
    #[error("could not {task}: {cause}")]
    Failed { task: &'static str, cause: String },
}

/// Plays until `stop` resolves, then finishes what is in flight.
///
/// On an error it returns at once, since serenity may be spinning on the runtime's worker. That
/// is as safe as a kill: nothing is answered before it is stored.
pub async fn serve(
    app: Arc<App>,
    rest: Arc<Rest>,
    metrics: Arc<Metrics>,
    identity: Identity,
    stop: impl Future<Output = ()>,
) -> Result<(), DiscordError> {
    let (tasks, closing, mut stop) = (TaskTracker::new(), CancellationToken::new(), pin!(stop));
    let responder =
        Responder::new(app.clone(), rest.clone(), metrics.clone(), identity, tasks.clone());
    let prepare = async {
        registration::register(&rest).await?;
        Gateway::new(&rest, Events { app: app.clone(), responder }).await
    };
    let mut gateway = tokio::select! {
        gateway = prepare => gateway?,
        () = &mut stop => return Ok(()),
    };
    let shards = gateway.shards();
    Chores { app, rest: rest.clone(), metrics, shards: shards.clone(), closing: closing.clone() }
        .spawn(&tasks);
    tokio::select! {
        ended = gateway.run() => return ended,
        error = watchdog::alarm(&rest) => return Err(error),
        never = shards.reconnect_after_stalls() => match never {},
        () = stop => tracing::info!("stopping"),
    }

    closing.cancel();
    tasks.close();
    let drain = async {
        let _ = tokio::time::timeout(GOODBYE, shards.disconnect()).await;
        tasks.wait().await;
    };
    if tokio::time::timeout(DRAIN, drain).await.is_err() {
        tracing::warn!("{} tasks were cut short; whatever was answered is stored", tasks.len());
    }
    Ok(())
}
