//! Tournaments, and how far each has come.

use sqlx::sqlite::SqliteRow;

use crate::{
    features::{
        events::tournaments::{Tournament, TournamentTerms},
        prelude::*,
    },
    rules::ids::MessageId,
    store::{
        JobSpec, Origin, Timing,
        column::{Columns, FromRow},
        job,
    },
};

impl FromRow for Tournament {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: row.take("id")?,
            place: Place::from_row(row)?,
            language: row.take("language")?,
            can_show_pictures: row.take("pictures")?,
            organiser: row.take("organiser")?,
            terms: TournamentTerms {
                name: row.take("name")?,
                prize: row.take("prize")?,
                format: row.take("format")?,
                rounds: row.take("rounds")?,
                rules: row.take("rules")?,
                minutes: row.take("minutes")?,
                every: row.take("every")?,
                ping: row.take("ping")?,
                role: row.take("role")?,
                requires: row.take("requires")?,
                is_from_setup: row.take("from_setup")?,
            },
            season: row.take("season")?,
            local: row.take("local")?,
            due_at: row.take("due_at")?,
            stage: row.take("stage")?,
            played: row.take("played")?,
            game: row.take("game")?,
            is_announced: row.take("announced")?,
            pings: row.take("pings")?,
            message: row.take("message")?,
            told_at: row.take("told_at")?,
        })
    }
}

impl From<&Tournament> for Origin {
    /// A tournament can only be created where the bot can post.
    fn from(tournament: &Tournament) -> Self {
        Self { language: tournament.language, bot_is_there: true }
    }
}

impl Reader {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        self.first(sql!("SELECT * FROM tournaments WHERE id = ?1", id)).await
    }

    pub async fn finished_tournaments(&mut self, realm: Realm) -> Result<Vec<Tournament>> {
        self.all(sql!("SELECT * FROM tournaments WHERE server = ?1 AND stage = 'over'", realm))
            .await
    }

    pub async fn tournament_of(&mut self, round: GameId) -> Result<Option<Tournament>> {
        self.first(sql!("SELECT * FROM tournaments WHERE game = ?1", round)).await
    }

    /// Lists the live tournaments, soonest first.
    pub async fn live_tournaments(&mut self, realm: Realm) -> Result<Vec<Tournament>> {
        self.all(sql!(
            "SELECT * FROM tournaments
             WHERE server = ?1 AND stage IN ('early', 'lobby', 'round', 'break') ORDER BY due_at",
            realm
        ))
        .await
    }
}

impl Tx {
    /// Stores the tournament, and gives the id that replaces the draft's.
    pub async fn create_tournament(&mut self, draft: &Tournament) -> Result<TournamentId> {
        let terms = &draft.terms;
        self.one(sql!(
            "INSERT INTO tournaments (server, channel, language, pictures, organiser, name, prize, format, rounds,
                 rules, minutes, every, ping, role, requires, season, local, due_at, stage, announced, pings, from_setup, played)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0) RETURNING id",
            draft.place.realm, draft.place.channel, draft.language, draft.can_show_pictures, draft.organiser,
            terms.name, terms.prize, terms.format, terms.rounds, terms.rules, terms.minutes, terms.every, terms.ping,
            terms.role, terms.requires, draft.season, draft.local, draft.due_at, draft.stage, draft.is_announced, draft.pings,
            terms.is_from_setup,
        ))
        .await
    }

    /// Stores what an organiser can change.
    pub async fn edit_tournament(&mut self, edited: &Tournament) -> Result<()> {
        let Tournament { id, place, organiser, terms, local, message, told_at, .. } = edited;
        let update = "UPDATE tournaments SET name = ?2, prize = ?3, channel = ?4, organiser = ?5, local = ?6,
                      message = ?7, told_at = ?8, role = ?9, requires = ?10, every = ?11 WHERE id = ?1";
        self.run(sql!(
            update,
            *id,
            terms.name,
            terms.prize,
            place.channel,
            *organiser,
            *local,
            *message,
            *told_at,
            terms.role,
            terms.requires,
            terms.every
        ))
        .await
    }

    pub async fn save_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let &Tournament { id, due_at, stage, played, game, is_announced, pings, .. } = tournament;
        let update = "UPDATE tournaments SET due_at = ?2, stage = ?3, played = ?4, game = ?5,
                      announced = ?6, pings = ?7 WHERE id = ?1";
        self.run(sql!(update, id, due_at, stage, played, game, is_announced, pings)).await
    }

    pub async fn set_tournament_message(
        &mut self,
        id: TournamentId,
        message: MessageId,
    ) -> Result<()> {
        let update = "UPDATE tournaments SET message = max(coalesce(message, 0), ?2) WHERE id = ?1";
        self.run(sql!(update, id, message)).await
    }
}

/// This job tells a round's tournament that the round has moved on or ended.
pub const ROUND_CHANGED: JobSpec<GameId> = job("round-changed", Timing::Prompt);
