//! Contests, with their terms and their times.

use std::ops::Range;

use sqlx::sqlite::SqliteRow;

use crate::{
    features::{
        events::{
            contests::{Contest, Terms},
            event::Details,
        },
        prelude::*,
    },
    store::{
        Origin,
        column::{Columns, FromRow},
    },
};

impl FromRow for Contest {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: row.take("id")?,
            place: Place::from_row(row)?,
            language: row.take("language")?,
            posts_in: row.take::<Option<_>>("posts_in")?.unwrap_or(row.take("channel")?),
            contact: row.take("organiser")?,
            is_cancelled: row.take("cancelled")?,
            started_at: row.take("started_at")?,
            terms: Terms {
                name: row.take("name")?,
                prize: row.take("prize")?,
                places: row.take("places")?,
                quorum: row.take("players")?,
                daily_cap: row.take("daily_cap")?,
                rules: row.take("rules")?,
                scoring: row.take("scoring")?,
                scope: row.take("scope")?,
                every: row.take("every")?,
                role: row.take("role")?,
                requires: row.take("requires")?,
                is_from_setup: row.take("from_setup")?,
            },
            season: row.take("season")?,
            first_day: row.take("first_day")?,
            ends_at: row.take("ends_at")?,
            frozen: row.take("frozen")?,
        })
    }
}

impl Reader {
    pub async fn contest(&mut self, id: ContestId) -> Result<Option<Contest>> {
        self.first(sql!("SELECT * FROM contests WHERE id = ?1", id)).await
    }

    /// Lists the running contests and then the others, with the newest first in each group.
    pub async fn contests(&mut self, realm: Realm) -> Result<Vec<Contest>> {
        self.all(sql!("SELECT * FROM contests WHERE server = ?1 ORDER BY frozen, id DESC", realm))
            .await
    }

    /// Some of these may be due to end.
    pub async fn live_contests(&mut self, realm: Realm) -> Result<Vec<Contest>> {
        self.all(sql!("SELECT * FROM contests WHERE server = ?1 AND NOT frozen", realm)).await
    }

    pub async fn running_contests(&mut self, realm: Realm, now: Timestamp) -> Result<Vec<Contest>> {
        let query =
            "SELECT * FROM contests WHERE server = ?1 AND NOT frozen AND ends_at > ?2 ORDER BY id";
        self.all(sql!(query, realm, now)).await
    }

    pub async fn has_begun_daily(&mut self, realm: Realm, day: Date) -> Result<bool> {
        self.one(sql!(
            "SELECT EXISTS (SELECT 1 FROM daily_secrets WHERE server = ?1 AND day = ?2)",
            realm,
            day
        ))
        .await
    }

    pub async fn can_announce_contest(&mut self, id: ContestId) -> Result<bool> {
        Ok(self.first(sql!("SELECT bot_is_there FROM contests WHERE id = ?1", id)).await?
            == Some(true))
    }
}

impl Tx {
    pub async fn create_contest(
        &mut self,
        (place, origin): (Place, Origin),
        organiser: Option<PlayerId>,
        (terms, season): (&Terms, Option<u32>),
        time: Range<Timestamp>,
        first_day: Date,
    ) -> Result<Contest> {
        let insert = sql!(
            "INSERT INTO contests (server, channel, language, bot_is_there, organiser, name, prize, places, players,
                                   daily_cap, rules, scoring, scope, every, role, requires, season, started_at, ends_at, first_day, from_setup)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
            place.realm, place.channel, origin.language, origin.bot_is_there, organiser, terms.name, terms.prize,
            terms.places, terms.quorum, terms.daily_cap, terms.rules, terms.scoring, terms.scope, terms.every,
            terms.role, terms.requires, season, time.start, time.end, first_day, terms.is_from_setup,
        );
        self.one(insert).await
    }

    /// Creates the next season on the same terms.
    pub async fn renew_contest(
        &mut self,
        id: ContestId,
        time: Range<Timestamp>,
        first_day: Date,
    ) -> Result<ContestId> {
        let insert = "INSERT INTO contests (server, channel, language, bot_is_there, organiser, name, prize, places,
                             players, daily_cap, rules, scoring, scope, every, role, requires, season, started_at, ends_at, posts_in, first_day, from_setup)
            SELECT server, channel, language, bot_is_there, organiser, name, prize, places,
                   players, daily_cap, rules, scoring, scope, every, role, requires, season + 1, ?2, ?3, posts_in, ?4, from_setup
            FROM contests WHERE id = ?1 RETURNING id";
        self.one(sql!(insert, id, time.start, time.end, first_day)).await
    }

    /// Ends the contest early. No season follows it.
    pub async fn cut_contest_short(&mut self, id: ContestId, now: Timestamp) -> Result<()> {
        self.run(sql!(
            "UPDATE contests SET ends_at = min(ends_at, ?2), every = NULL WHERE id = ?1",
            id,
            now
        ))
        .await
    }

    /// A cancelled contest has no list, and no season follows it.
    pub async fn cancel_contest(&mut self, id: ContestId, now: Timestamp) -> Result<()> {
        self.cut_contest_short(id, now).await?;
        self.run(sql!("UPDATE contests SET frozen = 1, cancelled = 1 WHERE id = ?1", id)).await?;
        self.run(sql!("DELETE FROM disqualified WHERE contest = ?1", id)).await
    }

    pub async fn edit_contest(&mut self, id: ContestId, details: &Details) -> Result<()> {
        let update = "UPDATE contests SET name = ?2, prize = ?3, ends_at = ?4, posts_in = ?5, organiser = ?6 WHERE id = ?1";
        self.run(sql!(
            update,
            id,
            details.name,
            details.prize,
            details.when,
            details.channel,
            details.contact
        ))
        .await
    }

    /// Stores the terms that can change while a contest runs, other than its [`Details`].
    pub async fn save_terms(&mut self, id: ContestId, terms: &Terms) -> Result<()> {
        let &Terms { role, places, daily_cap, requires, every, .. } = terms;
        let update =
            "UPDATE contests SET role = ?2, places = ?3, daily_cap = ?4, requires = ?5, every = ?6
                      WHERE id = ?1";
        self.run(sql!(update, id, role, places, daily_cap, requires, every)).await
    }

    pub async fn move_contests_end(&mut self, id: ContestId, end: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE contests SET ends_at = ?2 WHERE id = ?1", id, end)).await
    }
}
