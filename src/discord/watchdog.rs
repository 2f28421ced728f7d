//! Guarding the day's 1,000 identifies. Past them, Discord resets the bot's token.

use std::{fmt, time::Duration};

use serenity::all::BotGateway;
use tokio::{sync::Notify, time::sleep};
use tracing::{Event, Level, Metadata, Subscriber, field::Field};
use tracing_subscriber::{Layer, filter::filter_fn, layer::Context, registry::LookupSpan};

use super::{DiscordError, Rest, rest::Persistence};

/// Never spent. serenity identifies at most every 5 s, so a loop cannot get through these between
/// two checks.
const RESERVE: u64 = 100;
const CHECK_EVERY: Duration = Duration::from_secs(60);
const TASK: &str = "find Discord's gateway";

/// Global, as the logger that rings it is.
static REJECTED: Notify = Notify::const_new();

/// Discord's advice on connecting, once there are identifies to spare. A crash loop ends up here.
pub(super) async fn clearance(rest: &Rest) -> Result<BotGateway, DiscordError> {
    loop {
        let advice = advice(rest).await?;
        let limit = &advice.session_start_limit;
        if limit.remaining >= RESERVE + u64::from(advice.shards) {
            return Ok(advice);
        }
        let wait = Duration::from_millis(limit.reset_after).max(CHECK_EVERY);
        let (left, minutes) = (limit.remaining, wait.as_secs() / 60);
        tracing::error!(
            "only {left} of today's identifies are left; waiting {minutes} minutes for more"
        );
        sleep(wait).await;
    }
}

pub(super) async fn advice(rest: &Rest) -> Result<BotGateway, DiscordError> {
    let advice = Persistence::PATIENT.call(|| rest.http.get_bot_gateway()).await;
    advice.map_err(|trouble| trouble.during(TASK))
}

/// Resolves when the connection must be given up.
pub(super) async fn alarm(rest: &Rest) -> DiscordError {
    let overspent = async {
        loop {
            sleep(CHECK_EVERY).await;
            match advice(rest).await {
                Err(DiscordError::BadToken) => return DiscordError::BadToken,
                Ok(advice) if advice.session_start_limit.remaining < RESERVE => {
                    let cause = "it keeps reconnecting, and has few identifies left today".into();
                    return DiscordError::Failed { task: "stay connected to Discord", cause };
                }
                _ => {}
            }
        }
    };
    tokio::select! {
        error = overspent => error,
        () = REJECTED.notified() => DiscordError::Rejected(
            "it does not accept the bot's shards or API version (close code 4010, 4011 or 4012)",
        ),
    }
}

/// serenity carries on after close codes 4010 to 4012, and tells of them only in its log.
pub fn close_code_listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    let of_shards = |it: &Metadata<'_>| {
        it.is_event() && *it.level() <= Level::WARN && it.target() == "serenity::gateway::shard"
    };
    CloseCodeListener.with_filter(filter_fn(of_shards))
}

struct CloseCodeListener;

impl<S: Subscriber> Layer<S> for CloseCodeListener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        const FATAL: [&str; 3] = ["invalid shard data", "too many guilds", "unclean close 4012"];
        event.record(&mut |_: &Field, message: &dyn fmt::Debug| {
            let message = format!("{message:?}");
            if FATAL.iter().any(|words| message.contains(words)) {
                REJECTED.notify_one();
            }
        });
    }
}
