//! `My mistakes`: positions and puzzles from a player's own games, until each is solved.

use super::{
    exercises::{Exercise, begin},
    judging::judge_latest,
    nothing_yet,
    retrying::position_before,
    store::Mistake,
};
use crate::{engine::screens::Row, features::prelude::*, rules::game::Task};

/// This is the most that a list holds.
const MOST_LISTED: usize = 25;

pub const MISTAKES: ButtonSpec<()> = button("go:mistakes", "button-mistakes");
const PRACTISE: ButtonSpec<GameId> = button("mistake:{}", "button-practise").styled(Style::Primary);

pub fn register(catalog: &mut Catalog) {
    catalog.button(MISTAKES, |()| reading(list));
    catalog.button(PRACTISE, |game| reading(async move |ctx| practise(ctx, game).await));
}

async fn list(ctx: ReadContext<'_>) -> Handled {
    let ticket = ctx.ticket()?;
    let unjudged = judge_latest(ctx, &ticket).await?.unjudged;
    let mistakes = ticket.read().await?.mistakes(ctx.caller()).await?;
    Ok(Reply::drawn(move |to| screen(to.own, &to.settings.zone, &mistakes, unjudged)))
}

fn screen(words: Words, zone: &Zone, mistakes: &[Mistake], unjudged: usize) -> Screen {
    let waiting = if unjudged > 0 {
        say!(words, "training-unjudged", count = unjudged)
    } else {
        String::new()
    };
    let Some(newest) = mistakes.first() else {
        let empty = nothing_yet(words, "mistakes-title", "mistakes-none");
        return Screen { body: lines([empty.body.clone(), waiting]), ..empty };
    };
    let choice = |(number, it): (usize, &Mistake)| {
        Key::new(
            PRACTISE.of(it.game),
            format!("{number} · {} · {}", words.title(it.mode), zone.day_of(it.at)),
        )
    };
    let choices = (1..).zip(mistakes).take(MOST_LISTED).map(choice).collect();
    let body = lines([say!(words, "mistakes-some", count = mistakes.len()), waiting]);
    let mut screen = Screen::titled(say!(words, "mistakes-title"), body)
        .with_row([words.key(PRACTISE.of(newest.game))]);
    screen.rows.push(Row::Menu {
        choices,
        chosen: None,
        placeholder: say!(words, "mistakes-pick"),
    });
    screen
}

async fn practise(ctx: ReadContext<'_>, game: GameId) -> Handled {
    let mut reader = ctx.read().await?;
    let missed = reader.judged(ctx.caller(), vec![game]).await?.pop().and_then(|it| it.missed);
    let (Some(missed), Some(stored)) = (missed, reader.game(game).await?) else {
        return Err(refusal!("refused-mistake-mended").offering([MISTAKES.into()]).into());
    };
    drop(reader);
    let task = if stored.game.setup().mode.puzzle().is_some() {
        Task::Puzzle(game)
    } else {
        Task::Position(game)
    };
    begin(ctx, Exercise { task, position: position_before(ctx, &stored, missed).await? }).await
}
