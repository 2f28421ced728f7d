//! Starting a together game or a hosted one.

use super::shared_view::SharedBoard;
use crate::{
    engine::Costly,
    features::{
        play::{
            guessing::{secret_form, typed_code},
            options::{
                ATTEMPTS, COLOURS, DIGITS, GameOptions, MINUTES, Picks, REPEATS, RULES,
                game_options,
            },
            starting::{claim_channel, game_setup, start_game, start_one_board},
        },
        prelude::*,
    },
};

pub const START_TOGETHER: ButtonSpec<Picks> = button("start:together:{}", "button-start-together");
pub const START_HOSTED: ButtonSpec<Picks> = button("start:host:{}", "button-start-host");
const HOST_AGAIN: ButtonSpec<GameOptions> =
    button("host:{}", "button-secret").styled(Style::Primary);

/// The game starts only once its secret is in, so a dismissed form blocks no channel.
const HOST_FORM: Id<GameOptions> = id("host:{}");

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Together, &Together);
    catalog.button(START_TOGETHER, |picks| starting(picks.into()));

    catalog.mode(ModeKind::Hosted, &Hosted);
    let options = &[RULES, DIGITS, REPEATS, ATTEMPTS, MINUTES, COLOURS];
    catalog.command("cowbull host", options, |given| game_options(given).map(hosting));
    catalog.button(START_HOSTED, |picks| hosting(picks.into()));
    catalog.button(HOST_AGAIN, hosting);
    catalog.form(HOST_FORM, |options, given| {
        let typed = typed_code(given)?;
        Ok(playing(async move |ctx, tx| host_with(ctx, tx, options, &typed).await))
    });
}

pub fn starting(options: GameOptions) -> Command {
    playing(async move |ctx, tx| start_one_board(ctx, tx, Mode::Together, options).await)
}

fn hosting(options: GameOptions) -> Command {
    playing(async move |ctx, tx| ask_for_secret(ctx, tx, options).await)
}

async fn ask_for_secret(ctx: Context<'_>, tx: &mut Tx, options: GameOptions) -> Handled {
    ctx.require_company()?;
    claim_channel(ctx, tx).await?;
    // The form keeps the rules that it showed, even if the server's default changes meanwhile.
    let rules = game_setup(ctx, Mode::Hosted, options)?.rules;
    let options = GameOptions { variant: rules.into(), ..options };
    Ok(Reply::to_caller(move |words| secret_form(words, HOST_FORM.of(options), rules.shape)))
}

async fn host_with(ctx: Context<'_>, tx: &mut Tx, options: GameOptions, typed: &str) -> Handled {
    claim_channel(ctx, tx).await?;
    let setup = game_setup(ctx, Mode::Hosted, options)?;
    let refuse = |error| {
        Refusal::Foul(Foul::BadSecret(error)).under(Some(setup.rules), [HOST_AGAIN.of(options)])
    };
    let secret = setup.rules.shape.read_secret(typed).map_err(refuse)?;
    start_game(ctx, tx, Game::with_secret(setup, ctx.caller(), secret, ctx.now)).await
}

struct Together;

#[async_trait]
impl ModeHandler for Together {
    async fn view(&self, db: &mut Reader, viewing: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        SharedBoard::of(db, viewing).await
    }

    async fn play_again(&self, ctx: Context<'_>, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        start_one_board(ctx, tx, Mode::Together, GameOptions::of(earlier)).await
    }

    async fn warning(
        &self,
        _: &mut Reader,
        stored: &StoredGame,
        _: PlayerId,
        costly: Costly,
    ) -> Result<Option<Phrase>> {
        Ok((costly == Costly::Hint && stored.game.unranked().is_none())
            .then(|| phrase!("confirm-hint")))
    }
}

struct Hosted;

#[async_trait]
impl ModeHandler for Hosted {
    async fn view(&self, db: &mut Reader, viewing: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        SharedBoard::of(db, viewing).await
    }

    async fn play_again(&self, ctx: Context<'_>, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        ask_for_secret(ctx, tx, GameOptions::of(earlier)).await
    }
}
