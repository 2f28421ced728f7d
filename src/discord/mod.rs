//! The Discord front end, and the only importer of serenity.

mod announcer;
mod credentials;
mod events;
mod gateway;
mod incoming;
mod leavers;
mod message;
mod registration;
mod responder;
mod rest;

use std::{sync::Arc, time::Duration};

pub use credentials::{Proxy, Token};
pub use rest::{Identity, Rest};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{events::Events, gateway::Gateway, responder::Responder};
use crate::app::App;

/// Leaves a second of the promised five for closing the database.
const DRAIN: Duration = Duration::from_millis(3500);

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
pub async fn serve(
    app: Arc<App>,
    rest: Arc<Rest>,
    identity: Identity,
    stop: impl Future<Output = ()>,
) -> Result<(), DiscordError> {
    let (tasks, closing) = (TaskTracker::new(), CancellationToken::new());
    let leavers = leavers::Leavers::spawn(app.clone(), rest.clone());
    let responder = Responder::new(app.clone(), rest.clone(), identity, leavers, tasks.clone());
    let mut shards = None;
    let play = async {
        registration::register(&rest).await?;
        let mut gateway = Gateway::new(&rest, Events { app: app.clone(), responder }).await?;
        shards = Some(gateway.shards());
        tasks.spawn(announcer::keep_time(app.clone(), gateway.shards(), closing.clone()));
        tasks.spawn(announcer::announce(app.clone(), rest.clone(), closing.clone()));
        tasks.spawn(announcer::take_turns(app.clone(), closing.clone()));
        tokio::spawn(announcer::clear_out(app.clone(), closing.clone()));
        gateway.run().await
    };
    tokio::select! {
        ended = play => return ended,
        () = stop => tracing::info!("stopping"),
    }

    closing.cancel();
    tasks.close();
    let drain = async {
        let disconnect = async {
            if let Some(shards) = &shards {
                shards.disconnect().await
            }
        };
        tokio::join!(disconnect, tasks.wait());
        // Interactions that came in while the gateway was closing.
        tasks.wait().await;
    };
    if tokio::time::timeout(DRAIN, drain).await.is_err() {
        tracing::warn!("{} tasks were still running; whatever was answered is stored", tasks.len());
    }
    Ok(())
}
