//! What every request needs to know before its handler runs.

use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;

use super::{
    Reader, Result, Sql, Tx,
    admin::{servers::NOTE_USE_EVERY, settings, settings::select_settings},
    column,
    column::{Column, Columns, FromRow},
};
use crate::{
    community::{Visit, settings::Settings},
    rules::ids::{GameId, InteractionId},
};

#[derive(Clone)]
pub struct Admission {
    pub settings: Settings,
    /// Nearly every request is about the channel's live game.
    pub live_game: Option<GameId>,
    /// These tournament rounds are under way in the channel.
    pub rounds: Vec<GameId>,
    pub current_board: Option<CurrentBoard>,
    /// While the sender is being erased, nothing may be done for them.
    pub is_being_erased: bool,

    /// This is true if anyone is blocked or disqualified here. Nearly always nobody is, so no
    /// further query is needed.
    pub has_restrictions: bool,
    /// The value is `None` if nothing is stored about the sender here.
    is_member_current: Option<bool>,
    pub is_use_noted: bool,
}

impl FromRow for Admission {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let current_board = |json: String| -> Result<_> {
            let (game, moved_at, settled, has_news): (_, _, _, u8) = column::parse(&json)?;
            Ok(CurrentBoard {
                game: Column::from_raw(game)?,
                moved_at: Column::from_raw(moved_at)?,
                settled: Column::from_raw(settled)?,
                has_news: has_news != 0,
            })
        };
        Ok(Self {
            current_board: row
                .take::<Option<_>>("current_board")?
                .map(current_board)
                .transpose()?,
            settings: settings::decode(row.take("settings")?)?,
            live_game: row.take("live_game")?,
            rounds: row.take("rounds")?,
            is_member_current: row.take("is_member_current")?,
            is_being_erased: row.take("is_being_erased")?,

            has_restrictions: row.take("has_restrictions")?,
            is_use_noted: row.take("is_use_noted")?,
        })
    }
}

impl Admission {
    /// Says whether what is stored of the sender is out of date, which even a request that only
    /// reads should put right.
    pub fn is_member_outdated(&self) -> bool {
        self.is_member_current == Some(false)
    }
}

/// The columns of an [`Admission`].
macro_rules! admission {
    () => {
        concat!("(", select_settings!(), ") AS settings,
        (SELECT json_array(game, moved_at, settled, EXISTS (
            SELECT 1 FROM games WHERE channel = ?2 AND ended_at IS NOT NULL AND holds_channel AND id > coalesce(settled, 0)
        )) FROM current_boards WHERE channel = ?2 AND player = ?3) AS current_board,
        (SELECT id FROM games WHERE channel = ?2 AND ended_at IS NULL AND holds_channel) AS live_game,
        (SELECT json_group_array(game) FROM tournaments WHERE channel = ?2 AND stage = 'round') AS rounds,
        (SELECT name = ?4 AND roles IS ?6 AND NOT gone FROM members WHERE server = ?1 AND player = ?3) AS is_member_current,
        EXISTS (SELECT 1 FROM being_erased WHERE player = ?3) AS is_being_erased,
        EXISTS (SELECT 1 FROM blocks WHERE server = ?1) OR EXISTS (
            SELECT 1 FROM contests CROSS JOIN disqualified ON contest = contests.id WHERE server = ?1 AND NOT frozen
        ) AS has_restrictions,
        ?1 = 0 OR EXISTS (SELECT 1 FROM servers WHERE server = ?1 AND used_at > ?5
            AND server NOT IN (SELECT server FROM departures)) AS is_use_noted")
    };
}

const ONLY_LOOK: &str = concat!("SELECT ", admission!());
/// Recording an interaction shares a statement with the look-up, since every change needs both.
const RECORD: &str = concat!(
    "INSERT INTO handled (id, at) VALUES (?7, ?8) ON CONFLICT DO NOTHING RETURNING ",
    admission!()
);

fn query(text: &'static str, Visit { place, member, roles }: Visit<'_>, now: Timestamp) -> Sql {
    sql!(
        text,
        place.realm,
        place.channel,
        member.id,
        member.name,
        now - NOTE_USE_EVERY,
        roles.to_vec()
    )
}

impl Reader {
    pub async fn admission(&mut self, visit: Visit<'_>, now: Timestamp) -> Result<Admission> {
        self.one(query(ONLY_LOOK, visit, now)).await
    }
}

impl Tx {
    /// Records the interaction and gives its admission. It gives nothing for an interaction that was
    /// recorded before.
    pub async fn record_interaction(
        &mut self,
        id: Option<InteractionId>,
        visit: Visit<'_>,
        now: Timestamp,
    ) -> Result<Option<Admission>> {
        match id {
            Some(id) => self.first(query(RECORD, visit, now).bind(&id).bind(&now)).await,
            None => self.admission(visit, now).await.map(Some),
        }
    }

    /// Lets an interaction that has had no effect be served again.
    pub async fn drop_interaction(&mut self, id: Option<InteractionId>) -> Result<()> {
        self.run(sql!("DELETE FROM handled WHERE id = ?1", id)).await
    }

    /// Stores the sender's name and roles, if this is their first change here or those have changed.
    pub async fn admit(&mut self, found: &Admission, visit: Visit<'_>) -> Result<()> {
        if found.is_member_current != Some(true) {
            self.store_visitor(visit).await?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct CurrentBoard {
    /// There is none if only a guess is held.
    pub game: Option<GameId>,
    pub moved_at: Timestamp,
    /// The channel's games up to this one had ended by that move, or the player has said that they
    /// do not mean them.
    pub settled: Option<GameId>,
    /// A later game of the channel has ended.
    pub has_news: bool,
}
