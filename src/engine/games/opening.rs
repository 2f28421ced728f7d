//! Storing a new game. It needs no caller, so that a timer can open one too.

use crate::{
    community::{Member, Place},
    engine::context::Context,
    rules::game::{Effect, Game},
    store::{Origin, Result, StoredGame, Tx},
};

impl Context<'_> {
    /// What is played in a thread counts for its channel's contests.
    pub async fn note_thread(self, tx: &mut Tx) -> Result<()> {
        let Some(parent) = self.request.parent else { return Ok(()) };
        tx.note_thread(self.request.place, parent).await
    }
}

/// `people` are whoever the game has seated.
pub async fn open_game(
    tx: &mut Tx,
    place: Place,
    origin: Origin,
    (game, effects): (Game, Vec<Effect>),
    people: &[Member],
) -> Result<StoredGame> {
    let name_of = |player| Some(people.iter().find(|it| Some(it.id) == player)?.name.clone());
    let names = game.seats().iter().map(|seat| name_of(seat.player())).collect();
    tx.create_game(place, origin, (game, effects), names).await
}
