//! Work that falls due with no caller, kept so that a restart loses none.

use std::marker::PhantomData;

use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;

use super::{
    Reader, Result, StoreError, Tx,
    column::Columns,
    statement::Sql,
    subject::{Subject, SubjectKey},
};
use crate::community::Realm;

/// A kind of job that is about an `S`. Each subject has one job of a kind at most.
pub struct JobSpec<S> {
    pub kind: JobKind,
    subject: PhantomData<fn(S)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobKind {
    /// The name is stored, so it must not change once it is released.
    pub name: &'static str,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timing {
    Prompt,
    /// The job waits until its server's players can reach the bot, since it affects their games.
    WhenReachable,
    /// The job goes by its server's clock, so thousands fall due at once, and they wait for all
    /// other jobs. It must work out its own time when it is run.
    Bulk,
}

pub const fn job<S>(name: &'static str, timing: Timing) -> JobSpec<S> {
    JobSpec { kind: JobKind { name, timing }, subject: PhantomData }
}

impl<S: Subject> JobSpec<S> {
    pub fn of(&self, subject: S) -> Job {
        Job { kind: self.kind, subject: subject.key() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    pub kind: JobKind,
    pub subject: SubjectKey,
}

impl Job {
    /// Binds the job as `?1` and `?2`.
    fn statement(self, text: &'static str) -> Sql {
        sql!(text, self.kind.name.to_owned(), self.subject.id)
    }
}

#[derive(Clone, Copy)]
pub struct DueJob {
    pub job: Job,
    pub realm: Realm,
    pub due_at: Timestamp,
    pub tries: u32,
}

impl DueJob {
    fn from_row(row: &SqliteRow, kinds: &[JobKind]) -> Result<Self> {
        let name: String = row.take("kind")?;
        let kind = *kinds.iter().find(|it| it.name == name).ok_or(StoreError::Invalid("job"))?;
        let job = Job { kind, subject: row.take::<i64>("subject")?.key() };
        Ok(Self {
            job,
            realm: row.take("server")?,
            due_at: row.take("due_at")?,
            tries: row.take("tries")?,
        })
    }
}

impl Reader {
    pub async fn has_job(&mut self, job: Job) -> Result<bool> {
        self.one(
            job.statement("SELECT EXISTS (SELECT 1 FROM jobs WHERE kind = ?1 AND subject = ?2)"),
        )
        .await
    }

    /// Lists the jobs that are due. Bulk jobs come after all others, and only the first `most` of
    /// them are listed. The jobs of a server that has removed the bot wait for its return.
    pub async fn due_jobs(
        &mut self,
        kinds: &[JobKind],
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<DueJob>> {
        let query = "SELECT * FROM jobs WHERE is_bulk = ?2 AND due_at <= ?1
            AND server NOT IN (SELECT server FROM departures) ORDER BY due_at LIMIT ?3";
        let mut rows = self.rows(sql!(query, now, false, i64::MAX)).await?;
        rows.extend(self.rows(sql!(query, now, true, most)).await?);
        rows.iter().map(|row| DueJob::from_row(row, kinds)).collect()
    }
}

impl Tx {
    /// A job that is already scheduled keeps its time, unless the new time is sooner.
    pub async fn schedule(&mut self, job: Job, realm: Realm, due: Timestamp) -> Result<()> {
        let upsert =
            "INSERT INTO jobs (kind, subject, server, due_at, is_bulk) VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET due_at = min(due_at, ?4)";
        let is_bulk = job.kind.timing == Timing::Bulk;
        self.run(job.statement(upsert).bind(&realm).bind(&due).bind(&is_bulk)).await
    }

    /// Makes the realm's bulk jobs due now, as is needed after a change of time zone.
    pub async fn hasten_bulk_jobs(&mut self, realm: Realm, now: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE jobs SET due_at = ?2 WHERE is_bulk AND server = ?1", realm, now))
            .await
    }

    pub async fn reschedule(&mut self, job: Job, realm: Realm, due: Timestamp) -> Result<()> {
        self.complete(job).await?;
        self.schedule(job, realm, due).await
    }

    pub async fn retry(&mut self, job: Job, due: Timestamp) -> Result<()> {
        let update =
            "UPDATE jobs SET due_at = ?3, tries = tries + 1 WHERE kind = ?1 AND subject = ?2";
        self.run(job.statement(update).bind(&due)).await
    }

    pub async fn complete(&mut self, job: Job) -> Result<()> {
        self.run(job.statement("DELETE FROM jobs WHERE kind = ?1 AND subject = ?2")).await
    }
}
