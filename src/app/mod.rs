//! The middle of the program: a [`Request`] goes in and an [`Answer`] comes out, whichever front
//! end carries them. It holds no wording and knows nothing of Discord.

mod admin;
mod announcing;
mod leaderboard;
mod playing;
mod refusal;
mod reply;
mod request;
mod settling;
mod starting;
mod ticking;

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, Ordering},
};

pub use announcing::{Announcement, Delivery};
use jiff::Timestamp;
use rand::rngs::StdRng;
pub use refusal::Refusal;
use refusal::Setback;
pub use reply::*;
pub use request::*;
pub use ticking::Presence;

pub use crate::store::Member;
use crate::{
    community::settings::Settings,
    rules::limits::Pace,
    store::{self, Store, StoreError, Tx},
};

/// Tells the time. Tests pass one that they move by hand.
pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

/// Whether guesses on a shared board keep the server's pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    Enforced,
    /// For people who share one keyboard.
    Off,
}

pub struct App {
    store: Store,
    clock: Clock,
    rng: Mutex<StdRng>,
    pacing: Pacing,
    /// Set while players cannot reach the bot, and until the first tick after that.
    interrupted: AtomicBool,
}

/// A request, with what every handler needs beside it.
#[derive(Clone, Copy)]
struct Call<'a> {
    app: &'a App,
    request: &'a Request,
    settings: &'a Settings,
    now: Timestamp,
}

type Handled = Result<Reply, Setback>;

impl App {
    pub fn new(store: Store, clock: Clock, rng: StdRng, pacing: Pacing) -> Arc<Self> {
        Arc::new(Self { store, clock, rng: rng.into(), pacing, interrupted: true.into() })
    }

    /// Answers a request, once its effect is on disk. A request that was delivered before has no
    /// effect and gets no answer.
    pub async fn handle(self: &Arc<Self>, request: Request) -> Option<Answer> {
        let answered = match request.command {
            Command::Help | Command::Leaderboard(_) | Command::Press(Button::Page(_)) => {
                self.look(&request).await.map(Some)
            }
            _ => {
                let input = (self.clone(), request);
                self.store.write(input, |tx, (app, request)| Box::pin(app.act(tx, request))).await
            }
        };
        answered.unwrap_or_else(|error| Some(apology(&error)))
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Serves the requests that only read, and so need not wait for the writer.
    async fn look(&self, request: &Request) -> store::Result<Answer> {
        let (realm, caller) = (request.place.realm, &request.caller);
        let mut reader = self.store.read().await?;
        let settings = reader.settings(realm).await?;
        let outdated = reader.is_outdated(realm, caller).await?;
        drop(reader);
        if outdated {
            let renamed = (realm, caller.clone());
            self.store
                .write(renamed, |tx, (realm, who)| Box::pin(tx.remember(*realm, who)))
                .await?;
        }
        let call = Call { app: self, request, settings: &settings, now: self.now() };
        let handled = match request.command {
            Command::Leaderboard(query) => call.leaderboard(query, Showing::New).await,
            Command::Press(Button::Page(query)) => call.leaderboard(query, Showing::InPlace).await,
            _ => Ok(Reply::Help),
        };
        answer(handled, settings)
    }

    async fn act(&self, tx: &mut Tx, request: &Request) -> store::Result<Option<Answer>> {
        let now = self.now();
        let admitted = tx.admit(request.id, request.place.realm, &request.caller, now).await?;
        let Some(settings) = admitted else { return Ok(None) };
        let handled = Call { app: self, request, settings: &settings, now }.route(tx).await;
        answer(handled, settings).map(Some)
    }

    /// In whole milliseconds, as it will be stored.
    fn now(&self) -> Timestamp {
        let now = (self.clock)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    fn rng(&self) -> MutexGuard<'_, StdRng> {
        self.rng.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Acquire)
    }
}

impl Call<'_> {
    async fn route(self, tx: &mut Tx) -> Handled {
        match &self.request.command {
            Command::Start(mode, plan) => self.start(tx, *mode, *plan).await,
            Command::Host(plan) | Command::Press(Button::Host(plan)) => self.host(tx, *plan).await,
            Command::Duel(opponent, plan) => self.challenge(tx, opponent, *plan).await,
            Command::Guess(typed) => self.guess(tx, None, typed).await,
            Command::Board => self.board(tx).await,
            Command::Stop => self.stop(tx).await,
            Command::Settings(change) => self.change_settings(tx, change).await,
            Command::Reset(member) => self.offer_reset(member.as_ref()),
            Command::Press(Button::Game(button, game)) => self.press(tx, *button, *game).await,
            Command::Press(Button::Reset(player)) => self.reset(tx, *player).await,
            Command::Submit(Form::Guess(game), typed) => self.guess(tx, Some(*game), typed).await,
            Command::Submit(Form::Secret(game), typed) => self.set_secret(tx, *game, typed).await,
            Command::Submit(Form::Host(plan), typed) => self.host_with(tx, *plan, typed).await,
            Command::Help | Command::Leaderboard(_) | Command::Press(Button::Page(_)) => {
                Err(Refusal::UnknownCommand.into())
            }
        }
    }

    fn pace(self) -> Pace {
        match self.app.pacing {
            Pacing::Enforced => self.settings.pace,
            Pacing::Off => Pace::of::<0>(),
        }
    }
}

/// A refusal is an answer like any other. Only a fault undoes the transaction.
fn answer(handled: Handled, settings: Settings) -> store::Result<Answer> {
    match handled {
        Ok(reply) => Ok(Answer { reply, settings }),
        Err(Setback::Refused(refused)) => Ok(Answer { reply: Reply::Refused(*refused), settings }),
        Err(Setback::Fault(error)) => Err(error),
    }
}

fn apology(error: &StoreError) -> Answer {
    if matches!(error, StoreError::Busy) {
        tracing::warn!("a request was turned away: {error}");
        return Refusal::Busy.into();
    }
    tracing::error!("a request failed: {error}");
    Refusal::Fault.into()
}
