//! The posts and edits that the bot owes, written with whatever caused them.

use jiff::{SignedDuration, Timestamp};
use sqlx::sqlite::SqliteRow;

use super::{
    Reader, Result, StoreError, Tx,
    column::{Column, Columns, FromRow},
};
use crate::rules::ids::{ContestId, GameId, HolderId, ReminderId, ServerId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Post the game as it stands.
    Game(GameId),
    /// Bring the game's public message up to date.
    Progress(GameId),
    /// Post the contest's winners.
    Contest(ContestId),
    /// Give a role, or take it back.
    Role(HolderId),
    Morning(ServerId),
    /// The message that confirms it, or else the reminder itself.
    Reminder(ReminderId),
    /// Post its new scene, or bring the message of this one up to date.
    Tournament(TournamentId),
}

impl Topic {
    /// The lowest goes first.
    fn priority(self) -> u8 {
        match self {
            Self::Game(_) | Self::Contest(_) => 0,
            Self::Progress(_) | Self::Tournament(_) => 1,
            Self::Reminder(_) => 2,
            Self::Morning(_) => 3,
            Self::Role(_) => 4,
        }
    }

    /// News older than this is no longer worth posting. A role is never too late.
    fn shelf_life(self) -> SignedDuration {
        SignedDuration::from_hours(if let Self::Role(_) = self { 365 * 24 } else { 24 })
    }
    fn columns(self) -> (String, i64) {
        match self {
            Self::Game(game) => ("game".into(), game.to_raw()),
            Self::Contest(contest) => ("contest".into(), contest.to_raw()),
            Self::Progress(game) => ("progress".into(), game.to_raw()),
            Self::Tournament(tournament) => ("tournament".into(), tournament.to_raw()),
            Self::Morning(server) => ("morning".into(), server.to_raw()),
            Self::Reminder(reminder) => ("reminder".into(), reminder.to_raw()),
            Self::Role(holder) => ("role".into(), holder.to_raw()),
        }
    }
}

/// A row of the outbox, as it stood when it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owed {
    id: usize,
    /// Rises whenever the topic has news, so that news during a send is not lost.
    revision: usize,
    pub topic: Topic,
    pub tries: u32,
}

impl Owed {
    /// The same for every try at the same post.
    pub fn nonce(self) -> String {
        format!("{}-{}", self.id, self.revision)
    }
}

impl FromRow for Owed {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let topic = match row.take::<String>("kind")?.as_str() {
            "game" => Topic::Game(row.take("subject")?),
            "contest" => Topic::Contest(row.take("subject")?),
            "progress" => Topic::Progress(row.take("subject")?),
            "role" => Topic::Role(row.take("subject")?),
            "morning" => Topic::Morning(row.take("subject")?),
            "reminder" => Topic::Reminder(row.take("subject")?),
            "tournament" => Topic::Tournament(row.take("subject")?),
            _ => return Err(StoreError::Invalid("announcement")),
        };
        let (id, revision, tries) = (row.take("id")?, row.take("revision")?, row.take("tries")?);
        Ok(Self { id, revision, topic, tries })
    }
}

impl Reader {
    pub async fn owed(&mut self, now: Timestamp, most: usize) -> Result<Vec<Owed>> {
        let query = "SELECT * FROM outbox WHERE due_at <= ?1 AND expires_at > ?1
                     ORDER BY priority, due_at LIMIT ?2";
        self.all(sql!(query, now, most)).await
    }
}

impl Tx {
    /// A topic that is owed already keeps its time, so many changes make one message. It is brought
    /// forward only if no try has failed.
    pub async fn owe(&mut self, topic: Topic, due: Timestamp) -> Result<()> {
        let (kind, subject) = topic.columns();
        let upsert = "INSERT INTO outbox (kind, subject, due_at, expires_at, priority)
                      VALUES (?1, ?2, ?3, ?4, ?5)
                      ON CONFLICT DO UPDATE SET revision = revision + 1, expires_at = ?4,
                          due_at = iif(tries = 0, min(due_at, ?3), due_at)";
        self.run(sql!(upsert, kind, subject, due, due + topic.shelf_life(), topic.priority())).await
    }

    /// For news that cannot wait for what went wrong with the last.
    pub async fn owe_afresh(&mut self, topic: Topic, now: Timestamp) -> Result<()> {
        let (kind, subject) = topic.columns();
        self.run(sql!(
            "UPDATE outbox SET tries = 0 WHERE kind = ?1 AND subject = ?2",
            kind,
            subject
        ))
        .await?;
        self.owe(topic, now).await
    }

    /// Crosses a row off. If it has had news since it was read, it falls due again instead.
    pub async fn discharge(&mut self, owed: Owed, again: Timestamp) -> Result<()> {
        let delete = "DELETE FROM outbox WHERE id = ?1 AND revision = ?2";
        self.run(sql!(delete, owed.id, owed.revision)).await?;
        self.run(sql!("UPDATE outbox SET due_at = ?2, tries = 0 WHERE id = ?1", owed.id, again))
            .await
    }

    pub async fn postpone(&mut self, owed: Owed, until: Timestamp) -> Result<()> {
        let update = "UPDATE outbox SET due_at = ?2, tries = tries + 1 WHERE id = ?1";
        self.run(sql!(update, owed.id, until)).await
    }
}
