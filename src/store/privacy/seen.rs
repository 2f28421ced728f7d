//! The erasures that the database has seen, and how they are kept level with the list.

use std::{
    collections::{BTreeSet, HashSet},
    ops::RangeInclusive,
};

use jiff::{SignedDuration, Timestamp};
use sqlx::sqlite::SqliteRow;

use super::{Erasure, ErasureList};
use crate::{
    rules::ids::PlayerId,
    store::{
        DatabaseFile, OpenError, Reader, Result, Store, Tx,
        column::{Columns, FromRow},
    },
};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(365 * 24);
const ALL: &str = "SELECT at, fingerprint FROM erasures";

impl FromRow for Erasure {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self { at: row.take("at")?, fingerprint: row.take("fingerprint")? })
    }
}

impl DatabaseFile {
    /// Gives none if the file is missing, damaged or from a release that noted none.
    pub async fn erasures(&self) -> Vec<Erasure> {
        let rows = self.peek(async |db| Ok(sqlx::query(ALL).fetch_all(db).await?)).await;
        rows.iter().flatten().flat_map(Erasure::from_row).collect()
    }

    /// Lists those of the erased whose names this file holds, whichever release wrote it.
    pub async fn people_named_in(
        &self,
        erasures: &BTreeSet<Erasure>,
    ) -> Result<Vec<PlayerId>, OpenError> {
        let everyone = sqlx::query_scalar("SELECT DISTINCT player FROM members");
        let everyone: Vec<u64> = self.peek(async |db| Ok(everyone.fetch_all(db).await?)).await?;
        Ok(erased_among(everyone.into_iter().map(PlayerId).collect(), erasures))
    }
}

impl Store {
    /// From now on, an erasure is on this list before it is answered. Gives what the list holds.
    pub fn list_erasures_in(&self, list: ErasureList) -> BTreeSet<Erasure> {
        let listed = self.files.erasures.get_or_init(|| list).read();
        listed.inspect_err(|error| tracing::error!("{error}")).unwrap_or_default()
    }

    /// Drops the erasures that are a year old and that no backup needs, and lists any that are missing.
    pub async fn tidy_erasures(
        &self,
        now: Timestamp,
        oldest_backup: Option<Timestamp>,
    ) -> Result<()> {
        let Some(list) = self.files.erasures.get() else { return Ok(()) };
        let first_kept = oldest_backup.unwrap_or(now).min(now - KEPT_FOR);
        let delete = "DELETE FROM erasures WHERE at < ?1";
        self.write(async move |tx| tx.run(sql!(delete, first_kept)).await).await?;
        let seen = self.read().await?.erasures().await?;
        if let Err(error) = list.drop_before(first_kept).await.and(list.add(seen).await) {
            tracing::error!("{error}");
        }
        Ok(())
    }
}

impl Reader {
    pub async fn erasures(&mut self) -> Result<Vec<Erasure>> {
        self.all(sql!(ALL)).await
    }

    pub async fn was_erased_in(
        &mut self,
        player: PlayerId,
        time: RangeInclusive<Timestamp>,
    ) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM erasures WHERE at BETWEEN ?2 AND ?3 AND fingerprint = ?1)";
        self.one(sql!(query, Erasure::fingerprint_of(player), *time.start(), *time.end())).await
    }

    /// Picks out the erasures that were made after this database was copied.
    pub async fn unseen(&mut self, mut listed: BTreeSet<Erasure>) -> Result<Vec<Erasure>> {
        for seen in self.erasures().await? {
            listed.remove(&seen);
        }
        // An older one was seen, and has been dropped since.
        let last_run = self.last_run().await?;
        Ok(listed.into_iter().filter(|it| last_run.duration_since(it.at) < KEPT_FOR).collect())
    }

    pub async fn people_in(&mut self, erasures: &[Erasure]) -> Result<Vec<PlayerId>> {
        // Only a manager's deeds store the id of someone who has never used the bot.
        let everyone = "SELECT json_group_array(player) FROM (
                          SELECT player FROM members UNION SELECT player FROM blocks
                          UNION SELECT player FROM resets UNION SELECT player FROM disqualified
                          UNION SELECT player FROM log UNION SELECT actor FROM log) WHERE player > 0";
        Ok(erased_among(self.one(sql!(everyone)).await?, erasures))
    }
}

fn erased_among<'a>(
    mut people: Vec<PlayerId>,
    erasures: impl IntoIterator<Item = &'a Erasure>,
) -> Vec<PlayerId> {
    let wanted = HashSet::<_>::from_iter(erasures.into_iter().map(|it| it.fingerprint));
    people.retain(|&player| wanted.contains(&Erasure::fingerprint_of(player)));
    people
}

impl Tx {
    pub async fn note_erasure_of(&mut self, player: PlayerId, at: Timestamp) -> Result<()> {
        self.note_erasures(&[Erasure { at, fingerprint: Erasure::fingerprint_of(player) }]).await
    }

    pub async fn note_erasures(&mut self, erasures: &[Erasure]) -> Result<()> {
        for Erasure { at, fingerprint } in erasures {
            self.run(sql!("INSERT OR IGNORE INTO erasures VALUES (?1, ?2)", *at, *fingerprint))
                .await?;
        }
        Ok(())
    }
}
