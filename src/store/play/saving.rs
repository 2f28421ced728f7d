//! Writing a game as it is played.

use super::{Origin, StoredGame};
use crate::{
    community::{Place, text::Name},
    rules::{
        game::{Event, Game, Occupant, Phase, Setup},
        ids::{GameId, MessageId},
    },
    store::{Result, Sql, Tx},
};

impl Tx {
    /// Stores a new game, given the events that set it up and the name of each seat.
    pub async fn create_game(
        &mut self,
        place: Place,
        origin: Origin,
        (game, events): (Game, Vec<Event>),
        names: Vec<Option<Name>>,
    ) -> Result<StoredGame> {
        let (Setup { mode, rules, minutes, is_timed, .. }, status) = (game.setup(), game.status());
        let insert = sql!(
            "INSERT INTO games (server, channel, language, mode, rounds, day, holds_channel, has_turns,
                                has_entrants, rules, minutes, state, started_at, deadline, bot_is_there, luck, difficulty, clues, timed, hinted)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0) RETURNING id",
            place.realm,
            place.channel,
            origin.language,
            mode.kind(),
            mode.rounds(),
            mode.day(),
            mode.facts().holds_channel,
            mode.facts().has_turns,
            mode.facts().has_entrants,
            rules,
            minutes,
            state(status.phase),
            status.started_at,
            status.deadline,
            origin.bot_is_there, game.luck(), mode.puzzle().map(|it| it.difficulty), mode.puzzle().map(|it| it.clues), is_timed);
        let id = self.one(insert).await?;
        let stored = StoredGame { id, place, origin, game, names, message: None, part: None };
        self.follow(&stored, &events).await?;
        Ok(stored)
    }

    /// Stores what one action changed.
    pub async fn save_game(&mut self, stored: &StoredGame, events: &[Event]) -> Result<()> {
        self.follow(stored, events).await?;
        let (id, status) = (stored.id, stored.game.status());
        // Only an ending names `ended_at`, since that makes SQLite rewrite three indexes.
        let update = match status.phase {
            Phase::Ended { at, .. } => sql!(
                "UPDATE games SET state = ?2, deadline = ?3, ended_at = ?4 WHERE id = ?1",
                id,
                state(status.phase),
                status.deadline,
                at,
            ),
            phase => sql!(
                "UPDATE games SET state = ?2, deadline = ?3, hinted = ?4, excused_until = ?5 WHERE id = ?1",
                id,
                state(phase),
                status.deadline,
                status.hinted,
                status.excused_until,
            ),
        };
        self.run(update).await
    }

    /// Message ids rise with time, and the newest is the one that is kept.
    pub async fn set_game_message(&mut self, id: GameId, message: MessageId) -> Result<()> {
        let update = "UPDATE games SET message = max(coalesce(message, 0), ?2) WHERE id = ?1";
        self.run(sql!(update, id, message)).await
    }

    async fn follow(&mut self, stored: &StoredGame, events: &[Event]) -> Result<()> {
        for &event in events {
            if let Some(statement) = statement_for(stored, event) {
                self.run(statement).await?;
            }
        }
        Ok(())
    }
}

fn statement_for(stored @ StoredGame { id, game, .. }: &StoredGame, event: Event) -> Option<Sql> {
    let on_seat = |update, seat| sql!(update, *id, stored.stored_seat(seat));
    Some(match event {
        Event::Seated(seat) => {
            let (player, bot) = match game.seats()[seat.0].occupant {
                Occupant::Person(player) => (Some(player), None),
                Occupant::Bot(level) => (None, Some(level)),
                Occupant::Erased => (None, None),
            };
            let insert = "INSERT INTO seats (game, seat, player, bot) VALUES (?1, ?2, ?3, ?4)";
            sql!(insert, *id, stored.stored_seat(seat), player, bot)
        }
        Event::Entered(seat) => {
            on_seat("UPDATE seats SET stage = 'playing' WHERE game = ?1 AND seat = ?2", seat)
        }
        Event::Finished(seat) => {
            on_seat("UPDATE seats SET stage = 'done' WHERE game = ?1 AND seat = ?2", seat)
        }
        Event::Resigned(seat) => {
            on_seat("UPDATE seats SET resigned = 1 WHERE game = ?1 AND seat = ?2", seat)
        }
        Event::Dealt(number) => {
            let board = &game.boards()[number.0];
            let owner = board.owner.map(|seat| stored.stored_seat(seat));
            let insert = "INSERT INTO boards (game, board, owner, secret) VALUES (?1, ?2, ?3, ?4)";
            sql!(insert, *id, stored.stored_board(number), owner, board.secret.to_string())
        }
        Event::SecretChanged(board) => {
            let update = "UPDATE boards SET secret = ?3 WHERE game = ?1 AND board = ?2";
            sql!(update, *id, stored.stored_board(board), game.boards()[board.0].secret.to_string())
        }
        Event::Guessed(board, turn) => {
            let guess = game.boards()[board.0].guesses[turn];
            let (board, seat) = (stored.stored_board(board), stored.stored_seat(guess.by));
            let insert =
                "INSERT INTO guesses (game, board, turn, seat, code, at) VALUES (?, ?, ?, ?, ?, ?)";
            sql!(insert, *id, board, turn, seat, guess.code.to_string(), guess.at)
        }
        Event::StatusChanged | Event::Restarted | Event::Ended => return None,
    })
}

/// The column `state`: the phase of a live game, or why a finished one ended.
fn state(phase: Phase) -> String {
    match phase {
        Phase::Challenge => "challenge",
        Phase::Secrets => "secrets",
        Phase::Play => "play",
        Phase::Ended { cause, .. } => cause.into(),
    }
    .into()
}
