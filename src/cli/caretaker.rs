//! What the running bot does for its files by the clock.

use std::{convert::Infallible, time::Duration};

use jiff::{SignedDuration, Timestamp};

use super::{
    backups::{self, Backups},
    failures::Duty,
};
use crate::{
    discord::{self, Identity, Rest},
    metrics::Metrics,
    store::{self, Store},
};

const ROUND_EVERY: SignedDuration = SignedDuration::from_mins(10);
/// A long sleep would not end when the machine wakes from a sleep of its own.
const NAP: Duration = Duration::from_secs(1);

pub(super) struct Caretaker<'a> {
    pub backups: &'a Backups,
    pub store: &'a Store,
    pub rest: &'a Rest,
    pub identity: &'a Identity,
    pub metrics: &'a Metrics,
}

impl Caretaker<'_> {
    pub async fn run(self) -> Infallible {
        if !self.backups.are_on() {
            tracing::warn!("{}", backups::OFF);
        }
        if let Some(notice) = self.backups.stock(Some(self.store.lineage())).await.notice() {
            tracing::warn!("{notice}");
        }
        let mut was_failing = Duty::Backup.last_failure(&self.backups.database).is_some();
        loop {
            let began = self.rest.clock.now();
            if let Err(error) = self.tidy(began).await {
                tracing::error!("tidying the backups failed, and will be tried again: {error}");
            }
            let failure = self.back_up().await;
            if let (Some(cause), false) = (&failure, was_failing) {
                self.tell_owner(cause).await;
            }
            was_failing = failure.is_some();
            while self.rest.clock.now().duration_since(began).abs() < ROUND_EVERY {
                tokio::time::sleep(NAP).await;
            }
        }
    }

    async fn tidy(&self, now: Timestamp) -> store::Result<()> {
        // Someone who copies the file alone then misses only the last minutes.
        self.store.empty_log().await;
        self.store.expire_leftovers(&self.backups.database, now).await?;
        self.store.tidy_erasures(now, self.backups.all().first().map(|it| it.made)).await
    }

    /// Gives the cause if it fails.
    async fn back_up(&self) -> Option<String> {
        let made = self.backups.make_if_due(self.store.lineage(), self.rest.clock.now()).await;
        let failure =
            made.as_ref().err().map(|error| format!("the database {error}{}", error.advice()));
        let newest = self.backups.stock(Some(self.store.lineage())).await.newest();
        self.metrics.note_backups(newest, failure.is_some());
        Duty::Backup.record(&self.backups.database, failure.clone());
        if let Ok(Some(copy)) = made {
            tracing::info!("backed the database up to {}", copy.display());
        } else if let Some(cause) = &failure {
            tracing::error!("no backup was made, and it will be tried again: {cause}");
        }
        failure
    }

    async fn tell_owner(&self, cause: &str) {
        let text = format!(
            "I could not back up my games. I will keep trying, and will not write again about this. \
             Run `cowbull doctor` on my machine to see how it stands.\n```\n{cause}\n```"
        );
        if let Err(error) = discord::tell_owner(self.rest, self.identity, &text).await {
            tracing::warn!("{error}");
        }
    }
}
