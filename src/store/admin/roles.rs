//! Who holds the roles that are won, and who should hold them.

use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;

use crate::{
    community::Realm,
    rules::ids::{HolderId, PlayerId, RoleId, ServerId},
    store::{
        Reader, Result, Sql, SubjectKey, Trouble, Tx,
        column::{Columns, FromRow},
        outbox::{TopicSpec, Urgency, topic},
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Holder {
    pub id: HolderId,
    pub server: ServerId,
    pub role: RoleId,
    pub player: PlayerId,
    /// A role that is no longer wanted is to be taken back.
    pub is_wanted: bool,
    /// This is true if the bot gave the role.
    pub is_ours: bool,
}

impl FromRow for Holder {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: row.take("id")?,
            server: row.take("server")?,
            role: row.take("role")?,
            player: row.take("player")?,
            is_wanted: row.take("wanted")?,
            is_ours: row.take("is_ours")?,
        })
    }
}

impl Reader {
    /// Says whether it was this list that last moved its role.
    pub async fn still_gives_role(&mut self, realm: Realm, giver: SubjectKey) -> Result<bool> {
        self.one(sql!(
            "SELECT EXISTS (SELECT 1 FROM role_givers WHERE server = ?1 AND giver = ?2)",
            realm,
            giver.id
        ))
        .await
    }
    pub async fn holder(&mut self, id: HolderId) -> Result<Option<Holder>> {
        self.first(sql!("SELECT * FROM role_holders WHERE id = ?1", id)).await
    }
}

impl Tx {
    /// Queues the calls that give the role to `winners` and take it from its last holders, unless
    /// the role has a recorded trouble.
    pub async fn move_role(
        &mut self,
        realm: Realm,
        role: RoleId,
        winners: Vec<PlayerId>,
        giver: Option<SubjectKey>,
        now: Timestamp,
    ) -> Result<()> {
        let take = "UPDATE role_holders SET wanted = 0 WHERE server = ?1 AND role = ?2
                    AND player NOT IN (SELECT value FROM json_each(?3))";
        let give = "INSERT INTO role_holders (server, role, player, wanted)
                    SELECT ?1, ?2, player, 1 FROM members
                    WHERE server = ?1 AND player IN (SELECT value FROM json_each(?3))
                    ON CONFLICT DO UPDATE SET wanted = 1";
        self.run(sql!(
            "REPLACE INTO role_givers VALUES (?1, ?2, ?3)",
            realm,
            role,
            giver.map(|it| it.id)
        ))
        .await?;
        self.run(sql!(take, realm, role, winners)).await?;
        self.run(sql!(give, realm, role, winners)).await?;
        match self.has_trouble(realm, Trouble::Role(role)).await? {
            true => self.note_trouble(realm, Trouble::Role(role), now).await,
            false => self.enqueue_role(realm, role, now).await,
        }
    }

    /// Clears a role's trouble, and catches up on whoever has won it meanwhile.
    pub async fn retry_role(&mut self, realm: Realm, role: RoleId, now: Timestamp) -> Result<()> {
        if self.has_trouble(realm, Trouble::Role(role)).await? {
            self.clear_trouble(realm, Trouble::Role(role)).await?;
            self.enqueue_role(realm, role, now).await?;
        }
        Ok(())
    }

    async fn enqueue_role(&mut self, realm: Realm, role: RoleId, now: Timestamp) -> Result<()> {
        self.enqueue_roles(
            sql!("SELECT id FROM role_holders WHERE server = ?1 AND role = ?2", realm, role),
            now,
        )
        .await
    }

    pub async fn enqueue_roles_of(&mut self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.enqueue_roles(sql!("SELECT id FROM role_holders WHERE player = ?1", player), now).await
    }

    async fn enqueue_roles(&mut self, changed: Sql, now: Timestamp) -> Result<()> {
        for holder in self.all(changed).await? {
            self.enqueue(ROLE_MOVE.of(holder), now).await?;
        }
        Ok(())
    }

    pub async fn claim_role(&mut self, id: HolderId) -> Result<()> {
        self.run(sql!("UPDATE role_holders SET is_ours = 1 WHERE id = ?1", id)).await
    }

    /// Notes that the holder has lost the role, or that it was never the bot's to take. They may
    /// have won it again since.
    pub async fn release_role(&mut self, id: HolderId) -> Result<()> {
        self.run_each(
            &[
                "DELETE FROM role_holders WHERE id = ?1 AND NOT wanted",
                "UPDATE role_holders SET is_ours = 0 WHERE id = ?1",
            ],
            id,
        )
        .await
    }

    /// A role that could not be taken back is tried again at its next move, unless its holder was
    /// erased.
    pub async fn drop_holder_if_erased(&mut self, id: HolderId) -> Result<()> {
        let delete = "DELETE FROM role_holders AS holder WHERE id = ?1 AND NOT EXISTS (
            SELECT 1 FROM members WHERE server = holder.server AND player = holder.player)";
        self.run(sql!(delete, id)).await
    }
}

/// Gives a role, or takes it back.
pub const ROLE_MOVE: TopicSpec<HolderId> = topic("role", Urgency::Eventually);
