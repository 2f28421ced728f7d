//! What the running bot does for its files by the clock.

use std::{convert::Infallible, time::Duration};

use jiff::SignedDuration;

use super::{
    backups::{self, Backups},
    failures::Duty,
};
use crate::{discord::Rest, metrics::Metrics, store::Lineage};

const ROUND_EVERY: SignedDuration = SignedDuration::from_mins(10);
/// A long sleep would not end when the machine wakes from a sleep of its own.
const NAP: Duration = Duration::from_secs(1);

pub(super) struct Caretaker<'a> {
    pub backups: &'a Backups,
    pub lineage: Lineage,
    pub rest: &'a Rest,
    pub metrics: &'a Metrics,
}

impl Caretaker<'_> {
    pub async fn run(self) -> Infallible {
        if !self.backups.are_on() {
            tracing::warn!("{}", backups::OFF);
        }
        if let Some(notice) = self.backups.stock(Some(&self.lineage)).await.foreign_notice() {
            tracing::warn!("{notice}");
        }
        loop {
            let began = self.rest.clock.now();
            self.back_up().await;
            while self.rest.clock.now().duration_since(began).abs() < ROUND_EVERY {
                tokio::time::sleep(NAP).await;
            }
        }
    }

    async fn back_up(&self) {
        let made = self.backups.make_if_due(&self.lineage, self.rest.clock.now()).await;
        let failure =
            made.as_ref().err().map(|error| format!("the database {error}{}", error.advice()));
        let newest = self.backups.stock(Some(&self.lineage)).await.newest();
        self.metrics.note_backups(newest, failure.is_some());
        Duty::Backup.record(&self.backups.database, failure.clone());
        if let Ok(Some(copy)) = made {
            tracing::info!("backed the database up to {}", copy.display());
        } else if let Some(cause) = failure {
            tracing::error!("no backup was made, and it will be tried again: {cause}");
        }
    }
}
