//! The passing of time. A deadline is a column, not a sleeping task, so a restart loses none.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};

use super::presence::{Contact, Shard};
use crate::{engine::App, store::Result};

const HEARTBEAT_EVERY: SignedDuration = SignedDuration::from_secs(5);
/// An idle bot spares the disk, but must not take its quiet days for an outage at the next start.
const IDLE_HEARTBEAT_EVERY: SignedDuration = SignedDuration::from_mins(5);
/// Enough games are ended at once to share commits, but too few to crowd out players.
const AT_ONCE: usize = 32;

impl App {
    /// A front end calls this whenever it has proof that a shard's players can reach the bot.
    pub fn hear(&self, shard: Shard, contact: Contact) {
        self.presence().hear(shard, contact, self.now());
    }

    /// Says whether something that is due waits for proof that this shard's players can reach the
    /// bot.
    pub fn awaits_contact(&self, shard: Shard) -> bool {
        self.presence().is_awaited(shard)
    }

    /// Excuses the outages that are over, and ends whatever is overdue.
    pub async fn tick(self: &Arc<Self>) -> Result<()> {
        let (now, presence) = (self.now(), self.presence().clone());
        for feature in self.referee.catalog.features.iter().filter(|_| presence.has_past_outages())
        {
            feature.outages_ended(self, &presence).await?;
        }
        let games = self.store.read().await?.timed_games(now, presence.has_past_outages()).await?;

        let games = games.into_iter().filter(|&(_, realm, deadline)| {
            deadline <= now && self.presence().confirm(realm, deadline)
                || presence.has_past_outage(realm)
        });
        let games: Vec<_> = games.map(|(id, ..)| id).collect();
        let checks = stream::iter(games)
            .map(|id| self.write(async move |referee, tx| referee.check_deadline(tx, id).await));
        let checked: Vec<_> = checks.buffer_unordered(AT_ONCE).collect().await;
        let failure = checked.into_iter().find_map(Result::err);
        if failure.is_none() {
            self.presence().excused(&presence);
        }

        self.beat(now).await?;
        self.store.empty_log_if_needed().await;
        failure.map_or(Ok(()), Err)
    }

    /// Stores how far outages are settled, so that the next run knows where its own began.
    async fn beat(&self, now: Timestamp) -> Result<()> {
        let settled = self.presence().settled();
        let mut reader = self.store.read().await?;
        let age = settled.duration_since(reader.heartbeat().await?).abs();
        let is_failing = self.presence().is_failing();
        let is_due = is_failing
            || age >= IDLE_HEARTBEAT_EVERY
            || age >= HEARTBEAT_EVERY && !reader.is_idle().await?;
        drop(reader);
        if is_due {
            self.write(async move |_, tx| tx.beat(settled, now).await).await?;
        }
        Ok(())
    }
}
