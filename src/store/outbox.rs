//! The posts and edits that the bot owes, written with whatever caused them.

use jiff::{SignedDuration, Timestamp};
use sqlx::sqlite::SqliteRow;

use super::{
    Reader, Result, StoreError, Tx,
    column::{Column, Columns, FromRow},
};
use crate::rules::ids::{
    ChannelId, ContestId, GameId, HolderId, MessageId, ReminderId, ServerId, TournamentId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Show the game as it stands.
    Game(GameId),
    /// Post the contest's winners.
    Contest(ContestId),
    /// Give a role, or take it back.
    Role(HolderId),
    Morning(ServerId),
    /// Send the message that confirms the reminder, or else the reminder itself.
    Reminder(ReminderId),
    /// Show the tournament as it stands.
    Tournament(TournamentId),
    /// Tell one page of those who have joined that it has moved, or is cancelled.
    Notice(TournamentId, usize),
    /// Post the list's new winners.
    Correction(ContestId),
    /// Delete a message that is left behind in a channel.
    Leftover(ChannelId, MessageId),
}

/// What is done to the public message of a game or a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    Edit,
    /// A new message takes over from the last.
    Repost,
}

impl Topic {
    /// The topic with the lowest number is sent first.
    fn priority(self, update: Update) -> u8 {
        match self {
            Self::Game(_) if update == Update::Edit => 1,
            Self::Game(_) | Self::Contest(_) => 0,
            Self::Tournament(_) | Self::Notice(..) | Self::Correction(_) | Self::Leftover(..) => 1,
            Self::Reminder(_) => 2,
            Self::Morning(_) => 3,
            Self::Role(_) => 4,
        }
    }

    /// News older than this is no longer worth posting. It is never too late to move a role.
    fn shelf_life(self) -> SignedDuration {
        SignedDuration::from_hours(if let Self::Role(_) = self { 365 * 24 } else { 24 })
    }

    fn columns(self) -> (String, i64) {
        match self {
            Self::Game(game) => ("game".into(), game.to_raw()),
            Self::Contest(contest) => ("contest".into(), contest.to_raw()),

            Self::Tournament(tournament) => ("tournament".into(), tournament.to_raw()),
            Self::Notice(tournament, page) => (format!("notice {page}"), tournament.to_raw()),
            Self::Correction(list) => ("correction".into(), list.to_raw()),
            Self::Leftover(channel, message) => (format!("leftover {channel}"), message.to_raw()),
            Self::Morning(server) => ("morning".into(), server.to_raw()),
            Self::Reminder(reminder) => ("reminder".into(), reminder.to_raw()),
            Self::Role(holder) => ("role".into(), holder.to_raw()),
        }
    }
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
    pub fn update(self) -> Update {
        if self.repost_revision.is_some() { Update::Repost } else { Update::Edit }
    }

    /// The nonce is the same for every try at the same post, even if edits are asked for meanwhile.
    pub fn nonce(self) -> String {
        format!("{}-{}", self.id, self.repost_revision.unwrap_or(self.revision))
    }
}

impl FromRow for OutboxRow {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let (kind, invalid) =
            (row.take::<String>("kind")?, |_| StoreError::Invalid("announcement"));
        let (kind, detail) = kind.split_once(' ').unwrap_or((&kind, ""));
        let topic = match kind {
            "notice" => Topic::Notice(row.take("subject")?, detail.parse().map_err(invalid)?),
            "leftover" => {
                Topic::Leftover(ChannelId(detail.parse().map_err(invalid)?), row.take("subject")?)
            }
            "correction" => Topic::Correction(row.take("subject")?),
            "game" => Topic::Game(row.take("subject")?),
            "contest" => Topic::Contest(row.take("subject")?),

            "role" => Topic::Role(row.take("subject")?),
            "morning" => Topic::Morning(row.take("subject")?),
            "reminder" => Topic::Reminder(row.take("subject")?),
            "tournament" => Topic::Tournament(row.take("subject")?),
            _ => return Err(StoreError::Invalid("announcement")),
        };
        let (id, revision, tries) = (row.take("id")?, row.take("revision")?, row.take("tries")?);
        Ok(Self { id, revision, repost_revision: row.take("repost_revision")?, topic, tries })
    }
}

impl Reader {
    pub async fn due_outbox_rows(&mut self, now: Timestamp, most: usize) -> Result<Vec<OutboxRow>> {
        let query = "SELECT * FROM outbox WHERE due_at <= ?1 AND expires_at > ?1
                     ORDER BY priority, due_at LIMIT ?2";
        self.all(sql!(query, now, most)).await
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
        let (kind, subject) = topic.columns();
        let upsert = "INSERT INTO outbox (kind, subject, due_at, expires_at, priority, repost_revision)
            VALUES (?1, ?2, ?3, ?4, ?5, iif(?6, 0, NULL))
            ON CONFLICT DO UPDATE SET revision = revision + 1, expires_at = ?4, priority = min(priority, ?5),
                repost_revision = iif(?6, revision + 1, repost_revision),
                due_at = iif(?6 OR tries = 0, min(due_at, ?3), due_at), tries = iif(?6, 0, tries)";
        let (expiry, is_repost) = (due + topic.shelf_life(), update == Update::Repost);
        self.run(sql!(upsert, kind, subject, due, expiry, topic.priority(update), is_repost)).await
    }

    /// Stores which message shows a game or a tournament. Ids rise with time, and the newest is kept.
    pub async fn set_message(&mut self, topic: Topic, message: MessageId) -> Result<()> {
        match topic {
            Topic::Game(game) => self.set_game_message(game, message).await,
            Topic::Tournament(tournament) => self.set_tournament_message(tournament, message).await,
            _ => Ok(()),
        }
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
