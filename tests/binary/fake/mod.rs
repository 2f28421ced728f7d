//! A small Discord: a gateway, the REST routes that the bot uses, and people who send interactions.

mod bot;
mod gateway;
mod people;
mod rest;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use axum::{Router, routing::get, serve::ListenerExt};
pub use bot::Bot;
pub use people::Person;
pub use rest::Mishap;
use serde_json::Value;
use tokio::sync::{Notify, oneshot};

pub const TOKEN: &str = "MTAw.fake.token-for-the-loopback-address";
/// The id of the bot, and of its application.
pub const BOT_ID: u64 = 100;
/// Only a test that has already failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct State {
    /// Those who wait for an interaction's first answer, by its token.
    waiting: HashMap<String, oneshot::Sender<Value>>,
    pub commands: Value,
    /// What was sent besides first answers, as "METHOD path" and a body.
    pub sent: Vec<(String, Value)>,
    /// Each spoils the next request whose path holds its text.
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
        let routes = Router::new().route("/", get(gateway::connect)).fallback(rest::answer);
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

    /// Like Discord's own, these rise with time.
    fn next_id(&self) -> u64 {
        let mut state = self.state();
        state.next_id += 1;
        (1 << 50) + state.next_id
    }
}
