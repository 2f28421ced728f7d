//! The posts and edits that the bot owes, written with whatever caused them.

use jiff::{SignedDuration, Timestamp};
use sqlx::sqlite::SqliteRow;

use super::{
    Reader, Result, StoreError, Tx,
    column::Columns,
    subject::{Subject, SubjectKey},
};

/// A kind of post that is about an `S`. Each subject waits in the outbox once at most.
pub struct TopicSpec<S> {
    pub kind: TopicKind,
    subject: std::marker::PhantomData<fn(S)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TopicKind {
    /// The name is stored, so it must not change once it is released.
    name: &'static str,
    urgency: Urgency,
}

/// The most urgent is sent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Urgency {
    Result,
    News,
    Personal,
    Routine,
    /// It is never too late for this, whereas anything else is dropped after a day.
    Eventually,
}

pub const fn topic<S>(name: &'static str, urgency: Urgency) -> TopicSpec<S> {
    TopicSpec { kind: TopicKind { name, urgency }, subject: std::marker::PhantomData }
}

impl<S: Subject> TopicSpec<S> {
    pub fn of(&self, subject: S) -> Topic {
        Topic { kind: self.kind, subject: subject.key() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topic {
    pub kind: TopicKind,
    pub subject: SubjectKey,
}

impl Topic {
    /// Gives the subject, if the topic is of this kind.
    pub fn about<S: Subject>(self, spec: TopicSpec<S>) -> Option<S> {
        S::from_key(self.subject).ok().filter(|_| self.kind == spec.kind)
    }

    /// The column `kind` holds the second part of a subject too, as in `notice 2`.
    fn stored_kind(self) -> String {
        self.subject.part.map_or(self.kind.name.into(), |part| format!("{} {part}", self.kind.name))
    }

    fn read(stored_kind: &str, id: i64, kinds: &[TopicKind]) -> Option<Self> {
        let (name, part) = stored_kind.split_once(' ').unwrap_or((stored_kind, ""));
        let kind = *kinds.iter().find(|it| it.name == name)?;
        Some(Self { kind, subject: SubjectKey { id, part: part.parse().ok() } })
    }
}

/// What is done to a public message that is kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    Edit,
    /// A new message takes over from the last.
    Repost,
}

/// A row of the outbox, as it stood when it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutboxRow {
    id: usize,
    /// The revision rises whenever the topic has news, so that news during a send is not lost.
    revision: usize,
    /// A new message was last asked for at this revision, if one is still wanted.
    repost_revision: Option<usize>,
    pub topic: Topic,
    pub tries: u32,
}

impl OutboxRow {
    fn from_row(row: &SqliteRow, kinds: &[TopicKind]) -> Result<Self> {
        let topic = Topic::read(&row.take::<String>("kind")?, row.take("subject")?, kinds);
        Ok(Self {
            id: row.take("id")?,
            revision: row.take("revision")?,
            repost_revision: row.take("repost_revision")?,
            topic: topic.ok_or(StoreError::Invalid("announcement"))?,
            tries: row.take("tries")?,
        })
    }
    pub fn update(self) -> Update {
        if self.repost_revision.is_some() { Update::Repost } else { Update::Edit }
    }

    /// The nonce is the same for every try at the same post, even if edits are asked for meanwhile.
    pub fn nonce(self) -> String {
        format!("{}-{}", self.id, self.repost_revision.unwrap_or(self.revision))
    }
}

impl Reader {
    pub async fn due_outbox_rows(
        &mut self,
        kinds: &[TopicKind],
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<OutboxRow>> {
        let query = "SELECT * FROM outbox WHERE due_at <= ?1 AND expires_at > ?1
                     ORDER BY priority, due_at LIMIT ?2";
        self.rows(sql!(query, now, most))
            .await?
            .iter()
            .map(|row| OutboxRow::from_row(row, kinds))
            .collect()
    }
}

impl Tx {
    pub async fn enqueue(&mut self, topic: Topic, due: Timestamp) -> Result<()> {
        self.enqueue_update(topic, Update::Repost, due).await
    }

    /// A topic has one row, so many changes make one message. After a failed try, an edit leaves
    /// the row's retry time alone, whereas a repost does not wait for it.
    pub async fn enqueue_update(
        &mut self,
        topic: Topic,
        update: Update,
        due: Timestamp,
    ) -> Result<()> {
        let (kind, urgency, is_repost) =
            (topic.stored_kind(), topic.kind.urgency, update == Update::Repost);
        let priority = if is_repost { urgency } else { urgency.max(Urgency::News) };
        let expiry = due
            + SignedDuration::from_hours(if urgency == Urgency::Eventually {
                365 * 24
            } else {
                24
            });
        let upsert = "INSERT INTO outbox (kind, subject, due_at, expires_at, priority, repost_revision)
            VALUES (?1, ?2, ?3, ?4, ?5, iif(?6, 0, NULL))
            ON CONFLICT DO UPDATE SET revision = revision + 1, expires_at = ?4, priority = min(priority, ?5),
                repost_revision = iif(?6, revision + 1, repost_revision),
                due_at = iif(?6 OR tries = 0, min(due_at, ?3), due_at), tries = iif(?6, 0, tries)";
        self.run(sql!(upsert, kind, topic.subject.id, due, expiry, priority as u8, is_repost)).await
    }

    /// Crosses a row off. If it has had news since it was read, it falls due again instead.
    pub async fn mark_sent(&mut self, row: OutboxRow, again: Timestamp) -> Result<()> {
        let delete = "DELETE FROM outbox WHERE id = ?1 AND revision = ?2";
        self.run(sql!(delete, row.id, row.revision)).await?;
        let update = "UPDATE outbox SET due_at = ?2, tries = 0, repost_revision = nullif(repost_revision, ?3)
                      WHERE id = ?1";
        self.run(sql!(update, row.id, again, row.repost_revision)).await
    }

    pub async fn postpone(&mut self, row: OutboxRow, until: Timestamp) -> Result<()> {
        let update = "UPDATE outbox SET due_at = ?2, tries = tries + 1 WHERE id = ?1";
        self.run(sql!(update, row.id, until)).await
    }
}
