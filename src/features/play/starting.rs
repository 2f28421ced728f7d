//! What starting a game of any mode takes.

use super::{
    applying::in_a_server_add,
    buttons::CHANNELS_BOARD,
    current::{channel_game, note_move},
    options::GameOptions,
};
use crate::{
    engine::{
        messages::{Ping, Shift},
        open_game,
        screens::{PLAY_ALONE, Voices},
        shift_of,
    },
    features::prelude::*,
    rules::{
        game::{Effect, Home, Setup},
        limits::Minutes,
        variant::{Clash, Keeper},
    },
};

pub async fn start_one_board(
    ctx: Context<'_>,
    tx: &mut Tx,
    mode: Mode,
    options: GameOptions,
) -> Handled {
    if mode.facts().holds_channel() {
        claim_channel(ctx, tx).await?;
    }
    let setup = game_setup(ctx, mode, options)?;
    let secret = ctx.referee.secrets().draw(setup.rules.shape);
    start_game(ctx, tx, Game::with_secret(setup, ctx.caller(), secret, ctx.now)).await
}

pub fn game_setup(ctx: Context<'_>, mode: Mode, options: GameOptions) -> Result<Setup, Refusal> {
    let rules = options.variant.rules(ctx.settings.rules).map_err(Refusal::Clash)?;
    if rules.keeper == Keeper::Even && !mode.facts().has_entrants {
        return Err(Refusal::Clash(Clash::EvenWithoutRace));
    }
    within_time_limit(ctx, Setup::new(mode, rules, options.minutes, ctx.realm().venue()))
}

/// A time that the starter did not choose is cut down, and not refused.
pub fn within_time_limit(ctx: Context<'_>, setup: Setup) -> Result<Setup, Refusal> {
    let is_limited = setup.mode.facts().holds_channel() && !ctx.request.authority.moderates;
    let most = MAX_MINUTES.get(ctx.settings);
    if !is_limited || setup.minutes <= most {
        Ok(setup)
    } else if setup.is_timed {
        Err(refusal!("refused-too-long", most = most.get()))
    } else {
        Ok(Setup { minutes: most, ..setup })
    }
}

pub fn require_public_voice(ctx: Context<'_>) -> Handled<()> {
    ctx.require_allowed_channel()?;
    if ctx.request.reach.can_reply_publicly {
        Ok(())
    } else {
        Err(refusal!("refused-replies-hidden").offering([PLAY_ALONE.into()]).into())
    }
}

pub async fn claim_channel(ctx: Context<'_>, tx: &mut Tx) -> Handled<()> {
    require_public_voice(ctx)?;
    let Some(stored) = channel_game(ctx, tx).await?.filter(|it| !it.game.is_over()) else {
        return Ok(());
    };
    let refusal = match stored.game.admits_typing(ctx.caller()) {
        Ok(()) | Err(Foul::TEAMS_NOT_READY) => refusal!("refused-channel-busy"),
        Err(_) => refusal!("refused-channel-taken"),
    };
    let refused = refusal.offering([CHANNELS_BOARD, PLAY_ALONE].map(Button::from));
    Err(in_a_server_add(ctx, refused, "advice-other-channel").into())
}

pub async fn start_game(ctx: Context<'_>, tx: &mut Tx, opened: (Game, Vec<Effect>)) -> Handled {
    let stored = store_game(ctx, tx, opened, &[]).await?;
    started(ctx, tx, &stored, None).await
}

pub async fn started(
    ctx: Context<'_>,
    db: &mut Reader,
    stored: &StoredGame,
    ping: Option<PlayerId>,
) -> Handled {
    let plan =
        ctx.plan(Shift { ping: ping.map(Ping::One), ..shift_of(&stored.game, &[]) }, Intent::Start);
    let reply = Reply::board(ctx.report(db, stored, plan).await?);
    // In a guest chat the bot can never post, and endings show all the same.
    let could_be_mended = matches!(ctx.realm(), Realm::Server(_)) && stored.origin.bot_is_there;
    let is_muted =
        could_be_mended && plan.reply == Placement::PUBLIC && !ctx.request.reach.can_post();
    Ok(if is_muted { reply.retouched(warn_of_no_posts) } else { reply })
}

pub async fn store_game(
    ctx: Context<'_>,
    tx: &mut Tx,
    opened: (Game, Vec<Effect>),
    others: &[Member],
) -> Handled<StoredGame> {
    let people: Vec<_> = [&ctx.request.caller].into_iter().chain(others).cloned().collect();
    let stored = open_game(tx, ctx.request.place, ctx.origin(), opened, &people).await?;
    ctx.note_thread(tx).await?;
    // Whoever posts a game's message is not on a board of it until they join in.
    if stored.game.setup().mode.facts().home != Home::Message {
        note_move(ctx, tx, &stored).await?;
    }
    Ok(stored)
}

fn warn_of_no_posts(to: Voices<'_>, screen: Screen) -> Screen {
    Screen { body: paragraphs([screen.body.clone(), say!(to.room, "board-cannot-post")]), ..screen }
}

const LONGEST: Minutes = Minutes::of::<{ *Minutes::RANGE.end() }>();

/// A game may hold a channel for at most this long, unless a moderator starts it.
pub static MAX_MINUTES: Setting<Minutes> = Setting {
    option: option("max-minutes", "option-max-minutes", Kind::Number(Minutes::RANGE)),
    default: LONGEST,
    say: |words, most| {
        (most < LONGEST).then(|| say!(words, "settings-max-minutes", minutes = most.get()))
    },
};
