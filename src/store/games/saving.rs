//! Writing a game as it is played.

use super::{Origin, StoredGame};
use crate::{
    community::{Place, text::Name},
    rules::{
        game::{Effect, Game, Home, Occupant, Phase, Setup},
        ids::{ChannelId, GameId, MessageId},
    },
    store::{Result, Sql, Tx},
};

impl Tx {
    /// Stores a new game, given the effects that set it up and the name of each seat.
    pub async fn create_game(
        &mut self,
        place: Place,
        origin: Origin,
        (game, effects): (Game, Vec<Effect>),
        names: Vec<Option<Name>>,
    ) -> Result<StoredGame> {
        let (Setup { mode, rules, minutes, is_timed, .. }, status) = (game.setup(), game.status());
        let (facts, terms) =
            (mode.facts(), serde_json::json!(mode).get("terms").map(ToString::to_string));
        let insert = sql!(
            "INSERT INTO games (server, channel, language, bot_is_there, mode, terms,
                                holds_channel, is_personal, pauses,
                                rules, minutes, timed, luck, state, started_at, deadline, hinted)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0) RETURNING id",
            place.realm,
            place.channel,
            origin.language,
            origin.bot_is_there,
            mode.kind(),
            terms,
            facts.holds_channel(),
            facts.home == Home::Player,
            facts.pauses,
            rules,
            minutes,
            is_timed,
            game.luck(),
            state(status.phase),
            status.started_at,
            status.deadline,
        );
        let id = self.one(insert).await?;
        let stored = StoredGame { id, place, origin, game, names, message: None };
        self.follow(&stored, &effects).await?;
        Ok(stored)
    }

    /// Stores what one action changed.
    pub async fn save_game(&mut self, stored: &StoredGame, effects: &[Effect]) -> Result<()> {
        let (id, status) = (stored.id, stored.game.status());
        let is_as_stored = self.games.get(id).is_some_and(|before| before.game.status() == status);
        self.follow(stored, effects).await?;
        if is_as_stored {
            return Ok(());
        }
        // Only an ending sets `ended_at`, since setting it makes SQLite rewrite three indexes.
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

    pub async fn set_game_message(&mut self, id: GameId, message: MessageId) -> Result<()> {
        let update = "UPDATE games SET message = max(coalesce(message, 0), ?2) WHERE id = ?1";
        self.games.set_message(id, message);
        self.run(sql!(update, id, message)).await
    }

    async fn follow(&mut self, stored: &StoredGame, effects: &[Effect]) -> Result<()> {
        self.games.put(stored);
        for &effect in effects {
            if let Some(statement) = statement_for(stored, effect) {
                self.run(statement).await?;
            }
        }
        Ok(())
    }

    pub async fn note_thread(&mut self, thread: Place, parent: ChannelId) -> Result<()> {
        let insert = "INSERT INTO threads VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
        self.run(sql!(insert, thread.realm, parent, thread.channel)).await
    }
}

fn statement_for(StoredGame { id, game, .. }: &StoredGame, effect: Effect) -> Option<Sql> {
    Some(match effect {
        Effect::Seated(seat) => {
            let (player, bot) = match game.seats()[seat.0].occupant {
                Occupant::Person(player) => (Some(player), None),
                Occupant::Bot(level) => (None, Some(level)),
                Occupant::Erased => (None, None),
            };
            let insert = "INSERT INTO seats (game, seat, player, bot, side) VALUES (?1, ?2, ?3, ?4, nullif(?5, ?2))";
            sql!(insert, *id, seat.0, player, bot, game.side_of(seat).0)
        }
        Effect::Resigned(number) | Effect::Readmitted(number) | Effect::SeatChanged(number) => {
            let seat = game.seats()[number.0];
            let update =
                "UPDATE seats SET resigned = ?3, side = nullif(?4, ?2), switches = ?5, hinted = ?6
                          WHERE game = ?1 AND seat = ?2";
            sql!(update, *id, number.0, seat.resigned, seat.side.0, seat.switches, seat.hinted)
        }
        Effect::Dealt(number) => {
            let board = &game.boards()[number.0];
            let owner = board.owner.map(|side| side.0);
            let insert = "INSERT INTO boards (game, board, owner, secret) VALUES (?1, ?2, ?3, ?4)";
            sql!(insert, *id, number.0, owner, board.secret.to_string())
        }
        Effect::SecretChanged(board) => {
            let update = "UPDATE boards SET secret = ?3 WHERE game = ?1 AND board = ?2";
            sql!(update, *id, board.0, game.boards()[board.0].secret.to_string())
        }
        Effect::Guessed(board, turn) => {
            let guess = game.boards()[board.0].guesses[turn];
            let (board, seat) = (board.0, guess.by.0);
            let insert =
                "INSERT INTO guesses (game, board, turn, seat, code, at) VALUES (?, ?, ?, ?, ?, ?)";
            sql!(insert, *id, board, turn, seat, guess.code.to_string(), guess.at)
        }
        Effect::Paused => {
            let outage = game.outages().last()?;
            let update = "UPDATE games SET outages = json_insert(outages, '$[#]', json_array(?2, ?3)) WHERE id = ?1";
            sql!(update, *id, outage.since, outage.until)
        }
        Effect::Finished(_)
        | Effect::Hinted
        | Effect::StatusChanged
        | Effect::Restarted
        | Effect::Ended => {
            return None;
        }
    })
}

/// Gives the value of the column `state`: the phase of a live game, or why a finished one ended.
fn state(phase: Phase) -> String {
    match phase {
        Phase::Lobby => "lobby",
        Phase::Offer => "challenge",
        Phase::Secrets => "secrets",
        Phase::Play => "play",
        Phase::Ended { cause, .. } => cause.into(),
    }
    .into()
}
