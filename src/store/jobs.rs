//! Work that falls due with no caller, kept so that a restart loses none.

use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;

use super::{
    Reader, Result, StoreError, Tx,
    column::{Column, Columns, FromRow},
};
use crate::{
    community::Realm,
    rules::ids::{ContestId, GameId, PlayerId, ReminderId, ServerId, TournamentId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    BotTurn(GameId),
    EndContest(ContestId),
    /// This job clears what is left of someone's games.
    Erase(PlayerId),
    /// The operator has asked, from another process, for this person to be erased.
    Forget(PlayerId),
    Morning(ServerId),
    Remind(ReminderId),
    /// This job tells a round's tournament that the round has moved on or ended.
    RoundChanged(GameId),
    /// This job opens the tournament's lobby, or starts its next round.
    Tournament(TournamentId),
}

#[derive(Clone, Copy)]
pub struct DueJob {
    pub job: Job,
    pub realm: Realm,
    pub due_at: Timestamp,
    pub tries: u32,
}

impl Job {
    /// Names the job's kind for the log, which holds no player's id.
    pub fn kind(self) -> String {
        self.columns().0
    }
    /// Bulk jobs go by a server's clock, so thousands fall due at once. Each works out its own time
    /// when it is run.
    fn is_bulk(self) -> bool {
        matches!(self, Self::Morning(_) | Self::Remind(_))
    }

    fn columns(self) -> (String, i64) {
        match self {
            Self::BotTurn(game) => ("bot-turn".into(), game.to_raw()),
            Self::EndContest(contest) => ("end-contest".into(), contest.to_raw()),
            Self::Erase(player) => ("erase".into(), player.to_raw()),
            Self::Forget(player) => ("forget".into(), player.to_raw()),
            Self::Tournament(tournament) => ("tournament".into(), tournament.to_raw()),
            Self::Morning(server) => ("morning".into(), server.to_raw()),
            Self::Remind(reminder) => ("remind".into(), reminder.to_raw()),
            Self::RoundChanged(game) => ("round-changed".into(), game.to_raw()),
        }
    }
}

impl FromRow for DueJob {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let job = match row.take::<String>("kind")?.as_str() {
            "bot-turn" => Job::BotTurn(row.take("subject")?),
            "end-contest" => Job::EndContest(row.take("subject")?),
            "erase" => Job::Erase(row.take("subject")?),
            "forget" => Job::Forget(row.take("subject")?),
            "morning" => Job::Morning(row.take("subject")?),
            "remind" => Job::Remind(row.take("subject")?),
            "round-changed" => Job::RoundChanged(row.take("subject")?),
            "tournament" => Job::Tournament(row.take("subject")?),
            _ => return Err(StoreError::Invalid("job")),
        };
        Ok(Self {
            job,
            realm: row.take("server")?,
            due_at: row.take("due_at")?,
            tries: row.take("tries")?,
        })
    }
}

impl Reader {
    pub(super) async fn has_job(&mut self, job: Job) -> Result<bool> {
        let (kind, subject) = job.columns();
        self.one(sql!(
            "SELECT EXISTS (SELECT 1 FROM jobs WHERE kind = ?1 AND subject = ?2)",
            kind,
            subject
        ))
        .await
    }
    /// Lists the jobs that are due. Bulk jobs come after all others, and only the first `most` of
    /// them are listed. The jobs of a server that has removed the bot wait for its return.
    pub async fn due_jobs(&mut self, now: Timestamp, most: usize) -> Result<Vec<DueJob>> {
        let query = "SELECT * FROM jobs WHERE is_bulk = ?2 AND due_at <= ?1
                     AND server NOT IN (SELECT server FROM departures) ORDER BY due_at LIMIT ?3";
        let mut due = self.all(sql!(query, now, false, i64::MAX)).await?;
        due.extend(self.all::<DueJob>(sql!(query, now, true, most)).await?);
        Ok(due)
    }
}

impl Tx {
    /// A job that is already scheduled keeps its time, unless the new time is sooner.
    pub async fn schedule(&mut self, job: Job, realm: Realm, due: Timestamp) -> Result<()> {
        let (kind, subject) = job.columns();
        let upsert =
            "INSERT INTO jobs (kind, subject, server, due_at, is_bulk) VALUES (?1, ?2, ?3, ?4, ?5)
                      ON CONFLICT DO UPDATE SET due_at = min(due_at, ?4)";
        self.run(sql!(upsert, kind, subject, realm, due, job.is_bulk())).await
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
        let (kind, subject) = job.columns();
        let update =
            "UPDATE jobs SET due_at = ?3, tries = tries + 1 WHERE kind = ?1 AND subject = ?2";
        self.run(sql!(update, kind, subject, due)).await
    }

    pub async fn complete(&mut self, job: Job) -> Result<()> {
        let (kind, subject) = job.columns();
        self.run(sql!("DELETE FROM jobs WHERE kind = ?1 AND subject = ?2", kind, subject)).await
    }
}
