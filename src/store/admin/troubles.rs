//! What Discord has refused to let the bot do in a server.

use jiff::{SignedDuration, Timestamp};
use sqlx::sqlite::SqliteRow;

use crate::{
    community::Realm,
    rules::ids::{ChannelId, RoleId},
    store::{
        Reader, Result, StoreError, Tx,
        column::{Column, Columns, FromRow},
    },
};

const POST_SHOWN_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
const MOST_SHOWN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A post that comes each day stops until a manager starts it again.
    RegularPost(ChannelId),
    /// Discord refused a post that is made once.
    Post(ChannelId),
    /// The role stays where it is until a manager tries it again.
    Role(RoleId),
}

impl Trouble {
    fn columns(self) -> (String, i64) {
        match self {
            Self::RegularPost(channel) => ("morning".into(), channel.to_raw()),
            Self::Post(channel) => ("post".into(), channel.to_raw()),
            Self::Role(role) => ("role".into(), role.to_raw()),
        }
    }
}

impl FromRow for Trouble {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(match row.take::<String>("kind")?.as_str() {
            "morning" => Self::RegularPost(row.take("subject")?),
            "post" => Self::Post(row.take("subject")?),
            "role" => Self::Role(row.take("subject")?),
            _ => return Err(StoreError::Invalid("trouble")),
        })
    }
}

impl Reader {
    /// Lists the troubles, latest first. A trouble that has stopped something is listed until it is
    /// cleared.
    pub async fn troubles(&mut self, realm: Realm, now: Timestamp) -> Result<Vec<Trouble>> {
        let query = "SELECT * FROM troubles WHERE server = ?1 AND (kind <> 'post' OR at > ?2)
                     ORDER BY at DESC LIMIT ?3";
        self.all(sql!(query, realm, now - POST_SHOWN_FOR, MOST_SHOWN)).await
    }

    pub async fn has_trouble(&mut self, realm: Realm, trouble: Trouble) -> Result<bool> {
        let (kind, subject) = trouble.columns();
        let query = "SELECT EXISTS (SELECT 1 FROM troubles WHERE server = ?1 AND kind = ?2 AND subject = ?3)";
        self.one(sql!(query, realm, kind, subject)).await
    }
}

impl Tx {
    pub async fn note_trouble(
        &mut self,
        realm: Realm,
        trouble: Trouble,
        now: Timestamp,
    ) -> Result<()> {
        let (kind, subject) = trouble.columns();
        self.run(sql!("REPLACE INTO troubles VALUES (?1, ?2, ?3, ?4)", realm, kind, subject, now))
            .await
    }

    pub async fn clear_trouble(&mut self, realm: Realm, trouble: Trouble) -> Result<()> {
        let (kind, subject) = trouble.columns();
        let delete = "DELETE FROM troubles WHERE server = ?1 AND kind = ?2 AND subject = ?3";
        self.run(sql!(delete, realm, kind, subject)).await
    }
}
