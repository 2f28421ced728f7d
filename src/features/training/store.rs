//! A player's own games, wherever they were played, and what the coach has made of them.

use std::ops::Range;

use sqlx::sqlite::SqliteRow;

use super::judging::Judged;
use crate::{
    features::{coach::GuessAt, prelude::*},
    store::{
        column,
        column::{Columns, FromRow},
    },
};

/// Selects player `?1`'s games that meet a condition, newest first. `?2` and `?3` are the page.
macro_rules! own_games {
    ($condition:expr) => {
        concat!(
            "SELECT game FROM seats INDEXED BY seats_by_player CROSS JOIN games ON id = game
             WHERE player = ?1 AND NOT set_aside AND ",
            $condition,
            " ORDER BY game DESC LIMIT ?2 OFFSET ?3"
        )
    };
}

macro_rules! was_played {
    () => {
        "mode NOT IN ('puzzle', 'exercise', 'retry')
         AND EXISTS (SELECT 1 FROM guesses WHERE guesses.game = seats.game AND guesses.seat = seats.seat)"
    };
}

/// Someone can have finished their own part of a race or a challenge that goes on.
const HISTORY: &str = own_games!(concat!(
    "(ended_at IS NOT NULL OR mode IN ('race', 'challenge')) AND ",
    was_played!()
));
const FINISHED_GAMES: &str = own_games!(concat!("ended_at IS NOT NULL AND ", was_played!()));
const FINISHED_PUZZLES: &str = own_games!("ended_at IS NOT NULL AND mode = 'puzzle'");

/// A game or a puzzle with a position that is still to be solved.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub game: GameId,
    pub mode: ModeKind,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug)]
pub struct Records {
    pub fewest_guesses: Option<usize>,
    pub longest_streak: Option<usize>,
}

impl FromRow for Judged {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let at = |board, turn| -> Result<_> {
            Ok(row
                .take::<Option<_>>(board)?
                .zip(row.take(turn)?)
                .map(|(board, turn)| GuessAt { board, turn }))
        };
        Ok(Self {
            game: row.take("game")?,
            skill: row.take("skill")?,
            costs: column::parse(&row.take::<String>("costs")?)?,
            weakest_test: at("weak_board", "weak_turn")?,
            missed: at("missed_board", "missed_turn")?,
        })
    }
}

impl FromRow for Mistake {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self { game: row.take("game")?, mode: row.take("mode")?, at: row.take("ended_at")? })
    }
}

impl Reader {
    pub async fn history(&mut self, player: PlayerId, places: Range<usize>) -> Result<Vec<GameId>> {
        self.all(sql!(HISTORY, player, places.len(), places.start)).await
    }

    pub async fn finished_games(&mut self, player: PlayerId, most: usize) -> Result<Vec<GameId>> {
        self.all(sql!(FINISHED_GAMES, player, most, 0_usize)).await
    }

    pub async fn finished_puzzles(&mut self, player: PlayerId, most: usize) -> Result<Vec<GameId>> {
        self.all(sql!(FINISHED_PUZZLES, player, most, 0_usize)).await
    }

    /// Gives those of the games that have been judged, oldest first.
    pub async fn judged(&mut self, player: PlayerId, games: Vec<GameId>) -> Result<Vec<Judged>> {
        let query = "SELECT * FROM judged WHERE game IN (SELECT value FROM json_each(?2)) AND +player = ?1 ORDER BY game";
        self.all(sql!(query, player, games)).await
    }

    /// Lists them from the newest.
    pub async fn mistakes(&mut self, player: PlayerId) -> Result<Vec<Mistake>> {
        let query = "SELECT game, mode, ended_at FROM judged CROSS JOIN games ON id = game
                     WHERE player = ?1 AND missed_turn IS NOT NULL ORDER BY game DESC";
        self.all(sql!(query, player)).await
    }

    pub async fn records(&mut self, player: PlayerId) -> Result<Records> {
        let query = "SELECT (SELECT min(value) FROM results INDEXED BY results_by_player, json_each(solves) WHERE player = ?1),
                            (SELECT max(streak) FROM daily_tries WHERE player = ?1 AND streak > 0)";
        let (fewest_guesses, longest_streak) = self.one(sql!(query, player)).await?;
        Ok(Records { fewest_guesses, longest_streak })
    }
}

impl Tx {
    /// Stores nothing for someone who has asked to be erased meanwhile.
    pub async fn save_judgement(&mut self, player: PlayerId, judged: &Judged) -> Result<()> {
        let insert =
            "INSERT OR IGNORE INTO judged SELECT game, player, ?3, ?4, ?5, ?6, ?7, ?8 FROM seats
                      WHERE game = ?1 AND player = ?2 AND player NOT IN being_erased";
        let &Judged { game, skill, costs, weakest_test: weak, missed } = judged;
        let costs = serde_json::json!(costs).to_string();
        self.run(sql!(
            insert,
            game,
            player,
            skill,
            costs,
            weak.map(|it| it.board),
            weak.map(|it| it.turn),
            missed.map(|it| it.board),
            missed.map(|it| it.turn)
        ))
        .await
    }

    pub async fn mend_mistake(&mut self, player: PlayerId, game: GameId) -> Result<()> {
        let update = "UPDATE judged SET missed_board = NULL, missed_turn = NULL WHERE game = ?1 AND player = ?2";
        self.run(sql!(update, game, player)).await
    }
}
