//! The bot's moves in its duels. Each is a stored job, made after the player has had their answer.

use crate::{
    engine::{
        messages,
        messages::{News, Shift, ShownBy},
        shift_of,
        timers::BOARD,
    },
    features::prelude::*,
    rules::game::DuelMove,
    solver,
    store::{JobSpec, Timing, job},
};

/// The front end that carried the player's guess has this long to ask for the bot's move, and to
/// show it in its reply. After that the move is made anyway, and announced.
const FRONT_ENDS_CHANCE: SignedDuration = SignedDuration::from_secs(3);

pub const BOT_TURN: JobSpec<GameId> = job("bot-turn", Timing::Prompt);

pub async fn keep_job(tx: &mut Tx, duel: &StoredGame, now: Timestamp) -> Result<()> {
    match duel.game.bot_on_turn() {
        Some(_) => {
            tx.schedule(BOT_TURN.of(duel.id), duel.place.realm, now + FRONT_ENDS_CHANCE).await
        }
        None if duel.game.bot().is_some() => tx.complete(BOT_TURN.of(duel.id)).await,
        None => Ok(()),
    }
}

/// Says whether the bot has moved.
pub async fn make_turn(app: &App, id: GameId, shown_by: ShownBy) -> Result<bool> {
    let guess = choose_move(app, id).await?;
    app.write(async move |referee, tx| play_move(referee, tx, id, guess, shown_by).await).await
}

/// The bot sees the duel as the channel does, so never the secret that it is looking for.
async fn choose_move(app: &App, id: GameId) -> Result<Option<DuelMove<'static>>> {
    let Some(stored) = app.read().await?.game(id).await? else { return Ok(None) };
    let sight = stored.game.seen_by(Viewer::Public);
    let own = sight.board_of(sight.turn);
    let (Some(level), Some(own)) = (stored.game.bot_on_turn(), own) else { return Ok(None) };

    let (shape, clues, turn) = (sight.setup.rules.shape, own.clues(), own.guesses.len());
    // Once its rival has found their secret, this turn is the bot's last.
    let is_beaten = sight.boards.iter().any(SeenBoard::is_solved);
    let limit = if is_beaten { turn + 1 } else { sight.setup.rules.limit() };
    let mut rng = app.new_rng();
    let code = app.think(move || solver::bot_guess(level, shape, &clues, limit, &mut rng));
    Ok(code.await.ok().flatten().map(|code| DuelMove::BotGuess { code, turn }))
}

async fn play_move(
    referee: &Referee,
    tx: &mut Tx,
    id: GameId,
    guess: Option<DuelMove<'static>>,
    shown_by: ShownBy,
) -> Result<bool> {
    let now = referee.now();
    let stored = referee.game_to_play(tx, id).await?;
    let on_turn = stored.filter(|it| it.game.bot_on_turn().is_some());
    let Some(mut stored) = on_turn else {
        return tx.complete(BOT_TURN.of(id)).await.map(|()| false);
    };
    // If the move was chosen for an earlier turn, the job stays for the current turn.
    let Some(Ok(effects)) = guess.map(|it| referee.play(&mut stored, it, now)) else {
        return Ok(false);
    };
    referee.save(tx, &stored, &effects, now).await?;
    if shown_by == ShownBy::Outbox {
        // The move comes late, so it gets a message of its own.
        let shift = Shift { news: News::Milestone, ..shift_of(&stored.game, &effects) };
        messages::plan(shift, None).enqueue(tx, BOARD.of(id), now).await?;
    }
    Ok(true)
}
