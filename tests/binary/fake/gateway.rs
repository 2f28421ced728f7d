//! Hello, identify, heartbeats, and resume with a replay of what was missed.

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT_ID, Discord, PATIENCE, people::user};

#[derive(Default)]
pub struct Gateway {
    socket: Option<mpsc::UnboundedSender<Message>>,
    missed: Vec<Message>,
    sequence: u64,
    /// The intents of each identify so far.
    pub identifies: Vec<u64>,
    pub resumes: usize,
    /// How many of the day's 1,000 identifies were used before.
    pub identifies_spent: usize,
}

impl Gateway {
    pub fn dispatch(&mut self, event: &str, data: Value) {
        self.sequence += 1;
        let frame = text(json!({"op": 0, "t": event, "s": self.sequence, "d": data}));
        match &self.socket {
            Some(socket) => drop(socket.send(frame)),
            None => self.missed.push(frame),
        }
    }

    pub fn close(&mut self, code: Option<u16>) {
        let socket = self.socket.take().expect("a connection to close");
        let frame = code.map(|code| CloseFrame { code, reason: "".into() });
        socket.send(Message::Close(frame)).unwrap();
    }

    fn receive(&mut self, frame: &Value, socket: &mpsc::UnboundedSender<Message>) {
        match frame["op"].as_u64() {
            Some(1) => drop(socket.send(text(json!({"op": 11})))),
            Some(2) => {
                self.identifies.push(frame["d"]["intents"].as_u64().unwrap());
                self.socket = Some(socket.clone());
                self.sequence = 0;
                self.missed.clear();
                let ready = json!({
                    "v": 10, "user": user(BOT_ID, "cowbull"), "session_id": "session",
                    "guilds": [{"id": "1", "unavailable": true}], "resume_gateway_url": "",
                    "shard": [0, 1], "application": {"id": BOT_ID.to_string(), "flags": 0},
                });
                self.dispatch("READY", ready);
            }
            Some(6) => {
                self.resumes += 1;
                self.socket = Some(socket.clone());
                self.missed.drain(..).for_each(|frame| drop(socket.send(frame)));
                self.dispatch("RESUMED", json!({}));
            }
            _ => {}
        }
    }
}

fn text(frame: Value) -> Message {
    Message::text(frame.to_string())
}

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| converse(discord, socket))
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    // So that no test is rescued by a heartbeat that fails.
    let heartbeat_interval = 10 * PATIENCE.as_millis();
    sender.send(text(json!({"op": 10, "d": {"heartbeat_interval": heartbeat_interval}}))).unwrap();
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => if socket.send(frame).await.is_err() { return },
            incoming = socket.recv() => {
                let Some(Ok(Message::Text(frame))) = incoming else { return };
                discord.state().gateway.receive(&serde_json::from_str(&frame).unwrap(), &sender);
                discord.changed.notify_waiters();
            }
        }
    }
}
