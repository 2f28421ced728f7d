//! Those who have finished a day's daily, and how well they played. People who have left are not
//! among them.

use std::ops::Range;

use sqlx::sqlite::SqliteRow;

use super::DailyKey;
use crate::{
    features::prelude::*,
    store::column::{Columns, FromRow},
};

/// Each figure is a mean over a board's guesses, from 0 to 100.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub skill: u8,
    pub luck: u8,
}

#[derive(Clone, Debug)]
pub struct Finisher {
    pub game: GameId,
    pub name: Name,
    /// There is no count if they did not solve it.
    pub guesses: Option<usize>,
    /// This is false if their board did not say that others would see their guesses.
    pub shows_guesses: bool,
    pub judged: Option<Judged>,
}

#[derive(Clone, Copy, Debug)]
pub struct Averages {
    pub players: usize,
    /// This is taken over the boards that were solved.
    pub guesses: Option<f64>,
    pub judged: Option<Judged>,
}

fn judged(row: &SqliteRow) -> Result<Option<Judged>> {
    Ok(row
        .take::<Option<_>>("skill")?
        .zip(row.take("luck")?)
        .map(|(skill, luck)| Judged { skill, luck }))
}

impl FromRow for Finisher {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            game: row.take("game")?,
            name: row.take("name")?,
            guesses: row.take("guesses")?,
            shows_guesses: row.take("shows_guesses")?,
            judged: judged(row)?,
        })
    }
}

impl FromRow for Averages {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            players: row.take("players")?,
            guesses: row.take("guesses")?,
            judged: judged(row)?,
        })
    }
}

impl Reader {
    pub async fn has_finished_daily(
        &mut self,
        DailyKey { realm, player, day }: DailyKey,
    ) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM daily_tries WHERE player = ?2 AND server = ?1 AND day = ?3 AND streak IS NOT NULL)";
        self.one(sql!(query, realm, player, day)).await
    }

    /// The list begins with the `viewer`, and goes on from the fewest guesses.
    pub async fn finishers(
        &mut self,
        realm: Realm,
        day: Date,
        viewer: PlayerId,
        places: Range<usize>,
    ) -> Result<Vec<Finisher>> {
        let query = "SELECT game, name, guesses, shows_guesses, skill, luck FROM daily_tries JOIN members USING (server, player)
                     WHERE server = ?1 AND day = ?2 AND streak IS NOT NULL AND NOT gone
                     ORDER BY player != ?3, guesses NULLS LAST, game LIMIT ?4 OFFSET ?5";
        self.all(sql!(query, realm, day, viewer, places.len(), places.start)).await
    }

    pub async fn averages(&mut self, realm: Realm, day: Date) -> Result<Averages> {
        let query = "SELECT count(*) AS players, avg(guesses) AS guesses,
                            CAST(round(avg(skill)) AS INTEGER) AS skill, CAST(round(avg(luck)) AS INTEGER) AS luck
                     FROM daily_tries JOIN members USING (server, player)
                     WHERE server = ?1 AND day = ?2 AND streak IS NOT NULL AND NOT gone";
        self.one(sql!(query, realm, day)).await
    }
}

impl Tx {
    pub async fn save_judged(&mut self, game: GameId, judged: Option<Judged>) -> Result<()> {
        let update =
            "UPDATE daily_tries SET skill = ?2, luck = ?3 WHERE game = ?1 AND shows_guesses";
        self.run(sql!(update, game, judged.map(|it| it.skill), judged.map(|it| it.luck))).await
    }
}
