//! Storing a new game. It needs no caller, so that a timer can open one too.

use crate::{
    community::{Member, Place},
    rules::game::{Event, Game},
    store::{Origin, Result, StoredGame, Tx},
};

/// `people` are whoever the game has seated.
pub async fn open_game(
    tx: &mut Tx,
    place: Place,
    origin: Origin,
    (game, events): (Game, Vec<Event>),
    people: &[&Member],
) -> Result<StoredGame> {
    let name_of = |player| Some(people.iter().find(|it| Some(it.id) == player)?.name.clone());
    let names = game.seats().iter().map(|seat| name_of(seat.player())).collect();
    tx.create_game(place, origin, (game, events), names).await
}
