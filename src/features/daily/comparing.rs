//! `Compare`: how everyone played a day's daily, for those whom it can no longer help.

use super::{
    calendar::heading,
    playing::DAILY,
    store::{Averages, DailyKey, Finisher, Judged},
};
use crate::{
    engine::Ticket,
    features::{
        play::{Column, boards_on_a_page, side_by_side},
        prelude::*,
    },
    rules::{clue::Clue, variant::Rules},
    solver,
    store::{JobSpec, Timing, aside, job},
};

/// A page that is given replaces the one that the button is on. Pages count from 0.
pub const COMPARE_DAY: ButtonSpec<(Date, Option<usize>)> =
    button("compare-day:{}", "button-compare");

/// A day can have thousands of boards, so each is judged when it ends, and not when someone asks.
pub const JUDGE: JobSpec<GameId> = job("judge-daily", Timing::Bulk);

pub fn register(catalog: &mut Catalog) {
    catalog
        .button(COMPARE_DAY, |(day, page)| reading(async move |ctx| compare(ctx, day, page).await));
    catalog.job(JUDGE, async |app, game| {
        let board = finished_board(&mut app.read().await?, game).await?;
        let judged = aside(move || board.and_then(|(rules, clues)| judge(rules, &clues))).await?;
        app.write(async move |_, tx| {
            tx.save_judged(game, judged).await?;
            tx.complete(JUDGE.of(game)).await
        })
        .await
    });
}

async fn finished_board(db: &mut Reader, game: GameId) -> Result<Option<(Rules, Vec<Clue>)>> {
    let Some(StoredGame { game, .. }) = db.game(game).await?.filter(|it| it.game.is_over()) else {
        return Ok(None);
    };
    let clues = game.boards().iter().flat_map(|it| &it.guesses).map(|it| (it.code, it.score));
    Ok(Some((game.setup().rules, clues.collect())))
}

fn judge(rules: Rules, clues: &[Clue]) -> Option<Judged> {
    let judgements = solver::review(rules, clues);
    Some(Judged { skill: solver::mean_skill(&judgements)?, luck: solver::mean_luck(&judgements)? })
}

async fn compare(ctx: ReadContext<'_>, day: Date, asked: Option<usize>) -> Handled {
    ctx.require_company()?;
    let ticket = ctx.ticket()?;
    require_out_of_play(ctx, DailyKey { realm: ctx.realm(), player: ctx.caller(), day }).await?;
    let comparison = read_page(ctx, &ticket, day, asked.unwrap_or_default()).await?;
    let placement =
        if asked.is_some() { Placement::InPlace(Visibility::Private) } else { Placement::PRIVATE };
    Ok(Reply::to_caller(move |words| match &comparison {
        Some(comparison) => screen(words, comparison).placed(placement),
        None => Screen::private(lines([heading(words, day), say!(words, "daily-results-none")])),
    }))
}

async fn require_out_of_play(ctx: ReadContext<'_>, key: DailyKey) -> Handled<()> {
    let not_yet = || refusal!("refused-compare-daily").offering([DAILY.into()]);
    if ctx.read().await?.has_finished_daily(key).await? {
        return Ok(());
    }
    ctx.transact(async move |ctx, tx| {
        if tx.daily_of(key).await?.is_some() || key.day >= ctx.settings.zone.day_of(ctx.now) {
            return Err(not_yet().into());
        }
        // A change of time zone could make that day today again.
        Ok(tx.bar_try(key).await?)
    })
    .await
}

struct Comparison {
    day: Date,
    rules: Rules,
    averages: Averages,
    page: usize,
    boards: Vec<(Finisher, Column)>,
}

async fn read_page(
    ctx: ReadContext<'_>,
    ticket: &Ticket<'_>,
    day: Date,
    page: usize,
) -> Handled<Option<Comparison>> {
    let mut reader = ticket.read().await?;
    let Some(own_or_any) = reader.finishers(ctx.realm(), day, ctx.caller(), 0..1).await?.pop()
    else {
        return Ok(None);
    };
    let Some((rules, _)) = finished_board(&mut reader, own_or_any.game).await? else {
        return Ok(None);
    };
    let (size, count) =
        (boards_on_a_page(rules.shape), reader.averages(ctx.realm(), day).await?.players);
    let (page, mut read) = (page.min(count.saturating_sub(1) / size), vec![]);
    for finisher in
        reader.finishers(ctx.realm(), day, ctx.caller(), page * size..(page + 1) * size).await?
    {
        read.extend(
            finished_board(&mut reader, finisher.game).await?.map(|(_, clues)| (finisher, clues)),
        );
    }
    drop(reader);
    let mut boards = vec![];
    for (mut finisher, clues) in read {
        let column = Column(
            clues
                .iter()
                .map(|&(code, score)| (finisher.shows_guesses.then_some(code), score))
                .collect(),
        );
        // Whoever has only just finished is ahead of the job.
        if finisher.shows_guesses && finisher.judged.is_none() {
            let (game, judged) =
                (finisher.game, ticket.search(move || judge(rules, &clues)).await?);
            ctx.app.write(async move |_, tx| tx.save_judged(game, judged).await).await?;
            finisher.judged = judged;
        }
        boards.push((finisher, column));
    }
    Name::tell_apart(boards.iter_mut().map(|it| &mut it.0.name));
    let averages = ticket.read().await?.averages(ctx.realm(), day).await?;
    Ok(Some(Comparison { day, rules, averages, page, boards }))
}

fn screen(words: Words, Comparison { day, rules, averages, page, boards }: &Comparison) -> Screen {
    let (words, size) = (words.under(rules.preset), boards_on_a_page(rules.shape));
    let figures = |judged: Option<Judged>| {
        judged
            .map(|it| say!(words, "compare-figures", skill = it.skill, luck = it.luck))
            .unwrap_or_default()
    };
    let first = page * size + 1;
    let names = (first..).zip(boards).map(|(number, (finisher, _))| {
        let result = match finisher.guesses {
            Some(count) => say!(words, "guesses", count = count),
            None => say!(words, "race-unsolved"),
        };
        join(
            [
                format!("**#{number}** {}", words.name(Some(&finisher.name))),
                result,
                figures(finisher.judged),
            ],
            " · ",
        )
    });
    let average = averages.guesses.filter(|_| averages.players > 1).map(|guesses| {
        let all = say!(
            words,
            "compare-average",
            players = averages.players,
            guesses = format!("{guesses:.1}")
        );
        join([all, figures(averages.judged)], " · ")
    });
    let columns = Vec::from_iter(boards.iter().map(|it| it.1.clone()));
    let hidden =
        boards.iter().any(|it| !it.0.shows_guesses).then(|| say!(words, "compare-scores-only"));
    let body = paragraphs([
        lines([heading(words, *day), lines(names), average.unwrap_or_default()]),
        lines([side_by_side(words, rules.shape, first, &columns), hidden.unwrap_or_default()]),
    ]);
    let key = averages.judged.map(|_| say!(words, "review-key"));
    let has_more = first + size <= averages.players;
    Screen {
        footer: lines([words.legend(), key.unwrap_or_default()]),
        ..Screen::titled(say!(words, "compare-title"), body)
    }
    .with_row(words.page_keys(|page| COMPARE_DAY.of((*day, Some(page))), *page, has_more))
}
