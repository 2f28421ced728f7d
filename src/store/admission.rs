//! What every request needs to know before its handler runs.

use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;

use super::{
    OwnBoard, Reader, Result, Tx,
    admin::servers::NOTE_USE_EVERY,
    column::{Columns, FromRow},
};
use crate::{
    community::{Member, Place, Realm, settings::Settings},
    rules::ids::{GameId, InteractionId},
};

#[derive(Clone)]
pub struct Admission {
    pub settings: Settings,
    /// Nearly every request is about the channel's live game.
    pub live_game: Option<GameId>,
    /// These tournament rounds are under way in the channel.
    pub rounds: Vec<GameId>,
    pub own_board: Option<OwnBoard>,
    /// While the sender is being erased, nothing may be done for them.
    pub is_being_erased: bool,
    /// A repeat is an interaction that has already had its effect.
    pub is_repeat: bool,
    /// This is true if anyone is blocked or disqualified here. Nearly always nobody is, so no
    /// further query is needed.
    pub has_restrictions: bool,
    /// The value is `None` if nothing is stored about the sender here.
    is_member_current: Option<bool>,
    is_use_noted: bool,
}

impl FromRow for Admission {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let has_settings: bool = row.take("has_settings")?;
        let own_board = |game| {
            Ok(OwnBoard {
                game,
                moved_at: row.take("moved_at")?,
                asked_about: row.take("asked_about")?,
            })
        };
        Ok(Self {
            own_board: row.take::<Option<_>>("game")?.map::<Result<_>, _>(own_board).transpose()?,
            settings: if has_settings { Settings::from_row(row)? } else { Settings::default() },
            live_game: row.take("live_game")?,
            rounds: row.take("rounds")?,
            is_member_current: row.take("is_member_current")?,
            is_being_erased: row.take("is_being_erased")?,
            is_repeat: row.take("is_repeat")?,
            has_restrictions: row.take("has_restrictions")?,
            is_use_noted: row.take("is_use_noted")?,
        })
    }
}

impl Admission {
    /// Says whether something stored is out of date, which even a request that only reads should
    /// put right.
    pub fn is_outdated(&self) -> bool {
        self.is_member_current == Some(false) || !self.is_use_noted
    }
}

const ADMISSION: &str = "
    SELECT settings.*, settings.server IS NOT NULL AS has_settings, game, moved_at, asked_about,
      (SELECT id FROM games WHERE channel = ?2 AND ended_at IS NULL AND holds_channel) AS live_game,
      (SELECT json_group_array(game) FROM tournaments WHERE channel = ?2 AND stage = 'round') AS rounds,
      (SELECT name = ?4 AND NOT gone FROM members WHERE server = ?1 AND player = ?3) AS is_member_current,
      EXISTS (SELECT 1 FROM being_erased WHERE player = ?3) AS is_being_erased,
      EXISTS (SELECT 1 FROM handled WHERE id = ?6) AS is_repeat,
      EXISTS (SELECT 1 FROM blocks WHERE server = ?1) OR EXISTS (
        SELECT 1 FROM contests CROSS JOIN disqualified ON contest = id
        WHERE server = ?1 AND NOT frozen) AS has_restrictions,
      ?1 = 0 OR EXISTS (SELECT 1 FROM servers WHERE server = ?1 AND used_at > ?5
                        AND server NOT IN (SELECT server FROM departures)) AS is_use_noted
    FROM (SELECT 1) LEFT JOIN settings ON settings.server = ?1
    LEFT JOIN own_boards ON own_boards.channel = ?2 AND own_boards.player = ?3";

impl Reader {
    pub async fn admission(
        &mut self,
        id: Option<InteractionId>,
        place: Place,
        sender: &Member,
        now: Timestamp,
    ) -> Result<Admission> {
        let noted_since = now - NOTE_USE_EVERY;
        self.one(sql!(
            ADMISSION,
            place.realm,
            place.channel,
            sender.id,
            sender.name,
            noted_since,
            id
        ))
        .await
    }
}

impl Tx {
    /// Records the interaction, so that it counts as a repeat from now on.
    pub async fn note_interaction(
        &mut self,
        id: Option<InteractionId>,
        now: Timestamp,
    ) -> Result<()> {
        let Some(id) = id else { return Ok(()) };
        self.run(sql!("INSERT INTO handled (id, at) VALUES (?1, ?2)", id, now)).await
    }

    /// Stores the sender's name, if this is their first change here or the name has changed.
    pub async fn admit(
        &mut self,
        found: &Admission,
        realm: Realm,
        sender: &Member,
        now: Timestamp,
    ) -> Result<()> {
        if found.is_member_current.is_none() {
            self.introduce(realm, sender).await?;
        }
        self.refresh_member(found, realm, sender, now).await
    }

    pub async fn refresh_member(
        &mut self,
        found: &Admission,
        realm: Realm,
        sender: &Member,
        now: Timestamp,
    ) -> Result<()> {
        if found.is_member_current == Some(false) {
            self.refresh(realm, sender).await?;
        }
        if !found.is_use_noted {
            self.note_use(realm, now).await?;
        }
        Ok(())
    }
}
