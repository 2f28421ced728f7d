//! Writing a game as it is played.

use jiff::Timestamp;

use super::{Result, Sql, Tx};
use crate::{
    community::{Place, language::Language},
    rules::{
        game::{Event, Game, Phase, SeatNo, Setup},
        ids::{GameId, MessageId},
    },
};

impl Tx {
    /// Stores a new game, given the events that set it up.
    pub async fn create_game(
        &mut self,
        place: Place,
        language: Language,
        game: &Game,
        events: &[Event],
    ) -> Result<GameId> {
        let (Setup { mode, rules, minutes, .. }, status) = (game.setup(), game.status());
        let insert = sql!(
            "INSERT INTO games (server, channel, mode, rounds, preset, digits, repeats, attempts,
                                minutes, state, started_at, deadline, language, day, hinted)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, 0) RETURNING id",
            place.realm,
            place.channel,
            mode.kind(),
            mode.rounds(),
            rules.preset,
            rules.shape.digits,
            rules.shape.repeats,
            rules.attempts,
            minutes,
            state(status.phase).0,
            status.started_at,
            status.deadline,
            language,
            mode.day(),
        );
        let id = self.one(insert).await?;
        self.follow(id, game, events).await?;
        Ok(id)
    }

    /// Stores what one action changed.
    pub async fn save_game(&mut self, id: GameId, game: &Game, events: &[Event]) -> Result<()> {
        self.follow(id, game, events).await?;
        let status = game.status();
        let (state, ended_at) = state(status.phase);
        self.run(sql!(
            "UPDATE games SET state = ?2, deadline = ?3, ended_at = ?4, hinted = ?5 WHERE id = ?1",
            id,
            state,
            status.deadline,
            ended_at,
            status.hinted,
        ))
        .await
    }

    pub async fn set_game_message(&mut self, id: GameId, message: MessageId) -> Result<()> {
        self.run(sql!("UPDATE games SET message = ?2 WHERE id = ?1", id, message)).await
    }

    async fn follow(&mut self, id: GameId, game: &Game, events: &[Event]) -> Result<()> {
        for &event in events {
            if let Some(change) = change(id, game, event) {
                self.run(change).await?;
            }
        }
        Ok(())
    }
}

fn change(id: GameId, game: &Game, event: Event) -> Option<Sql> {
    Some(match event {
        Event::Seated(seat) => sql!(
            "INSERT INTO seats (game, seat, player, bot) VALUES (?1, ?2, ?3, ?4)",
            id,
            seat,
            game.seats()[seat.0].player(),
            game.bot().filter(|_| seat == SeatNo::OPPONENT),
        ),
        Event::Dealt(number) => {
            let board = &game.boards()[number.0];
            let insert = "INSERT INTO boards (game, board, owner, secret) VALUES (?1, ?2, ?3, ?4)";
            sql!(insert, id, number, board.owner, board.secret.to_string())
        }
        Event::Guessed(board) => {
            let (turn, guess) = game.boards()[board.0].guesses.iter().enumerate().next_back()?;
            let insert = "INSERT INTO guesses (game, board, turn, seat, code, at)
                          VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
            sql!(insert, id, board, turn, guess.by, guess.code.to_string(), guess.at)
        }
        Event::Resigned(seat) => {
            sql!("UPDATE seats SET resigned = 1 WHERE game = ?1 AND seat = ?2", id, seat)
        }
        Event::StatusChanged | Event::Ended => return None,
    })
}

/// A phase, as the columns `state` and `ended_at`.
fn state(phase: Phase) -> (String, Option<Timestamp>) {
    match phase {
        Phase::Challenge => ("challenge".into(), None),
        Phase::Secrets => ("secrets".into(), None),
        Phase::Play => ("play".into(), None),
        Phase::Ended { cause, at } => (<&str>::from(cause).into(), Some(at)),
    }
}
