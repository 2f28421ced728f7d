//! Starting a race.

use super::race_view::RaceView;
use crate::{
    features::{
        play::{
            ending::Ending,
            options::{GameOptions, Picks},
            starting::{claim_channel, game_setup, start_game},
        },
        prelude::*,
    },
    rules::limits::Rounds,
};

pub const START_RACE: ButtonSpec<Picks> = button("start:race:{}", "button-start-race");

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Race, &Race);
    catalog.button(START_RACE, |picks| {
        let mut options = GameOptions::from(picks);
        options.variant.keeper = picks.keeper.unwrap_or_default();
        starting(options, picks.rounds)
    });
}

pub fn starting(options: GameOptions, rounds: Option<Rounds>) -> Command {
    let mode = Mode::Race { rounds: rounds.unwrap_or(Rounds::of::<1>()) };
    playing(async move |ctx, tx| start_race(ctx, tx, mode, options).await)
}

async fn start_race(ctx: Context<'_>, tx: &mut Tx, mode: Mode, options: GameOptions) -> Handled {
    claim_channel(ctx, tx).await?;
    let (setup, luck) = (game_setup(ctx, mode, options)?, ctx.referee.secrets().luck());
    start_game(ctx, tx, Game::race(setup, ctx.caller(), luck, ctx.now)).await
}

struct Race;

#[async_trait]
impl ModeHandler for Race {
    async fn view(&self, db: &mut Reader, viewing: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        Ok(Arc::new(RaceView(Ending::of(db, viewing).await?)))
    }

    async fn play_again(&self, ctx: Context<'_>, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        start_race(ctx, tx, earlier.game.setup().mode, GameOptions::of(earlier)).await
    }
}
