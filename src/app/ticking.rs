//! The passing of time. A deadline is a column, not a sleeping task, so a restart loses none.

use std::sync::{Arc, atomic::Ordering};

use futures_util::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};

use super::{
    App,
    contests::conclude,
    settling::{self, Told},
};
use crate::{
    rules::{
        game::{Action, Context, Event, Foul},
        limits::Pace,
    },
    store::{Result, StoredGame, Tx},
};

const HEARTBEAT_EVERY: SignedDuration = SignedDuration::from_secs(5);
/// How many games are ended at once: enough to share commits, too few to crowd out players.
const AT_ONCE: usize = 32;

/// Whether players could reach the bot since the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Reachable,
    Away,
}

impl App {
    /// Ends whatever is overdue. The first tick after a start or an absence excuses that time.
    pub async fn tick(self: &Arc<Self>, presence: Presence) -> Result<()> {
        let ticked = match presence {
            Presence::Reachable => self.keep_time().await,
            Presence::Away => Ok(()),
        };
        // A bot that cannot write is as good as away.
        self.interrupted.store(presence == Presence::Away || ticked.is_err(), Ordering::Release);
        ticked
    }

    async fn keep_time(self: &Arc<Self>) -> Result<()> {
        let (now, interrupted) = (self.now(), self.is_interrupted());
        let mut reader = self.store.read().await?;
        let since = reader.heartbeat().await?;
        let (action, games) = if interrupted {
            (Action::Outage { since }, reader.interrupted_games(now).await?)
        } else {
            (Action::Expire, reader.overdue_games(now).await?)
        };
        let beat_is_due = now.duration_since(since).abs() >= HEARTBEAT_EVERY;
        let beats = interrupted || (beat_is_due && !reader.is_idle().await?);
        let contests = reader.overdue_contests(now).await?;
        drop(reader);

        // First, so that a failure leaves the outage to be excused again, and none is twice.
        if beats {
            self.store.write(now, |tx, now| Box::pin(tx.beat(*now))).await?;
        }
        let pass = |id| async move {
            let written = self.store.write((self.clone(), id, action), |tx, (app, id, action)| {
                Box::pin(async move {
                    let Some(mut stored) = tx.game(*id).await? else { return Ok(()) };
                    app.pass_time(tx, &mut stored, *action, app.now()).await
                })
            });
            if let Err(error) = written.await {
                tracing::error!("could not check the deadline of game {id}: {error}");
            }
        };
        stream::iter(games).for_each_concurrent(AT_ONCE, pass).await;

        // After the games, so that a race that ended in time counts.
        for id in contests {
            let concluded =
                self.store.write((id, now), |tx, &(id, now)| Box::pin(conclude(tx, id, now)));
            if let Err(error) = concluded.await {
                tracing::error!("could not end contest {id}: {error}");
            }
        }
        Ok(())
    }

    pub(super) async fn end_if_overdue(
        &self,
        tx: &mut Tx,
        stored: &mut StoredGame,
        now: Timestamp,
    ) -> Result<()> {
        if !stored.game.is_overdue(now) {
            return Ok(());
        }
        let action =
            if self.is_interrupted() { Action::Outage { since: now } } else { Action::Expire };
        self.pass_time(tx, stored, action, now).await
    }

    /// Plays an action that no caller is waiting to see the end of.
    pub(super) async fn pass_time(
        &self,
        tx: &mut Tx,
        stored: &mut StoredGame,
        action: Action<'_>,
        now: Timestamp,
    ) -> Result<()> {
        // The only foul here is that the game has ended meanwhile.
        let events = self.play(stored, action, now).unwrap_or_default();
        settling::save(tx, stored, &events, Told::NotYet, now).await
    }

    /// Applies an action that is no person's guess, and so keeps no pace.
    pub(super) fn play(
        &self,
        stored: &mut StoredGame,
        action: Action<'_>,
        now: Timestamp,
    ) -> std::result::Result<Vec<Event>, Foul> {
        stored
            .game
            .apply(action, &mut Context { now, pace: Pace::of::<0>(), rng: &mut *self.rng() })
    }
}
