//! One shard's life: a connection, its loss, a pause, and the next connection.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use rand::RngExt;
use tokio::time::{Instant, sleep};
use twilight_gateway::Config;

use super::{
    Gateway, Halt,
    ages::Ages,
    connection::{Connection, Loss, Resume},
    frame::Frame,
    sessions::{GatewayInfo, Sessions, Turn},
};
use crate::{
    discord::{DiscordError, membership::ServerChange},
    engine::timers::{Contact, Shard},
};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// A connection that lasts this long, or brings an interaction, ends a run of failures.
const STEADY_AFTER: Duration = Duration::from_secs(10);
/// After this many resumes in a row that come to nothing, the session is given up.
const MOST_FAILED_RESUMES: u32 = 4;
/// A socket is looked at twice a second, so a longer gap means that the machine was paused.
const LONGEST_GAP: SignedDuration = SignedDuration::from_secs(5);

/// An interaction may be on its way for this long while the socket looks idle.
const IN_TRANSIT: SignedDuration = SignedDuration::from_secs(1);

/// What outlives a connection.
struct History {
    shard: Shard,
    ages: Ages,
    resume: Option<Resume>,
    failures: u32,
    failed_resumes: u32,
    /// The socket was last looked at then, by Discord's clock. The time is set only while the shard
    /// is connected.
    polled: Option<Timestamp>,
    /// The time has jumped, and the socket has carried nothing since.
    has_gap: bool,
    /// The flag ensures that an outage is logged once, however many tries it takes.
    is_reported: bool,
}

impl Gateway {
    pub(super) async fn keep_connected(
        &self,
        shard: Shard,
        advice: &GatewayInfo,
        config: &Config,
        sessions: &Sessions,
    ) -> Result<(), Halt> {
        let mut history = History::new(shard);
        loop {
            let connect = async {
                sleep(history.pause()).await;
                if let Some(resume) = history.resume.take() {
                    let address = resume.address.clone();
                    return Ok((Connection::new(config, shard, &address, Some(resume)), None));
                }
                let turn = sessions.turn(&self.rest, shard, advice).await.map_err(Halt::Fatal)?;
                Ok((Connection::new(config, shard, &turn.address, None), Some(turn)))
            };
            let Some(opened) = self.closing.run_until_cancelled(connect).await else {
                return Ok(());
            };
            let ((mut connection, turn), began) = (opened?, Instant::now());
            let listen = self.listen(&mut connection, &mut history, turn);
            let Some(loss) = self.closing.run_until_cancelled(listen).await else {
                connection.close().await;
                return Ok(());
            };
            if history.polled.take().is_some() {
                self.metrics.shard_lost();
                if began.elapsed() >= STEADY_AFTER {
                    history.failures = 0;
                }
            }
            history.lost(&loss, connection.into_resume())?;
        }
    }

    async fn listen(
        &self,
        connection: &mut Connection,
        history: &mut History,
        mut turn: Option<Turn<'_>>,
    ) -> Loss {
        let shard = history.shard;
        loop {
            let frame = match connection.next_frame().await {
                Ok(frame) => {
                    frame.as_deref().map(|it| Frame::read(it, self.bot, self.rest.clock.now()))
                }
                Err(loss) => return loss,
            };
            if let Some(Frame::Interaction(interaction)) = &frame {
                self.rest.clock.hear_of(interaction.created_at());
            }
            if history.note_poll(self.rest.clock.now()) {
                if frame.is_some() {
                    self.note_contact(history);
                } else if history.has_gap || self.app.awaits_contact(shard) {
                    connection.probe();
                }
            }
            let now = Timestamp::now();
            let Some(frame) = frame else {
                history.ages.note_idle(now - IN_TRANSIT);
                continue;
            };
            match frame {
                Frame::Interaction(interaction) => {
                    let created = interaction.created_at();
                    let age = match history.polled {
                        Some(_) => history.ages.of_live(created, now),
                        None => {
                            self.app.hear(shard, Contact::Regained);
                            history.ages.of_replayed(created, now)
                        }
                    };
                    history.failures = 0;
                    self.responder.receive(interaction, age, shard);
                }
                Frame::Ready(servers) => {
                    drop(turn.take());
                    let count = servers.len();
                    tracing::info!("shard {} is connected, with {count} servers", shard.number);
                    history.ages.note_heard(now);
                    self.connected(history);
                    self.membership.note(ServerChange::RollCall(shard, servers));
                }
                Frame::Resumed => {
                    tracing::info!("shard {} has resumed", shard.number);
                    self.connected(history);
                }
                Frame::HeartbeatAnswer if history.polled.is_some() => {
                    history.ages.note_heard(now - IN_TRANSIT)
                }
                Frame::Membership(change) => self.membership.note(change),
                Frame::Reconnect => return Loss::Asked,
                Frame::InvalidSession if connection.has_session() => return Loss::Asked,
                Frame::InvalidSession => return Loss::SessionEnded,
                Frame::HeartbeatAnswer | Frame::Other => {}
            }
        }
    }

    fn note_contact(&self, history: &mut History) {
        let contact = match std::mem::take(&mut history.has_gap) {
            _ if self.rest.is_banned() => Contact::Regained,
            true => Contact::Jumped,
            false => Contact::Kept,
        };
        self.app.hear(history.shard, contact);
    }

    fn connected(&self, history: &mut History) {
        self.app.hear(history.shard, Contact::Regained);
        history.has_gap = false;
        if history.polled.replace(self.rest.clock.now()).is_none() {
            self.metrics.shard_connected();
        }
        (history.failed_resumes, history.is_reported) = (0, false);
    }
}

impl History {
    fn new(shard: Shard) -> Self {
        let ages = Ages::default();
        Self {
            shard,
            ages,
            resume: None,
            failures: 0,
            failed_resumes: 0,
            polled: None,
            has_gap: false,
            is_reported: false,
        }
    }

    /// Notes a look at the socket, and says whether the shard is connected.
    fn note_poll(&mut self, now: Timestamp) -> bool {
        let Some(polled) = &mut self.polled else { return false };
        self.has_gap |= now.duration_since(std::mem::replace(polled, now)) > LONGEST_GAP;
        true
    }

    /// There is no pause after a steady connection, so that the interactions it missed can still be
    /// answered.
    fn pause(&self) -> Duration {
        let Some(doublings) = self.failures.checked_sub(2) else { return Duration::ZERO };
        let longest = FIRST_BACKOFF.saturating_mul(1 << doublings.min(16)).min(LONGEST_BACKOFF);
        longest.mul_f64(rand::rng().random_range(0.75..1.0))
    }

    fn lost(&mut self, loss: &Loss, resume: Option<Resume>) -> Result<(), Halt> {
        let rejected = |why| Err(Halt::Fatal(DiscordError::Rejected(why)));
        self.resume = match loss {
            Loss::Closed(4004) => return Err(Halt::Fatal(DiscordError::BadToken)),
            Loss::Closed(4010) => return rejected("it does not accept the shard (code 4010)"),
            Loss::Closed(4011) => return Err(Halt::Reshard),
            Loss::Closed(4012) => return rejected("this API version is retired (code 4012)"),
            Loss::Closed(4013 | 4014) => return rejected("it does not allow the bot's intents"),
            Loss::Closed(4007 | 4009) | Loss::SessionEnded => None,
            _ => resume.filter(|_| self.failed_resumes < MOST_FAILED_RESUMES),
        };
        self.failures += 1;
        self.failed_resumes += 1;
        let number = self.shard.number;
        match (std::mem::replace(&mut self.is_reported, true), loss) {
            (true, _) => tracing::debug!("shard {number} is still not connected: {loss}"),
            (false, Loss::Asked) => tracing::info!("shard {number} is reconnecting: {loss}"),
            (false, _) => tracing::warn!("shard {number} is reconnecting: {}", loss.explained()),
        }
        Ok(())
    }
}
