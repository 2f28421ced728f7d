//! Each mode's start, buttons and screens. Their rules are in `rules/game/modes`.

pub mod challenge;
mod duel;
mod entrants;
mod half_time;
mod lesson;
mod race;
mod race_view;
mod shared;
mod shared_view;
mod solo;
mod teams;
mod turns;

pub use challenge::START_CHALLENGE;
pub use duel::{BOT_DUEL, OPEN_DUEL};
pub use lesson::LEARN;
pub use race::START_RACE;
pub use shared::{START_HOSTED, START_TOGETHER};
pub use solo::START_SOLO;
pub use teams::START_TEAMS;

use super::{
    finding::button_game,
    options::{
        ATTEMPTS, COLOURS, DIGITS, HARD, LUCK, MINUTES, REPEATS, RULES, SECRET, game_options,
    },
};
use crate::{engine::screens::board::PLAY_AGAIN, features::prelude::*, rules::limits::Rounds};

/// The modes of `/cowbull start`. Each has an arm in [`start`].
const OPEN_MODES: &[&str] = &["together", "race", "solo", "teams", "challenge"];

const START: &[OptionSpec] = &[
    option("mode", "option-mode", Kind::Choice(OPEN_MODES)),
    RULES,
    DIGITS,
    REPEATS,
    ATTEMPTS,
    MINUTES,
    option("rounds", "option-rounds", Kind::Number(Rounds::RANGE)),
    COLOURS,
    HARD,
    SECRET,
    LUCK,
];

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull start", START, start);
    catalog.button(PLAY_AGAIN, |game| {
        playing(async move |ctx, tx| {
            let earlier = button_game(ctx, tx, game).await?;
            ctx.referee.mode_of(&earlier).play_again(ctx, tx, &earlier).await
        })
    });
    shared::register(catalog);
    race::register(catalog);
    solo::register(catalog);
    lesson::register(catalog);
    duel::register(catalog);
    teams::register(catalog);
    half_time::register(catalog);
    challenge::register(catalog);
}

fn start(given: Options<'_>) -> Parsed<Command> {
    let (rounds, options) = (given.number::<Rounds>("rounds")?, game_options(given)?);
    let command = match given.text("mode")?.unwrap_or("together") {
        "race" => return Ok(race::starting(options, rounds)),
        "together" => shared::starting(options),
        "solo" => solo::starting(options),
        "teams" => teams::starting(options),
        "challenge" => challenge::starting(options),
        _ => return Err(Refusal::BadChoice { option: "mode", choices: OPEN_MODES }),
    };
    if rounds.is_some_and(|it| it.get() > 1) {
        Err(refusal!("refused-rounds-need-race"))
    } else {
        Ok(command)
    }
}
