//! The first step of every request that may write, all in one trip.

use jiff::Timestamp;
use sqlx::{Column, Row};

use super::{
    Result, StoredGame, Tx,
    column::{Columns, FromRow},
    play::loading::games_where,
};
use crate::{
    community::{Member, Place, settings::Settings},
    rules::ids::InteractionId,
};

pub struct Admission {
    pub settings: Settings,
    /// The channel's game, which nearly every request is about.
    pub live_game: Option<StoredGame>,
}

impl Tx {
    /// Notes an interaction and its sender's name. One that was noted before is not admitted.
    pub async fn admit(
        &mut self,
        interaction: Option<InteractionId>,
        place: Place,
        sender: &Member,
        now: Timestamp,
    ) -> Result<Option<Admission>> {
        let script = concat!(
            "INSERT INTO handled (id, at) VALUES (?3, ?4) ON CONFLICT DO NOTHING;
             SELECT changes() AS fresh;
             SELECT * FROM settings WHERE server = ?2;
             INSERT INTO members (server, player, name) SELECT ?2, ?5, ?6 WHERE changes()
             ON CONFLICT DO UPDATE SET name = ?6, gone = 0 WHERE name <> ?6 OR gone;",
            games_where!("channel = ?1 AND ended_at IS NULL AND mode <> 'daily'")
        );
        let Place { channel, realm } = place;
        let query = sql!(script, channel, realm, interaction, now, sender.id, sender.name);
        let rows = self.rows(query).await?;
        let row_with =
            |column| rows.iter().find(|row| row.columns().iter().any(|it| it.name() == column));
        if row_with("fresh").map(|row| row.take("fresh")).transpose()? != Some(true) {
            return Ok(None);
        }
        if self.must_note_use(realm, now).await? {
            self.note_use(realm, now).await?;
        }
        Ok(Some(Admission {
            settings: row_with("wording").map(Settings::from_row).transpose()?.unwrap_or_default(),
            live_game: row_with("mode").map(StoredGame::from_row).transpose()?,
        }))
    }
}
