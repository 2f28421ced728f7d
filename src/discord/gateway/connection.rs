//! One socket, from its handshake to its loss.

use std::{fmt, time::Duration};

use futures_util::StreamExt;
use jiff::Timestamp;
use reqwest::Url;
use serde::Deserialize;
use tokio::time::{Instant, timeout, timeout_at};
use twilight_gateway::{CloseFrame, Config, ConfigBuilder, Message, Session, ShardId};

use crate::app::Shard;

/// Discord's own heartbeat is some 40 s, far too rare to tell whether a deadline was fair. These
/// extra ones take a quarter of the 120 frames a minute that a connection may send.
const PROBE_EVERY: Duration = Duration::from_secs(2);
/// With nothing heard for this long, a handshake has hung or a socket is dead.
const SILENT_AFTER: Duration = Duration::from_secs(10);
const GOODBYE: Duration = Duration::from_secs(1);

/// A WebSocket URL. It is checked here, as twilight panics on a bad one.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Address(String);

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(url: String) -> Result<Self, Self::Error> {
        let url = Url::parse(&url).ok().filter(|url| matches!(url.scheme(), "ws" | "wss"));
        let url = url.ok_or("not a WebSocket URL")?;
        Ok(Self(url.as_str().trim_end_matches('/').into()))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What it takes to go on with a session over a new socket.
#[derive(Clone)]
pub(super) struct Resume {
    session: Session,
    pub address: Address,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Loss {
    #[error("it could not connect: {0}")]
    Unreachable(String),
    #[error("nothing came for {} seconds", SILENT_AFTER.as_secs())]
    Silent,
    #[error("it was closed with code {0}")]
    Closed(u16),
    #[error("Discord asked it to reconnect")]
    Asked,
    #[error("Discord has ended its session")]
    SessionEnded,
}

pub(super) struct Connection {
    socket: twilight_gateway::Shard,
    address: Address,
    heard: Instant,
    next_probe: Instant,
    /// When the probe that awaits its answer was sent.
    probing: Option<Timestamp>,
}

impl Connection {
    /// It connects when it is first asked for a frame.
    pub fn new(config: &Config, shard: Shard, address: &Address, resume: Option<Resume>) -> Self {
        // Without this, twilight would go to Discord's own address, proxy or no proxy.
        let mut config = ConfigBuilder::from(config.clone()).proxy_url(address.to_string());
        if let Some(resume) = resume {
            config = config.session(resume.session);
        }
        let id = ShardId::new(shard.number, shard.of.get());
        let (socket, now) =
            (twilight_gateway::Shard::with_config(id, config.build()), Instant::now());
        Self { socket, address: address.clone(), heard: now, next_probe: now, probing: None }
    }

    /// Safe to cancel. After a loss the connection is spent: twilight's own retries have no pause.
    pub async fn next_frame(&mut self) -> Result<String, Loss> {
        /// The WebSocket standard's stand-in for a close that names no code.
        const NO_CODE: u16 = 1005;
        loop {
            let silent_at = self.heard + SILENT_AFTER;
            let wake = self.probe_if_due().map_or(silent_at, |next| next.min(silent_at));
            match timeout_at(wake, self.socket.next()).await {
                Ok(Some(Ok(Message::Text(frame)))) => {
                    self.heard = Instant::now();
                    return Ok(frame);
                }
                Ok(Some(Ok(Message::Close(Some(frame))))) => return Err(Loss::Closed(frame.code)),
                Ok(Some(Ok(Message::Close(None))) | None) => return Err(Loss::Closed(NO_CODE)),
                Ok(Some(Err(error))) => match std::error::Error::source(&error) {
                    // Its own message would quote the frame.
                    _ if self.socket.state().is_identified() => {
                        tracing::warn!("ignored a malformed frame from the gateway");
                    }
                    cause => {
                        return Err(Loss::Unreachable(
                            cause.map(|it| it.to_string()).unwrap_or_default(),
                        ));
                    }
                },
                Err(_) if wake == silent_at => return Err(Loss::Silent),
                Err(_) => {}
            }
        }
    }

    /// Gives the time of the next probe, unless none can be sent yet.
    fn probe_if_due(&mut self) -> Option<Instant> {
        let session = self.socket.session().filter(|_| self.socket.state().is_identified())?;
        if self.probing.is_none() && Instant::now() >= self.next_probe {
            self.socket.send(format!(r#"{{"op":1,"d":{}}}"#, session.sequence()));
            self.probing = Some(Timestamp::now());
            self.next_probe = Instant::now() + PROBE_EVERY;
        }
        self.probing.is_none().then_some(self.next_probe)
    }

    /// To be called for each answer to a heartbeat. Gives the time of the probe that it answers.
    pub fn probe_answered(&mut self) -> Option<Timestamp> {
        self.probing.take()
    }

    pub fn has_session(&self) -> bool {
        self.socket.session().is_some()
    }

    pub fn into_resume(self) -> Option<Resume> {
        let named = self.socket.resume_url().and_then(|url| url.to_owned().try_into().ok());
        Some(Resume {
            session: self.socket.session()?.clone(),
            address: named.unwrap_or(self.address),
        })
    }

    /// Ends the session, so that Discord shows the bot as offline at once.
    pub async fn close(mut self) {
        if self.socket.state().is_identified() {
            self.socket.close(CloseFrame::NORMAL);
            let _ = timeout(GOODBYE, async { while self.next_frame().await.is_ok() {} }).await;
        }
    }
}
