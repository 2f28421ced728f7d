//! The Discord front end, and the only importer of serenity and twilight.

mod announcer;
mod capacity;
mod clock;
mod conversation;
mod courier;
mod credentials;
mod error;
mod exchange;
mod form;
mod gateway;
mod hierarchy;
mod identity;
mod incoming;
mod interaction;
mod invitation;
mod leavers;
mod membership;
mod mentions;
mod message;
mod owner;
mod permissions;
mod place;
mod registration;
mod responder;
mod response;
mod rest;
mod roster;
mod trial;

use std::{convert::Infallible, future::pending, sync::Arc, time::Duration};

use announcer::Announcer;
pub use clock::Clock;
pub use credentials::{Proxy, Token};
pub use error::DiscordError;
use gateway::Gateway;
pub use gateway::probe;
pub use identity::Identity;
use membership::Membership;
pub use owner::tell_owner;
pub use registration::{has_own_commands, missing_commands};
use responder::Responder;
use rest::CallError;
pub use rest::{Patience, Rest};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
pub use trial::try_channel;

use crate::{
    engine::App,
    metrics::{Dependency, Metrics},
};

/// Draining leaves the rest of five seconds for closing the database.
const DRAIN: Duration = Duration::from_millis(3500);

/// Plays until `stop` resolves or Discord refuses the bot for good, then finishes what is in flight.
/// `note_registration` hears of each try to register the commands, with the cause if it failed.
pub async fn serve(
    app: Arc<App>,
    rest: Arc<Rest>,
    metrics: Arc<Metrics>,
    identity: Identity,
    note_registration: impl Fn(Option<String>),
    stop: impl Future<Output = ()>,
) -> Result<(), DiscordError> {
    let (tasks, closing) = (TaskTracker::new(), CancellationToken::new());
    app.set_roster(Box::new(roster::Lookups(
        rest.clone(),
        leavers::Leavers::spawn(app.clone(), rest.clone()),
    )));
    let responder =
        Responder::new(app.clone(), rest.clone(), metrics.clone(), identity.clone(), tasks.clone());
    let gateway = Gateway {
        app: app.clone(),
        rest: rest.clone(),
        metrics: metrics.clone(),
        bot: identity.user,
        responder: responder.clone(),
        membership: Membership::spawn(app.clone(), rest.clone()),
        closing: closing.clone(),
    };
    let gateway = tasks.spawn(gateway.run());
    tasks.spawn(
        Announcer {
            app,
            messages: responder.messages.clone(),
            metrics: metrics.clone(),
            tasks: tasks.clone(),
        }
        .run(closing.clone()),
    );
    // The commands of the last run go on working meanwhile.
    let register = async {
        let report = |outcome: Result<(), &CallError>| {
            metrics.set_up(Dependency::Commands, outcome.is_ok());
            note_registration(outcome.err().map(ToString::to_string));
        };
        let registered = registration::register(&rest, &identity, report).await?;
        responder.commands.get_or_init(|| registered);
        pending().await
    };
    let ended = tokio::select! {
        ended = gateway => ended.unwrap_or_else(|_| {
            Err(DiscordError::Failed { task: "stay connected to Discord", cause: "a bug".into() })
        }),
        failed = register => failed,
        never = watch_for_bans(&rest, &metrics) => match never {},
        never = rest.keep_time() => match never {},
        () = stop => Ok(()),
    };

    tracing::info!("stopping");
    closing.cancel();
    tasks.close();
    if tokio::time::timeout(DRAIN, tasks.wait()).await.is_err() {
        tracing::warn!("{} tasks were cut short; whatever was answered is stored", tasks.len());
    }
    ended
}

async fn watch_for_bans(rest: &Rest, metrics: &Metrics) -> Infallible {
    loop {
        rest.probe_ban().await;
        metrics.set_up(Dependency::Address, !rest.is_banned());
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}
