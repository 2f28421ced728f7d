//! Hello, identify, heartbeats, shards, and resume with a replay of what was missed.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    http::Uri,
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT_ID, Discord, PATIENCE, people::user};

type Socket = mpsc::UnboundedSender<Message>;

/// A session outlives its socket, so that a resume can replay what was missed.
#[derive(Default)]
struct Session {
    socket: Option<Socket>,
    missed: Vec<Message>,
    sequence: u64,
}

pub struct Identify {
    /// The pair holds the shard's number and the number of shards.
    pub shard: [u64; 2],
    pub intents: u64,
    pub at: Instant,
}

pub struct Gateway {
    sessions: HashMap<u64, Session>,
    silenced: Vec<Socket>,
    /// Discord names this address for the gateway, and nothing answers there.
    pub dead_address: Option<std::net::SocketAddr>,
    pub shards: u64,
    pub max_concurrency: u64,
    /// These servers have the bot as a member.
    pub servers: Vec<u64>,
    /// The path and time of each handshake are recorded here.
    pub handshakes: Vec<(String, Instant)>,
    pub identifies: Vec<Identify>,
    pub resumes: usize,
    pub heartbeats: usize,
    /// The usual interval is so long that no test is rescued by a heartbeat of Discord's own.
    pub heartbeat_interval: Duration,
    /// If set, an identify is not answered, and its READY is left in `held_ready`.
    pub holds_ready_back: bool,
    pub held_ready: Option<Value>,
    /// This many of the day's 1,000 identifies were already used.
    pub identifies_spent: usize,
    pub handshakes_to_hang: usize,
    /// If this is set, every resume is refused with this close code.
    pub refuses_resumes: Option<u16>,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            sessions: HashMap::new(),
            silenced: vec![],
            dead_address: None,
            shards: 1,
            max_concurrency: 1,
            servers: vec![1],
            handshakes: vec![],
            identifies: vec![],
            resumes: 0,
            heartbeats: 0,
            heartbeat_interval: 1000 * PATIENCE,
            holds_ready_back: false,
            held_ready: None,
            identifies_spent: 0,
            handshakes_to_hang: 0,
            refuses_resumes: None,
        }
    }
}

impl Session {
    fn dispatch(&mut self, event: &str, data: Value) {
        self.sequence += 1;
        // The fields are in Discord's order, with the data last.
        let frame = format!(r#"{{"t":"{event}","s":{},"op":0,"d":{data}}}"#, self.sequence);
        match &self.socket {
            Some(socket) => drop(socket.send(Message::text(frame))),
            None => self.missed.push(Message::text(frame)),
        }
    }
}

impl Gateway {
    pub fn dispatch(&mut self, event: &str, data: Value) {
        let server = data["guild_id"].as_str().map_or(0, |id| id.parse::<u64>().unwrap());
        self.sessions.entry((server >> 22) % self.shards).or_default().dispatch(event, data);
    }

    /// The server lets the bot post in its channels 2 and 3 only, which have its own id after theirs.
    pub fn invite(&mut self, server: u64, at: jiff::Timestamp, system_channel: u64) {
        let channel = |number: u64, deny: &str| {
            let shut = json!([{"id": server.to_string(), "type": 0, "allow": "0", "deny": deny}]);
            json!({"id": format!("{number}{server}"), "type": 0, "position": number, "permission_overwrites": shut})
        };
        let guild = json!({
            "id": server.to_string(), "joined_at": at.to_string(), "preferred_locale": "en-US",
            "system_channel_id": format!("{system_channel}{server}"),
            "channels": [channel(3, "0"), channel(1, "2048"), channel(2, "0")],
            "roles": [{"id": server.to_string(), "permissions": "19456"}],
            "members": [{"user": user(BOT_ID, "cowbull"), "roles": []}],
        });
        self.dispatch("GUILD_CREATE", guild);
    }

    pub fn close(&mut self, code: Option<u16>) {
        self.detach(0).send(close(code)).unwrap();
    }

    /// Sends a last frame, after which events wait for a resume.
    pub fn send_away(&mut self, frame: Value) {
        self.detach(0).send(text(frame)).unwrap();
    }

    /// The socket stays open, and carries nothing more.
    pub fn silence(&mut self, shard: u64) {
        let socket = self.detach(shard);
        self.silenced.push(socket);
    }

    fn detach(&mut self, shard: u64) -> Socket {
        self.sessions.get_mut(&shard).and_then(|it| it.socket.take()).expect("a connection")
    }

    fn receive(&mut self, frame: &Value, socket: &Socket, address: &str) {
        let data = &frame["d"];
        match frame["op"].as_u64() {
            _ if self.silenced.iter().any(|it| it.same_channel(socket)) => {}
            Some(1) => {
                self.heartbeats += 1;
                drop(socket.send(text(json!({"op": 11}))));
            }
            Some(2) => {
                let shard @ [number, count] = [0, 1].map(|it| data["shard"][it].as_u64().unwrap());
                let intents = data["intents"].as_u64().unwrap();
                self.identifies.push(Identify { shard, intents, at: Instant::now() });
                let servers = self.servers.iter().filter(|&id| (id >> 22) % count == number);
                let servers = servers.map(|id| json!({"id": id.to_string(), "unavailable": true}));
                let ready = json!({
                    "v": 10, "user": user(BOT_ID, "cowbull"), "session_id": number.to_string(),
                    "guilds": Value::from_iter(servers), "shard": shard,
                    "resume_gateway_url": format!("ws://{address}/resume"),
                });
                let mut session = Session { socket: Some(socket.clone()), ..Session::default() };
                if self.holds_ready_back {
                    self.held_ready = Some(ready);
                } else {
                    session.dispatch("READY", ready);
                }
                self.sessions.insert(number, session);
            }
            Some(6) if self.refuses_resumes.is_some() => {
                drop(socket.send(close(self.refuses_resumes)));
            }
            Some(6) => {
                let shard = data["session_id"].as_str().unwrap().parse().unwrap();
                let session = self.sessions.get_mut(&shard).unwrap();
                session.socket = Some(socket.clone());
                session.missed.drain(..).for_each(|frame| drop(socket.send(frame)));
                session.dispatch("RESUMED", json!({}));
                self.resumes += 1;
            }
            _ => {}
        }
    }
}

fn text(frame: Value) -> Message {
    Message::text(frame.to_string())
}

fn close(code: Option<u16>) -> Message {
    Message::Close(code.map(|code| CloseFrame { code, reason: "".into() }))
}

pub async fn connect(
    State(discord): State<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let hangs = {
        let gateway = &mut discord.state().gateway;
        gateway.handshakes.push((uri.path().into(), Instant::now()));
        gateway.handshakes_to_hang.checked_sub(1).map(|left| gateway.handshakes_to_hang = left)
    };
    discord.changed.notify_waiters();
    if hangs.is_some() {
        std::future::pending::<()>().await;
    }
    upgrade.on_upgrade(|socket| converse(discord, socket))
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let ((sender, mut outgoing), address) =
        (mpsc::unbounded_channel(), discord.address.to_string());
    let heartbeat_interval = discord.state().gateway.heartbeat_interval.as_millis();
    sender.send(text(json!({"op": 10, "d": {"heartbeat_interval": heartbeat_interval}}))).unwrap();
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => if socket.send(frame).await.is_err() { return },
            incoming = socket.recv() => {
                let Some(Ok(Message::Text(frame))) = incoming else { return };
                let frame = serde_json::from_str(&frame).unwrap();
                discord.state().gateway.receive(&frame, &sender, &address);
                discord.changed.notify_waiters();
            }
        }
    }
}
