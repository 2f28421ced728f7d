//! The explanation of a puzzle, a step at a time or all at once.

use super::{
    board::{EXPLAIN, Unfolded},
    dealing::ask_before_giving_up,
    rating::puzzler_on,
    store::Puzzler,
};
use crate::{
    engine::{
        GameReport,
        screens::{MAX_BODY, Rows, board::numbered_rows, markdown::length},
    },
    features::{
        coach::Reasoning,
        play::{button_game, give_up},
        prelude::*,
    },
    solver::{deduction::Step, puzzle},
};

const CONFIRM_EXPLAIN: ButtonSpec<GameId> = confirmation("confirm-explain:{}");

pub fn register(catalog: &mut Catalog) {
    catalog.button(EXPLAIN, |(game, unfolded)| {
        reading(async move |ctx| {
            ask_before_giving_up(ctx, game, CONFIRM_EXPLAIN).await?;
            explain(ctx, game, unfolded.unwrap_or(Unfolded::Step(0))).await
        })
    });
    catalog.button(CONFIRM_EXPLAIN, |game| {
        reading(async move |ctx| explain(ctx, game, Unfolded::Step(0)).await)
    });
}

async fn explain(ctx: ReadContext<'_>, game: GameId, unfolded: Unfolded) -> Handled {
    let ticket = ctx.ticket()?;
    let (report, puzzler) = ctx.transact(async move |ctx, tx| close(ctx, tx, game).await).await?;
    let (shape, clues) =
        (report.sight.setup.rules.shape, report.sight.clues_of(&report.sight.boards[0]));
    let steps =
        ticket.search(move || puzzle::explain(shape, &clues)).await?.ok_or(Refusal::Internal)?;
    Ok(Reply::on_game(report, move |view| explanation(view, &steps, unfolded, puzzler)))
}

async fn close(
    ctx: Context<'_>,
    tx: &mut Tx,
    game: GameId,
) -> Handled<(GameReport, Option<Puzzler>)> {
    let stored = &mut button_game(ctx, tx, game).await?;
    stored.game.setup().mode.clues().ok_or(Refusal::UnknownGame)?;
    if !stored.game.is_over() {
        give_up(ctx, tx, stored).await?;
    }
    Ok((ctx.switched_report(tx, stored).await?, puzzler_on(tx, stored).await?))
}

fn explanation(
    view @ GameView { words, report }: GameView<'_>,
    steps: &[Step],
    unfolded: Unfolded,
    puzzler: Option<Puzzler>,
) -> Screen {
    let (sight, count) = (&report.sight, steps.len());
    let clues = &sight.clues_of(&sight.boards[0]);
    let reasoning = Reasoning { words, shape: sight.setup.rules.shape, clues, rows: Rows::Clues };
    let step = |number: usize| {
        let heading = say!(words, "step-heading", number = number + 1, count = count);
        format!("{heading} · {}", reasoning.step(&steps[number]))
    };
    let summed_up = |number| lines([step(number), reasoning.so_far(&steps[..=number])]);
    let (told, next) = match unfolded {
        Unfolded::Step(number) if number < count => {
            (vec![summed_up(number)], Some(number + 1).filter(|&it| it < count))
        }
        _ => ((0..count).map(summed_up).collect(), None),
    };
    // The secret would spoil the steps that are still to come.
    let closing = lines([
        if next.is_none() { view.secret(&sight.boards[0]) } else { String::new() },
        puzzler.map(|it| it.stakes(words, true)).unwrap_or_default(),
    ]);
    let opening = lines(numbered_rows(words, clues));
    let room = MAX_BODY - length(&opening) - length(&closing) - 100;
    // The steps of a long explanation come before its summaries.
    let told = if length(&told.join("\n\n")) > room && told.len() > 1 {
        (0..count).map(step).collect()
    } else {
        told
    };
    let told = words.list(told.into_iter().map(|it| it + "\n"), room);
    let unfold = |part, label| EXPLAIN.of((report.id, Some(part))).labelled(label);
    let buttons = [
        next.map(|step| unfold(Unfolded::Step(step), "button-next-step")),
        (unfolded != Unfolded::All).then(|| unfold(Unfolded::All, "button-show-all")),
        report.mode.too_late(report.id).1,
    ];
    Screen { body: paragraphs([opening, told.trim_end().into(), closing]), ..view.frame() }
        .with_row(words.keys(buttons.into_iter().flatten()))
}
