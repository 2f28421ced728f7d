//! Playing the caller's move, saving it, and showing what came of it.

use super::{
    buttons::{CHOOSE_SECRET, GUESS},
    current::note_move,
    finding::{live_button_game, too_late},
};
use crate::{
    engine::{GameReport, messages::Plan, shift_of, timers::BOARD},
    features::prelude::*,
    rules::game::{Effect, Moment, Move, Occupant},
};

/// Whoever was erased from a board has been shown its secret, or has used up guesses on it.
pub async fn require_first_go(
    ctx: Context<'_>,
    db: &mut Reader,
    stored: &StoredGame,
) -> Handled<()> {
    let (game, player) = (&stored.game, ctx.caller());
    let may_be_back = game.seats().iter().any(|seat| seat.occupant == Occupant::Erased);
    if may_be_back && game.seat_of(player).is_none() && db.had_board_in(stored.id, player).await? {
        return Err(refusal!("refused-no-second-go").into());
    }
    Ok(())
}

/// Plays a move, and reports the board where the caller is looking at it.
pub async fn make_move(
    ctx: Context<'_>,
    tx: &mut Tx,
    stored: &mut StoredGame,
    action: impl Move,
    intent: Intent,
) -> Handled<GameReport> {
    let plan = apply(ctx, tx, stored, action, intent).await?;
    note_move(ctx, tx, stored).await?;
    Ok(ctx.report(tx, stored, plan).await?)
}

/// Makes the command of a button that answers an invitation, or acts in a lobby.
pub fn responding<M: Move + 'static>(game: GameId, action: fn(PlayerId) -> M) -> Command {
    playing(async move |ctx, tx| {
        let stored = &mut live_button_game(ctx, tx, game).await?;
        make_move(ctx, tx, stored, action(ctx.caller()), Intent::Respond).await.map(Reply::board)
    })
}

/// Plays the caller's move, saves it, and gives the plan for its messages.
pub async fn apply(
    ctx: Context<'_>,
    tx: &mut Tx,
    stored: &mut StoredGame,
    action: impl Move,
    intent: Intent,
) -> Handled<Plan> {
    let (now, pace) = (ctx.now, ctx.pace());
    let applied =
        stored.game.apply(action, &mut Moment { now, pace, secrets: &mut **ctx.referee.secrets() });
    let effects = or_explain(ctx, tx, stored, applied).await?;
    if effects.iter().any(|effect| matches!(effect, Effect::Seated(_))) {
        stored.names.push(Some(ctx.request.caller.name.clone()));
    }
    ctx.referee.save(tx, stored, &effects, now).await?;
    let plan = ctx.plan(shift_of(&stored.game, &effects), intent);
    if !effects.is_empty() {
        plan.enqueue(tx, BOARD.of(stored.id), now).await?;
    }
    Ok(plan)
}

/// Turns a foul into a refusal that offers the next step.
pub async fn or_explain<T>(
    ctx: Context<'_>,
    db: &mut Reader,
    stored: &StoredGame,
    checked: Result<T, Foul>,
) -> Handled<T> {
    let foul = match checked {
        Ok(allowed) => return Ok(allowed),
        Err(Foul::Over) => return Err(too_late(ctx, db, stored).await?.into()),
        Err(foul) => foul,
    };
    let retry = match foul {
        Foul::AlreadyGuessed(_) => Some(GUESS),
        Foul::BadSecret(_) => Some(CHOOSE_SECRET),
        _ => is_worth_keeping(foul).then_some(GUESS),
    };
    let refused = Refusal::Foul(foul)
        .under(Some(stored.game.setup().rules), retry.map(|it| it.of(stored.id)));
    if matches!(foul, Foul::MayNotStop { .. } | Foul::HasOwnClock { .. } | Foul::NOT_YOUR_CHALLENGE)
    {
        return Err(in_a_server_add(ctx, refused, "advice-moderator").into());
    }
    if !matches!(foul, Foul::AlreadyGuessed(_)) {
        return Err(refused.into());
    }
    // The first answer to a repeated guess may have been lost on its way.
    let report = ctx.private_report(db, stored).await?;
    let with_board = refused.retouched(move |to, screen| {
        let Screen { body, footer, .. } = GameView::new(to.own, &report).frame();
        Screen { body: paragraphs([screen.body.clone(), body]), footer, ..screen }
    });
    Err(with_board.into())
}

/// A group chat has no threads and no moderators, so advice about them is left out there.
pub fn in_a_server_add(ctx: Context<'_>, refused: Reply, advice: &'static str) -> Reply {
    if ctx.require_server().is_err() {
        return refused;
    }
    refused.retouched(move |to, screen| Screen {
        body: lines([screen.body.clone(), say!(to.own, advice)]),
        ..screen
    })
}

/// Says whether a guess that is refused so is worth sending again, or mending.
pub fn is_worth_keeping(foul: Foul) -> bool {
    matches!(
        foul,
        Foul::BadGuess(_)
            | Foul::BreaksClue(_)
            | Foul::NotYourTurn
            | Foul::TooSoon { .. }
            | Foul::OthersTurn { .. }
    )
}
