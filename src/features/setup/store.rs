//! Invitations, drafts of the form, and the roles that the bot has made.

use sqlx::sqlite::SqliteRow;

use super::{
    draft::{Draft, Pieces},
    roles::{Honour, MadeRole},
};
use crate::{
    engine::Invitation,
    features::prelude::*,
    store::column::{Columns, FromRow},
};

const DRAFTS_KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);

columns! {
    Honour => i64: |honour| *honour as i64, |raw| raw.try_into().ok().and_then(Honour::from_repr);
    Pieces => String: |pieces| pieces.signs(), |raw| Some(Pieces::of_signs(&raw));
}

impl FromRow for Draft {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            at: row.take("at")?,
            channel: row.take("channel")?,
            parent: row.take("parent")?,
            zone: row.take("zone")?,
            pieces: row.take("pieces")?,
            prize: row.take("prize")?,
            is_checked: row.take("is_checked")?,
            mending_link: row.take("mending_link")?,
        })
    }
}

impl FromRow for MadeRole {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            honour: row.take("honour")?,
            name: row.take("name")?,
            asked_at: row.take("asked_at")?,
            role: row.take("role")?,
            is_wanted: row.take("is_wanted")?,
        })
    }
}

impl Reader {
    /// Gives nothing if the bot has no channel there, or has been removed since.
    pub async fn place_to_welcome(
        &mut self,
        server: ServerId,
    ) -> Result<Option<(ChannelId, Language)>> {
        let query = "SELECT channel, language FROM invitations JOIN servers USING (server)
                     WHERE server = ?1 AND has_bot AND channel IS NOT NULL";
        self.first(sql!(query, server)).await
    }
    pub async fn setup_draft(&mut self, realm: Realm, player: PlayerId) -> Result<Option<Draft>> {
        self.first(sql!(
            "SELECT * FROM setup_drafts WHERE player = ?1 AND server = ?2",
            player,
            realm
        ))
        .await
    }

    pub async fn made_roles(&mut self, realm: Realm) -> Result<Vec<MadeRole>> {
        self.all(sql!("SELECT * FROM made_roles WHERE server = ?1", realm)).await
    }
}

impl Tx {
    /// Says whether it is later than the server's last.
    pub async fn note_invitation(
        &mut self,
        Invitation { server, at, channel, language }: Invitation,
    ) -> Result<bool> {
        let upsert = "INSERT INTO invitations VALUES (?1, ?2, ?3, ?4)
                      ON CONFLICT DO UPDATE SET at = ?2, channel = ?3, language = ?4 WHERE at < ?2 RETURNING true";
        Ok(self.first(sql!(upsert, server, at, channel, language)).await?.unwrap_or(false))
    }
    pub async fn save_setup_draft(
        &mut self,
        realm: Realm,
        player: PlayerId,
        draft: &Draft,
    ) -> Result<()> {
        let Draft { at, channel, parent, zone, pieces, prize, is_checked, mending_link } =
            draft.clone();
        let replace = "REPLACE INTO setup_drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.run(sql!(
            replace,
            player,
            realm,
            at,
            channel,
            parent,
            zone,
            pieces,
            prize,
            is_checked,
            mending_link
        ))
        .await
    }

    pub async fn drop_setup_draft(&mut self, realm: Realm, player: PlayerId) -> Result<()> {
        self.run(sql!("DELETE FROM setup_drafts WHERE player = ?1 AND server = ?2", player, realm))
            .await
    }

    pub async fn drop_old_setup_drafts(&mut self, now: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM setup_drafts WHERE at < ?1", now - DRAFTS_KEPT_FOR)).await
    }

    pub async fn save_made_role(&mut self, realm: Realm, made: &MadeRole) -> Result<()> {
        let MadeRole { honour, name, asked_at, role, is_wanted } = made.clone();
        let replace = "REPLACE INTO made_roles VALUES (?, ?, ?, ?, ?, ?)";
        self.run(sql!(replace, realm, honour, name, asked_at, role, is_wanted)).await
    }
}
