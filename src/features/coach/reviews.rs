//! Giving reviews.

use super::{mirrors::require_no_mirror, review_view::review_screen};
use crate::{
    engine::catalog::Argument,
    features::{
        play::{Found, Purpose, REVIEW, find_board, games_as_stored, last_game, reachable},
        prelude::*,
    },
    rules::{
        game::{Guess, Sight},
        variant::Keeper,
    },
    solver,
};

/// `training` answers this button.
pub const RETRY: ButtonSpec<(GameId, GuessAt)> = button("retry:{}", "button-retry-guess");

/// One guess among the boards that a player sees of a game. Both numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessAt {
    pub board: usize,
    pub turn: usize,
}

impl Argument for GuessAt {
    fn write(&self) -> String {
        (self.board, self.turn).write()
    }

    fn read(text: &str) -> Option<Self> {
        Argument::read(text).map(|(board, turn)| Self { board, turn })
    }
}

/// Lists the guesses that the viewer chose, which leaves out one that was made for them.
pub fn own_guesses(sight: &Sight) -> impl Iterator<Item = GuessAt> {
    let first = usize::from(sight.setup.rules.keeper == Keeper::Even);
    let is_own =
        |guess: &Guess| sight.seats[guess.by.0].player().map(Viewer::Player) == Some(sight.viewer);
    sight.boards.iter().enumerate().flat_map(move |(board, it)| {
        let own = it.guesses.iter().enumerate().skip(first).filter(move |it| is_own(it.1));
        own.map(move |(turn, _)| GuessAt { board, turn })
    })
}

/// Someone can review a game from where it was played, and their own games from anywhere.
pub fn reviewable(ctx: Context<'_>, game: Option<StoredGame>) -> Result<StoredGame, Refusal> {
    let stored = match game {
        Some(own) if own.game.seat_of(ctx.caller()).is_some() => own,
        other => reachable(ctx, other)?,
    };
    let (game, caller) = (&stored.game, ctx.caller());
    if game.is_open_to_review_by(caller) && game.setup().mode.clues().is_none() {
        Ok(stored)
    } else if game.goes_on_without(caller) {
        Err(refusal!("refused-review-later"))
    } else {
        Err(refusal!("refused-nothing-to-review"))
    }
}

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
        Some(game) => reader.game(game).await?,
        None => {
            let games = games_as_stored(*ctx, &mut reader).await?.for_review(ctx.caller());
            match find_board(*ctx, Purpose::Review, games) {
                Found::Private(stored) | Found::Channel(stored) => Some(stored),
                _ => Some(last_game(*ctx, &mut reader).await?.ok_or_else(nothing)?),
            }
        }
    };
    let stored = reviewable(*ctx, stored)?;
    require_no_mirror(*ctx, &mut reader, &stored.game).await?;
    let report = ctx.private_report(&mut reader, &stored).await?;
    drop(reader);
    let (setup, clues) =
        (report.sight.setup, Vec::from_iter(report.sight.boards.iter().map(SeenBoard::clues)));
    if clues.iter().all(Vec::is_empty) {
        return Err(nothing().into());
    }
    let judge =
        move || Vec::from_iter(clues.iter().map(|clues| solver::review(setup.rules, clues)));
    let boards = ticket.search(judge).await?;
    Ok(Reply::on_game(report, move |view| review_screen(view, &boards)))
}
