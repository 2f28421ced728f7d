//! Guessing, by `/guess` or in a form.

use super::{
    applying::{apply, is_worth_keeping, make_move, or_explain, require_first_go},
    buttons::{GUESS, JOIN},
    current::{Found, find_board, games_in_play, note_move, spot},
    finding::{button_game, live_button_game},
    offers::{ask_which_board, no_game_for_guess},
    which_board::Purpose,
};
use crate::{
    engine::{
        Face, GameReport, HandlerError, Pacing,
        screens::{
            Field, Input, Prompt,
            board::{rows_so_far, shown_notes},
        },
    },
    features::prelude::*,
    rules::{Shape, game::Action, limits::MAX_TYPED_CHARS},
};

/// The option is text, since a number would lose its leading zero.
pub const NUMBER: OptionSpec =
    option("number", "option-number", Kind::Text { max_chars: MAX_TYPED_CHARS });

const GUESS_FORM: Id<GameId> = id("guess:{}");

/// If set, nobody may guess twice in a row while others are playing.
static TURNS: Setting<bool> = Setting {
    option: option("turns", "option-turns", Kind::Flag),
    default: false,
    say: |words, is_on| {
        Some(say!(words, if is_on { "settings-turns-on" } else { "settings-turns-off" }))
    },
};

pub fn register(catalog: &mut Catalog) {
    catalog.setting(&TURNS);
    catalog.command("guess", const { &[NUMBER.required()] }, |given| {
        let typed = given.required("number", Options::text)?.to_owned();
        Ok(playing(async move |ctx, tx| guess(ctx, tx, &typed).await))
    });
    catalog.button(GUESS, |game| {
        playing(async move |ctx, tx| {
            let stored = game_to_guess_in(ctx, tx, game).await?;
            let refused = tx.refused_guess(spot(ctx), game).await?;
            guess_form(ctx, tx, &stored, refused).await
        })
    });
    catalog.form(GUESS_FORM, |game, given| {
        let typed = typed_code(given)?;
        Ok(playing(async move |ctx, tx| {
            let stored = &mut button_game(ctx, tx, game).await?;
            guess_on(ctx, tx, stored, &typed).await
        }))
    });
    catalog.button(JOIN, |game| {
        playing(async move |ctx, tx| {
            let stored = &mut live_button_game(ctx, tx, game).await?;
            join_game(ctx, tx, stored).await
        })
    });
}

/// Handles `/guess`, which names no game.
async fn guess(ctx: Context<'_>, tx: &mut Tx, typed: &str) -> Handled {
    let games = games_in_play(ctx, tx).await?.for_guess(typed);
    let purpose =
        if games.is_repeat(ctx.caller(), typed) { Purpose::RepeatedGuess } else { Purpose::Move };
    match find_board(ctx, purpose, games) {
        Found::Private(mut stored) | Found::Channel(mut stored) => {
            guess_on(ctx, tx, &mut stored, typed).await
        }
        Found::Either { own, other } => ask_which_board(ctx, tx, typed, own.id, &other).await,
        Found::Nothing => Err(no_game_for_guess(ctx, tx, typed).await?.into()),
    }
}

pub async fn guess_on(
    ctx: Context<'_>,
    tx: &mut Tx,
    stored: &mut StoredGame,
    typed: &str,
) -> Handled {
    guess_through(ctx, tx, stored, typed, Intent::Move, |view| view.board()).await
}

/// A guess that is worth sending again, or mending, is kept for the form.
pub async fn guess_through(
    ctx: Context<'_>,
    tx: &mut Tx,
    stored: &mut StoredGame,
    typed: &str,
    intent: Intent,
    face: Face,
) -> Handled {
    let is_dealt = stored.game.awaits_joining(ctx.caller());
    let played = try_guess(ctx, tx, stored, typed, intent).await;
    if let Err(HandlerError::Refused(refused)) = &played
        && let Some(&Refusal::Foul(foul)) = refused.refusal()
        && is_worth_keeping(foul)
    {
        note_move(ctx, tx, stored).await?;
        tx.keep_refused_guess(spot(ctx), stored.id, typed, ctx.now).await?;
    }
    let reply = Reply::faced(played?.into(), face);
    if !is_dealt {
        return Ok(reply);
    }
    // Under even luck a board opens with a dealt guess.
    Ok(reply.headed_by(match stored.game.setup().rules.shape.read(typed) {
        Ok(guess) => phrase!("notice-guess-not-used", guess = code(guess)),
        Err(_) => phrase!("notice-text-not-used"),
    }))
}

async fn try_guess(
    ctx: Context<'_>,
    tx: &mut Tx,
    stored: &mut StoredGame,
    typed: &str,
    intent: Intent,
) -> Handled<GameReport> {
    let player = ctx.caller();
    for feature in ctx.referee.catalog.features.iter().filter(|_| ctx.has_restrictions) {
        feature.check_guess(ctx, tx, stored).await?;
    }
    if TURNS.get(ctx.settings) && ctx.pacing == Pacing::Enforced {
        or_explain(ctx, tx, stored, stored.game.keeps_turns(player, ctx.now)).await?;
    }
    require_first_go(ctx, tx, stored).await?;
    ctx.referee.mode_of(stored).before_guess(ctx, tx).await?;
    make_move(ctx, tx, stored, Action::Guess { player, typed }, intent).await
}

pub async fn join_game(ctx: Context<'_>, tx: &mut Tx, stored: &mut StoredGame) -> Handled {
    require_first_go(ctx, tx, stored).await?;
    make_move(ctx, tx, stored, Action::Join(ctx.caller()), Intent::Move).await.map(Reply::board)
}

/// Deals the caller's opener if they need one, so that nobody has to guess before seeing it.
pub async fn game_to_guess_in(ctx: Context<'_>, tx: &mut Tx, game: GameId) -> Handled<StoredGame> {
    let mut stored = live_button_game(ctx, tx, game).await?;
    if stored.game.awaits_joining(ctx.caller()) {
        require_first_go(ctx, tx, &stored).await?;
        apply(ctx, tx, &mut stored, Action::Join(ctx.caller()), Intent::Aside).await?;
        if !stored.game.setup().mode.facts().holds_channel() {
            note_move(ctx, tx, &stored).await?;
        }
    }
    Ok(stored)
}

/// The field holds `typed` at first.
pub async fn guess_form(
    ctx: Context<'_>,
    tx: &mut Tx,
    stored: &StoredGame,
    typed: Option<String>,
) -> Handled {
    or_explain(ctx, tx, stored, stored.game.admits_guess(ctx.caller())).await?;
    require_first_go(ctx, tx, stored).await?;
    Ok(Reply::on_game(
        ctx.private_report(tx, stored).await?,
        move |view @ GameView { words, report }| {
            let shape = report.sight.setup.rules.shape;
            let field = code_field(words, say!(words, "form-guess-label"), shape, typed.clone());
            Prompt {
                id: GUESS_FORM.of(report.id),
                is_secret: false,
                title: say!(words, "form-guess"),
                intro: paragraphs([
                    rows_so_far(words, &report.sight.open_clues()),
                    view.untried_letters(),
                    shown_notes(words, shape, &report.notes),
                ]),
                fields: vec![field],
            }
        },
    ))
}

pub fn secret_form(words: Words, id: String, shape: Shape) -> Prompt {
    let fields = vec![code_field(words, say!(words, "form-secret-label"), shape, None)];
    Prompt { id, is_secret: true, title: say!(words, "form-secret"), intro: String::new(), fields }
}

fn code_field(words: Words, label: String, shape: Shape, typed: Option<String>) -> Field {
    let input = Input::Text { typed, max_chars: MAX_TYPED_CHARS };
    Field { name: "code", label, hint: words.shape(shape), is_required: true, input }
}

pub fn typed_code(given: Options<'_>) -> Parsed<String> {
    Ok(given.text("code")?.ok_or(Refusal::OldButton)?.into())
}
