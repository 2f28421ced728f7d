//! The middle of the program: a [`Request`] goes in and an [`Answer`] comes out, whichever front
//! end carries them. It holds no wording and knows nothing of Discord.
//!
//! Each subject has a module with its own commands, handlers and replies.

mod admin;
mod coach;
mod contests;
mod daily;
mod events;
mod play;

mod privacy;
mod puzzles;

mod standings;
mod tournaments;

mod button;
mod guards;
mod handler;
mod messages;
mod presses;
mod reach;
mod read_handler;
mod referee;
mod refusal;
mod reply;
mod request;
mod roles;
mod roster;
mod routing;
mod slow_work;
mod suggestions;
mod timers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;

pub use self::{
    admin::{AdminChange, AdminReply, Overview, SettingsChange},
    button::{
        Beside, Button, CodeForm, Costly, EventButton, Form, GameButton, HelpTopic, HintKind,
        Picks, Shortcut, TournamentButton, Unfolded, Way,
    },
    coach::{CoachQuestion, CoachReply, Help, Hint, HintFor, Review},
    contests::{ContestChange, ContestQuestion, ContestReply},
    daily::{
        Agenda, AtStake, DailyChange, DailyReply, MorningChange, Recap, SharedDaily, WhereToPlay,
    },
    events::{
        Done, EditForm, EventChange, EventList, EventQuestion, EventReply, EventReport, Filled,
        PickedContact, PlayerEvidence, Summary,
    },
    messages::{
        Delivery, Landing, Message, Messages, Messenger, NextStep, OutboxTask, Placement, Plan,
        Post, Recipient, Replier, Target,
    },
    play::{
        Consent, EndingNote, GameOptions, GameReport, MOST_OPEN_CHALLENGES, Notice, Offer,
        OpenMode, Opponent, PlayChange, PlayQuestion, PlayReply, Stake, TypedNotes,
    },
    privacy::{Export, PrivacyChange, PrivacyQuestion, PrivacyReply},
    puzzles::{Explanation, PuzzleOptions, PuzzleTask},
    reach::{CannotPost, PickedChannel, Reach},
    referee::Clock,
    refusal::{Refusal, RefusalReply},
    reply::{Answer, FormReply, Reply},
    request::{Caller, Change, Command, Question, Request, Source, Task},
    roster::{Roster, ServerName},
    standings::{Leaderboard, Showing, StandingsQuestion, StandingsReply, Stats},
    suggestions::Suggested,
    timers::{Announcement, CALLS_EACH_TICK, Contact, Shard, TICK_EVERY, Timers},
    tournaments::{
        PINGS_IN_A_MESSAGE, TournamentChange, TournamentQuestion, TournamentReply, TournamentReport,
    },
};
use self::{
    handler::{Handled, Handler},
    messages::Intent,
    read_handler::ReadHandler,
    referee::Referee,
    refusal::HandlerError,
    timers::{InProgress, Presence},
};
pub use crate::store::{Holder, Trouble, Usage};
use crate::{
    rules::{game::Secrets, ids::GameId},
    store::{self, Job, Store, StoreError, Topic, Work},
};

/// Holds everything but requests that the program takes from outside, so that tests can supply it.
pub struct World {
    pub clock: Clock,
    pub secrets: Box<dyn Secrets>,
    /// The bot's moves draw on this generator.
    pub rng: StdRng,
}

impl World {
    /// Gives a world whose secrets nobody can foresee.
    pub fn with_clock(clock: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        let secrets = Box::new(rand::make_rng::<StdRng>());
        Self { clock: Box::new(clock), secrets, rng: rand::make_rng() }
    }
}

/// Whether guesses on a shared board keep the server's pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    Enforced,
    /// No pace is kept, which suits people who share one keyboard.
    Off,
}

pub struct App {
    store: Store,
    referee: Referee,
    rng: Mutex<StdRng>,
    pacing: Pacing,
    slow_work: slow_work::SlowWork,

    roster: std::sync::OnceLock<Box<dyn Roster>>,
    being_announced: InProgress<Topic>,
    running_jobs: InProgress<Job>,
    /// The latest turn to open a direct-message channel has been promised for this time.
    last_direct_open: Mutex<Timestamp>,
    /// The lock is held while a slice is erased, so that at most one slice is ever ahead of a
    /// guess.
    erasing: tokio::sync::Mutex<()>,
}

impl App {
    pub async fn open(
        store: Store,
        World { clock, secrets, rng }: World,
        pacing: Pacing,
    ) -> store::Result<Arc<Self>> {
        let heartbeat = store.read().await?.heartbeat().await?;
        // A new database has never had a heartbeat, and has missed nothing.
        let is_new = heartbeat == Timestamp::UNIX_EPOCH;
        let presence = Presence::away_since(if is_new { clock() } else { heartbeat });
        Ok(Arc::new(Self {
            store,
            referee: Referee::new(clock, secrets, presence),
            rng: rng.into(),
            pacing,
            slow_work: slow_work::SlowWork::new(),
            roster: Default::default(),
            being_announced: InProgress::default(),
            running_jobs: InProgress::default(),
            last_direct_open: Mutex::default(),
            erasing: ().into(),
        }))
    }

    /// Keeps every long reader busy until it is dropped, as another server's flood would.
    #[cfg(feature = "internals")]
    pub async fn hold_long_reads(&self) -> impl Sized + '_ {
        self.store.empty_log_if_needed().await;
        (self.store.read_at_length().await, self.store.read_at_length().await)
    }

    /// Counts the last 24 hours.
    pub async fn usage(&self) -> store::Result<Usage> {
        let since = self.now() - SignedDuration::from_hours(24);
        self.store.read_at_length().await?.reader.usage(since).await
    }

    #[cfg(feature = "internals")]
    pub async fn stale_games(&self) -> store::Result<Vec<GameId>> {
        self.store.write((), |tx, ()| Box::pin(tx.stale_games())).await
    }

    /// Lends the store to the operator's tasks, which look after its files.
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    fn now(&self) -> Timestamp {
        self.referee.now()
    }

    fn presence(&self) -> MutexGuard<'_, Presence> {
        self.referee.presence()
    }

    fn rng(&self) -> MutexGuard<'_, StdRng> {
        self.rng.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Calls [`Store::write`] and notes how it went, since a bot that cannot write is as good as
    /// away.
    async fn write<I, T>(&self, input: I, work: Work<I, T>) -> store::Result<T>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
    {
        let written = self.store.write(input, work).await;
        match written {
            Ok(_) => self.presence().write_succeeded(self.now()),
            Err(StoreError::Busy | StoreError::Sql(_) | StoreError::Vanished) => {
                self.presence().write_failed(self.now())
            }
            Err(StoreError::Invalid(_) | StoreError::Interrupted) => {}
        }
        written
    }
}
