//! Everyone's boards side by side, a few to a page.

use super::{buttons::COMPARE, finding::reachable};
use crate::{
    features::prelude::*,
    rules::{Code, Score, Shape, game::Entrant},
};

/// A code block that is wider than this wraps on a phone.
const WIDTH: usize = 36;
/// A column holds a code, a space, a score such as `1/2`, and a space.
const BESIDE_A_CODE: usize = 5;
/// This score is explained under the table.
const EXAMPLE: Score = Score { exact: 1, misplaced: 2 };

pub fn register(catalog: &mut Catalog) {
    catalog
        .button(COMPARE, |(game, page)| reading(async move |ctx| compare(ctx, game, page).await));
}

async fn compare(ctx: ReadContext<'_>, game: GameId, page: Option<usize>) -> Handled {
    let mut reader = ctx.read().await?;
    let stored = reachable(*ctx, reader.game(game).await?)?;
    let sight = stored.game.comparison(ctx.caller())?;
    let plan = page.map(|_| ctx.plan_for(&stored, Intent::Switch)).unwrap_or_default();
    let report = ctx.referee.report(&mut reader, &stored, sight, plan).await?;
    Ok(Reply::on_game(report, move |view| view.comparison(page.unwrap_or_default())))
}

impl GameView<'_> {
    fn comparison(self, page: usize) -> Screen {
        let (words, sight) = (self.words, &self.report.sight);
        let shape = sight.setup.rules.shape;
        let boards_of = |entrant: &Entrant| {
            let (seat, side) = (entrant.seat, Some(sight.seats[entrant.seat.0].side));
            sight
                .boards
                .iter()
                .filter(move |board| board.owner == side)
                .map(move |board| (seat, board))
        };
        let columns = Vec::from_iter(sight.entrants.iter().flat_map(boards_of));
        let pages = Vec::from_iter(columns.chunks(boards_on_a_page(shape)));
        let page = page.min(pages.len().saturating_sub(1));
        let shown = pages.get(page).copied().unwrap_or_default();

        let names = (1..).zip(shown).map(|(number, &(seat, board))| {
            let result = match board.secret {
                _ if board.is_solved() => say!(words, "guesses", count = board.guesses.len()),
                Some(_) => say!(words, "race-unsolved"),
                None => say!(words, "race-playing"),
            };
            let hinted = sight.seats[seat.0].hinted.then(|| say!(words, "challenge-hinted"));
            let name = format!("**#{number}** {}", self.name(seat));
            join([name, result, hinted.unwrap_or_default()], " · ")
        });
        let table =
            side_by_side(words, shape, 1, &Vec::from_iter(shown.iter().map(|it| Column::of(it.1))));
        let keys = words.page_keys(
            |page| COMPARE.of((self.report.id, Some(page))),
            page,
            page + 1 < pages.len(),
        );
        Screen {
            placement: self.report.plan.reply,
            footer: words.legend(),
            ..Screen::titled(say!(words, "compare-title"), paragraphs([lines(names), table]))
        }
        .with_row(keys)
    }
}

/// One board's guesses with their scores. A guess that may not be shown is `None`.
#[derive(Clone, Debug)]
pub struct Column(pub Vec<(Option<Code>, Score)>);

impl Column {
    pub fn of(board: &SeenBoard) -> Self {
        Self(board.guesses.iter().map(|it| (Some(it.code), it.score)).collect())
    }
}

pub fn boards_on_a_page(shape: Shape) -> usize {
    WIDTH / (shape.len() + BESIDE_A_CODE)
}

/// Numbers the columns from `first`. Names stay out of the table, where they could neither be escaped
/// nor lined up.
pub fn side_by_side(words: Words, shape: Shape, first: usize, columns: &[Column]) -> String {
    let width = shape.len() + BESIDE_A_CODE;
    let row = |cells: Vec<String>| {
        join(cells.into_iter().map(|cell| format!("{cell:width$}")), "").trim_end().to_owned()
    };
    let cell = |Column(guesses): &Column, turn: usize| {
        let Some((code, Score { exact, misplaced })) = guesses.get(turn) else {
            return String::new();
        };
        let code = code.map_or_else(|| "?".repeat(shape.len()), |it| it.to_string());
        format!("{code} {exact}/{misplaced}")
    };
    let turns = 0..columns.iter().map(|it| it.0.len()).max().unwrap_or_default();
    let heading = row((first..).take(columns.len()).map(|number| format!("#{number}")).collect());
    let rows = turns.map(|turn| row(columns.iter().map(|it| cell(it, turn)).collect()));
    let key = say!(words, "compare-key", score = words.score(EXAMPLE));
    format!("```\n{heading}\n{}\n```\n{key}", words.list(rows, ROOM))
}
