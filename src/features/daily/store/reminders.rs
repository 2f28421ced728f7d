//! Who wants to hear that their streak is about to end.

use sqlx::sqlite::SqliteRow;
use strum::{EnumString, IntoStaticStr};

use crate::{
    features::prelude::*,
    rules::ids::ReminderId,
    store::column::{Columns, FromRow},
};

#[derive(Clone, Copy, Debug)]
pub struct Reminder {
    pub id: ReminderId,
    pub player: PlayerId,
    /// The player asked for the reminder in this place.
    pub place: Place,
    /// This is false once that channel has been deleted.
    pub has_channel: bool,
    pub language: Language,
    pub inbox: Inbox,
    /// The bot's direct-message channel with the player is stored once it has been opened.
    pub direct_channel: Option<ChannelId>,
    /// The player was last reminded on this day.
    pub last_day: Option<Date>,
}

stored_by_name!(Inbox);

impl FromRow for Reminder {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: row.take("id")?,
            player: row.take("player")?,
            place: Place::from_row(row)?,
            language: row.take("language")?,
            has_channel: row.take("has_channel")?,
            inbox: row.take("state")?,
            direct_channel: row.take("direct_channel")?,
            last_day: row.take("last_day")?,
        })
    }
}

impl Reader {
    pub async fn reminder(&mut self, id: ReminderId) -> Result<Option<Reminder>> {
        self.first(sql!("SELECT * FROM reminders WHERE id = ?1", id)).await
    }

    pub async fn reminder_of(
        &mut self,
        realm: Realm,
        player: PlayerId,
    ) -> Result<Option<Reminder>> {
        self.first(sql!("SELECT * FROM reminders WHERE player = ?2 AND server = ?1", realm, player))
            .await
    }

    pub async fn channels_of_reminders(&mut self, realm: Realm) -> Result<Vec<ChannelId>> {
        self.all(sql!(
            "SELECT DISTINCT channel FROM reminders WHERE server = ?1 AND has_channel",
            realm
        ))
        .await
    }

    pub async fn closed_inboxes(&mut self, realm: Realm) -> Result<usize> {
        self.one(sql!(
            "SELECT count(*) FROM reminders WHERE server = ?1 AND state = ?2",
            realm,
            Inbox::Closed
        ))
        .await
    }
}

impl Tx {
    /// Stores a request for reminders. A reminder that is on stays on, and any other must be
    /// confirmed.
    pub async fn ask_for_reminders(
        &mut self,
        place: Place,
        player: PlayerId,
        language: Language,
    ) -> Result<Reminder> {
        let upsert = "INSERT INTO reminders (player, server, channel, language, state, direct_channel)
            VALUES (?1, ?2, ?3, ?4, ?5, (SELECT max(direct_channel) FROM reminders WHERE player = ?1))
            ON CONFLICT DO UPDATE SET channel = ?3, has_channel = 1, language = ?4, state = iif(state = ?6, ?6, ?5) RETURNING *";
        self.one(sql!(upsert, player, place.realm, place.channel, language, Inbox::New, Inbox::On))
            .await
    }

    pub async fn drop_reminders_channel(&mut self, realm: Realm, channel: ChannelId) -> Result<()> {
        self.run(sql!(
            "UPDATE reminders SET has_channel = 0 WHERE server = ?1 AND channel = ?2",
            realm,
            channel
        ))
        .await
    }

    pub async fn stop_reminders(&mut self, realm: Realm, player: PlayerId) -> Result<()> {
        self.run(sql!("DELETE FROM reminders WHERE player = ?2 AND server = ?1", realm, player))
            .await
    }

    pub async fn note_inbox(&mut self, id: ReminderId, inbox: Inbox) -> Result<()> {
        self.run(sql!("UPDATE reminders SET state = ?2 WHERE id = ?1", id, inbox)).await
    }

    pub async fn set_direct_channel(
        &mut self,
        player: PlayerId,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        let update = "UPDATE reminders SET direct_channel = ?2 WHERE player = ?1";
        self.run(sql!(update, player, channel)).await
    }

    pub async fn note_reminded(&mut self, id: ReminderId, day: Date) -> Result<()> {
        self.run(sql!("UPDATE reminders SET last_day = ?2 WHERE id = ?1", id, day)).await
    }
}

/// Whether someone's direct messages are open to the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Inbox {
    New,
    On,
    Closed,
}
