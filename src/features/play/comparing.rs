//! Everyone's boards side by side, a few to a page.

use super::{buttons::COMPARE, finding::reachable};
use crate::{
    features::prelude::*,
    rules::{Score, game::Entrant},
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
        let width = sight.setup.rules.shape.len() + BESIDE_A_CODE;
        let boards_of = |entrant: &Entrant| {
            let (seat, side) = (entrant.seat, Some(sight.seats[entrant.seat.0].side));
            sight
                .boards
                .iter()
                .filter(move |board| board.owner == side)
                .map(move |board| (seat, board))
        };
        let columns = Vec::from_iter(sight.entrants.iter().flat_map(boards_of));
        let pages = Vec::from_iter(columns.chunks(WIDTH / width));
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
        let table = self.table(&Vec::from_iter(shown.iter().map(|it| it.1)), width);
        let key = say!(words, "compare-key", score = words.score(EXAMPLE));
        let keys = words.page_keys(
            |page| COMPARE.of((self.report.id, Some(page))),
            page,
            page + 1 < pages.len(),
        );
        Screen {
            placement: self.report.plan.reply,
            footer: words.legend(),
            ..Screen::titled(
                say!(words, "compare-title"),
                paragraphs([lines(names), lines([table, key])]),
            )
        }
        .with_row(keys)
    }

    /// Names stay out of the table, where they could neither be escaped nor lined up.
    fn table(self, boards: &[&SeenBoard], width: usize) -> String {
        let row = |cells: Vec<String>| {
            join(cells.into_iter().map(|cell| format!("{cell:width$}")), "").trim_end().to_owned()
        };
        let cell = |board: &SeenBoard, turn: usize| {
            let guess = board.guesses.get(turn);
            guess
                .map(|it| format!("{} {}/{}", it.code, it.score.exact, it.score.misplaced))
                .unwrap_or_default()
        };
        let turns = 0..boards.iter().map(|board| board.guesses.len()).max().unwrap_or_default();
        let heading = row((1..=boards.len()).map(|number| format!("#{number}")).collect());
        let rows = turns.map(|turn| row(boards.iter().map(|board| cell(board, turn)).collect()));
        format!("```\n{heading}\n{}\n```", self.words.list(rows, ROOM))
    }
}
