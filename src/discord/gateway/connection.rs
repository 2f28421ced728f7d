//! One socket, from its handshake to its loss.

use std::{fmt, time::Duration};

use futures_util::StreamExt;
use reqwest::Url;
use serde::Deserialize;
use tokio::time::{Instant, timeout};
use twilight_gateway::{CloseFrame, Config, ConfigBuilder, Message, Session, ShardId, ShardState};

use crate::engine::timers::Shard;

/// A connection with nothing to read reports that it is idle this often.
const IDLE_EVERY: Duration = Duration::from_millis(500);
/// Discord asks for extra heartbeats to be rare, and allows 120 frames a minute in all.
const BETWEEN_PROBES: Duration = Duration::from_secs(2);
/// If a handshake or a heartbeat gets no answer for this long, the socket is dead.
const SILENT_AFTER: Duration = Duration::from_secs(10);
/// In an incident READY can take minutes, and identifying again would only lose the place in line.
const LONGEST_WAIT_FOR_SESSION: Duration = Duration::from_secs(600);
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
    #[error("Discord gave it no session in {} minutes", LONGEST_WAIT_FOR_SESSION.as_secs() / 60)]
    NoSession,
    #[error("it was closed with code {0}")]
    Closed(u16),
    #[error("Discord asked it to reconnect")]
    Asked,
    #[error("Discord has ended its session")]
    SessionEnded,
}

impl Loss {
    /// Adds the likely cause where a proxy is set. Requests go through it, so they still work.
    pub fn explained(&self) -> String {
        let is_set = |name: &&str| std::env::var_os(name).is_some_and(|it| !it.is_empty());
        match ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"].into_iter().find(is_set) {
            Some(variable) if matches!(self, Self::Unreachable(_) | Self::Silent) => format!(
                "{self}. {variable} is set, but the gateway cannot go through a proxy. Let this \
                 machine connect straight to *.discord.gg on port 443"
            ),
            _ => self.to_string(),
        }
    }
}

pub(super) struct Connection {
    socket: twilight_gateway::Shard,
    address: Address,
    opened: Instant,
    last_frame: Option<Instant>,
    last_probe: Option<Instant>,
}

impl Connection {
    /// The socket connects when it is first asked for a frame.
    pub fn new(config: &Config, shard: Shard, address: &Address, resume: Option<Resume>) -> Self {
        // Without this, twilight would go to Discord's own address, proxy or no proxy.
        let mut config = ConfigBuilder::from(config.clone()).proxy_url(address.to_string());
        if let Some(resume) = resume {
            config = config.session(resume.session);
        }
        let id = ShardId::new(shard.number, shard.of.get());
        let socket = twilight_gateway::Shard::with_config(id, config.build());
        let (address, opened) = (address.clone(), Instant::now());
        Self { socket, address, opened, last_frame: None, last_probe: None }
    }

    /// Gives nothing if the socket has been idle for a moment.
    ///
    /// Safe to cancel. After a loss the connection is spent: twilight's own retries have no pause.
    pub async fn next_frame(&mut self) -> Result<Option<String>, Loss> {
        /// The WebSocket standard uses this code for a close that names none.
        const NO_CODE: u16 = 1005;
        loop {
            match timeout(IDLE_EVERY, self.socket.next()).await {
                Ok(Some(Ok(Message::Text(frame)))) => {
                    self.last_frame = Some(Instant::now());
                    return self.check_alive().map(|()| Some(frame));
                }
                Ok(Some(Ok(Message::Close(Some(frame))))) => return Err(Loss::Closed(frame.code)),
                Ok(Some(Ok(Message::Close(None))) | None) => return Err(Loss::Closed(NO_CODE)),
                Ok(Some(Err(error))) => match std::error::Error::source(&error) {
                    // The error is not logged, since its message would quote the frame.
                    _ if self.socket.state().is_identified() => {
                        tracing::warn!("ignored a malformed frame from the gateway");
                    }
                    cause => {
                        return Err(Loss::Unreachable(
                            cause.map(|it| it.to_string()).unwrap_or_default(),
                        ));
                    }
                },
                Err(_) => return self.check_alive().map(|()| None),
            }
        }
    }

    fn check_alive(&self) -> Result<(), Loss> {
        let heartbeat = self.socket.latency().sent().map(Instant::from_std);
        let questions = [Some(self.opened), heartbeat, self.last_probe].into_iter().flatten();
        let unanswered = questions.filter(|&asked| self.last_frame < Some(asked)).min();
        if unanswered.is_some_and(|asked| asked.elapsed() >= SILENT_AFTER) {
            Err(Loss::Silent)
        } else if self.socket.state() != ShardState::Active
            && self.opened.elapsed() >= LONGEST_WAIT_FOR_SESSION
        {
            Err(Loss::NoSession)
        } else {
            Ok(())
        }
    }

    /// Sends a heartbeat ahead of its time, unless one is on its way.
    pub fn probe(&mut self) {
        let is_too_soon = self
            .last_probe
            .is_some_and(|sent| self.last_frame < Some(sent) || sent.elapsed() < BETWEEN_PROBES);
        if let Some(session) = self.socket.session()
            && !is_too_soon
        {
            self.socket.send(format!(r#"{{"op":1,"d":{}}}"#, session.sequence()));
            self.last_probe = Some(Instant::now());
        }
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
