//! Giving reviews.

use super::review_view::review_screen;
use crate::{
    features::{
        play::{Found, Purpose, REVIEW, find_board, games_as_stored, last_game, reachable},
        prelude::*,
    },
    solver,
};

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull review", &[], |_| Ok(reading(async |ctx| review(ctx, None).await)));
    catalog.button(REVIEW, |game| reading(async move |ctx| review(ctx, Some(game)).await));
}

/// `game` is the one whose button was pressed. Without one, it is the private board that the
/// caller is on, or else the channel's last game.
async fn review(ctx: ReadContext<'_>, game: Option<GameId>) -> Handled {
    let (ticket, nothing) = (ctx.ticket()?, || refusal!("refused-nothing-to-review"));
    let mut reader = ticket.read().await?;
    let stored = match game {
        Some(game) => reachable(*ctx, reader.game(game).await?)?,
        None => {
            let games = games_as_stored(*ctx, &mut reader).await?.for_review(ctx.caller());
            match find_board(*ctx, Purpose::Review, games) {
                Found::Private(stored) | Found::Channel(stored) => stored,
                _ => last_game(*ctx, &mut reader).await?.ok_or_else(nothing)?,
            }
        }
    };
    let report = ctx.private_report(&mut reader, &stored).await?;
    drop(reader);
    let (setup, clues) =
        (report.sight.setup, Vec::from_iter(report.sight.boards.iter().map(SeenBoard::clues)));
    if !stored.game.is_open_to_review_by(ctx.caller())
        || setup.mode.puzzle().is_some()
        || clues.iter().all(Vec::is_empty)
    {
        return Err(nothing().into());
    }
    let judge =
        move || Vec::from_iter(clues.iter().map(|clues| solver::review(setup.rules, clues)));
    let boards = ticket.search(judge).await?;
    Ok(Reply::on_game(report, move |view| review_screen(view, &boards)))
}
