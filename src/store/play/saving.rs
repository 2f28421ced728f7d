//! Writing a game as it is played.

use jiff::Timestamp;

use crate::store::{Result, Tx, script::Script};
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
        let mut script = Script::default();
        then!(
            script,
            "INSERT INTO games (server, channel, mode, rounds, preset, digits, repeats, attempts,
                                minutes, state, started_at, deadline, language, day, hinted)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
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
        follow(&mut script, None, game, events)?;
        then!(script, "SELECT last_insert_rowid()");
        self.one(script.into_query()).await
    }

    /// Stores what one action changed.
    pub async fn save_game(&mut self, id: GameId, game: &Game, events: &[Event]) -> Result<()> {
        let (mut script, status) = (Script::default(), game.status());
        follow(&mut script, Some(id), game, events)?;
        let (state, ended_at) = state(status.phase);
        let update =
            "UPDATE games SET state = ?, deadline = ?, hinted = ?, excused_until = ? WHERE id = ?";
        then!(script, update, state, status.deadline, status.hinted, status.excused_until, id);
        // Apart, since naming this column makes SQLite rewrite three indexes.
        if ended_at.is_some() {
            then!(script, "UPDATE games SET ended_at = ? WHERE id = ?", ended_at, id);
        }
        self.run(script.into_query()).await
    }

    pub async fn set_game_message(&mut self, id: GameId, message: Option<MessageId>) -> Result<()> {
        self.run(sql!("UPDATE games SET message = ?2 WHERE id = ?1", id, message)).await
    }
}

/// With no id, the game is the one just inserted. Seats and boards have no rowid to displace its.
fn follow(script: &mut Script, id: Option<GameId>, game: &Game, events: &[Event]) -> Result<()> {
    for &event in events {
        match event {
            Event::Seated(seat) => {
                let insert = "INSERT INTO seats (game, seat, player, bot)
                              VALUES (coalesce(?, last_insert_rowid()), ?, ?, ?)";
                let bot = game.bot().filter(|_| seat == SeatNo::OPPONENT);
                then!(script, insert, id, seat, game.seats()[seat.0].player(), bot);
            }
            Event::Dealt(number) => {
                let insert = "INSERT INTO boards (game, board, owner, secret)
                              VALUES (coalesce(?, last_insert_rowid()), ?, ?, ?)";
                let board = &game.boards()[number.0];
                then!(script, insert, id, number, board.owner, board.secret.to_string());
            }
            Event::Guessed(board) => {
                let insert = "INSERT INTO guesses (game, board, turn, seat, code, at)
                              VALUES (?, ?, ?, ?, ?, ?)";
                let [earlier @ .., guess] = &game.boards()[board.0].guesses[..] else { continue };
                then!(
                    script,
                    insert,
                    id,
                    board,
                    earlier.len(),
                    guess.by,
                    guess.code.to_string(),
                    guess.at
                );
            }
            Event::Resigned(seat) => {
                then!(
                    script,
                    "UPDATE seats SET resigned = 1 WHERE game = ? AND seat = ?",
                    id,
                    seat
                );
            }
            Event::SecretChanged(board) => {
                let update = "UPDATE boards SET secret = ? WHERE game = ? AND board = ?";
                then!(script, update, game.boards()[board.0].secret.to_string(), id, board);
            }
            Event::Entered(_) | Event::Finished(_) | Event::StatusChanged | Event::Ended => {}
        }
    }
    Ok(())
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
