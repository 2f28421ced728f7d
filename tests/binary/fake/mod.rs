//! A small Discord: a gateway, the REST routes that the bot uses, and people who send interactions.

mod bot;
mod gateway;
mod people;
mod rest;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use axum::{Router, routing::get, serve::ListenerExt};
pub use bot::Bot;
use jiff::{SignedDuration, Timestamp};
pub use people::Person;
pub use rest::Mishap;
use serde_json::Value;
use tokio::sync::{Notify, oneshot};

pub const TOKEN: &str = "MTAw.fake.token-for-the-loopback-address";
/// The bot and its application share this id.
pub const BOT_ID: u64 = 100;
/// Only a test that has already failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

#[derive(Default)]
pub struct State {
    /// Each token maps to whoever waits for that interaction's first answer, the time when the wait
    /// began, and the interaction's message.
    waiting: HashMap<String, (oneshot::Sender<Value>, Instant, Value)>,
    pub allows_user_installs: bool,
    /// If this is set, the token belongs to this application and not to the usual one.
    pub other_application: Option<u64>,
    pub commands: Value,
    /// While this is set, a registration is refused with it.
    pub command_errors: Value,
    /// The bot's own role has these permissions.
    pub bot_permissions: u64,
    /// Every channel has these permission overwrites.
    pub overwrites: Vec<Value>,
    pub endpoint_url: Option<&'static str>,
    /// Discord's clock is this far ahead of this machine's.
    pub clock_ahead: SignedDuration,
    /// Each call takes this long: half on its way there, and half on its way back.
    pub delay: Duration,
    /// Every call but those for the gateway is recorded as "METHOD path", with the time at which it
    /// came.
    pub calls: Vec<(String, Instant)>,
    /// This many first answers came after their 3 seconds.
    pub late: usize,
    /// Everything that was sent besides first answers is recorded as "METHOD path" and a body.
    pub sent: Vec<(String, Value)>,
    /// Each mishap spoils the next request whose path holds its text.
    pub mishaps: Vec<(&'static str, Mishap)>,
    pub gateway: gateway::Gateway,
    next_id: u64,
}

#[derive(Clone)]
pub struct Discord {
    pub address: std::net::SocketAddr,
    state: Arc<Mutex<State>>,
    changed: Arc<Notify>,
}

impl Discord {
    pub async fn start() -> Self {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let listener = socket.listen(4096).unwrap();
        let address = listener.local_addr().unwrap();
        let discord = Self { address, state: Arc::default(), changed: Arc::default() };
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .route("/resume/", get(gateway::connect))
            .fallback(rest::answer);
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes.with_state(discord.clone())).into_future());
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Waits until `find` finds something.
    pub async fn until<T>(&self, mut find: impl FnMut(&mut State) -> Option<T>) -> T {
        let found = async {
            loop {
                let changed = self.changed.notified();
                if let Some(found) = find(&mut self.state()) {
                    return found;
                }
                changed.await;
            }
        };
        tokio::time::timeout(PATIENCE, found).await.expect("the bot never did it")
    }

    /// Waits for a message that the bot posts or edits, by part of its route and of its text.
    pub async fn until_sent(&self, route: &str, words: &str) -> Value {
        self.until(|state| {
            let mut sent = state.sent.iter().filter(|(sent_to, _)| sent_to.contains(route));
            sent.find(|(_, body)| body.to_string().contains(words)).map(|(_, body)| body.clone())
        })
        .await
    }

    /// Gives the times of the calls so far whose "METHOD path" holds this text.
    pub fn calls_to(&self, route: &str) -> Vec<Instant> {
        self.state().calls.iter().filter(|(it, _)| it.contains(route)).map(|(_, at)| *at).collect()
    }

    pub fn now(&self) -> Timestamp {
        Timestamp::now() + self.state().clock_ahead
    }

    /// Gives a new id. Like Discord's own ids, it holds the time.
    fn next_id(&self) -> u64 {
        const EPOCH: i64 = 1_420_070_400_000;
        let time = self.now().as_millisecond() - EPOCH;
        let mut state = self.state();
        state.next_id += 1;
        (time.cast_unsigned() << 22) | (state.next_id % (1 << 22))
    }
}
