//! Each player's notes on the board that they are playing.

use crate::{
    community::notes::{Marks, Notes},
    rules::{
        game::{Sight, Viewer},
        ids::{GameId, PlayerId},
    },
    store::{Reader, Result, Tx},
};

/// One player's board in a game. `board` counts the boards that they have finished there.
#[derive(Clone, Copy)]
pub struct NotesKey {
    pub game: GameId,
    pub player: PlayerId,
    pub board: usize,
}

impl NotesKey {
    /// Only the one viewer of a private sight has notes, and only while they have a board to play.
    pub fn of(game: GameId, sight: &Sight) -> Option<Self> {
        let Viewer::Player(player) = sight.viewer else { return None };
        sight.offers_guess.then(|| Self { game, player, board: sight.boards_done() })
    }
}

impl Reader {
    pub async fn notes(&mut self, NotesKey { game, player, board }: NotesKey) -> Result<Notes> {
        let query = "SELECT marks_out, marks_in, ideas FROM notes WHERE game = ?1 AND player = ?2 AND board = ?3";
        let (out, ticked, ideas) =
            self.first(sql!(query, game, player, board)).await?.unwrap_or_default();
        Ok(Notes { crossed_out: Marks(out), ticked_in: Marks(ticked), ideas })
    }
}

impl Tx {
    pub async fn save_notes(
        &mut self,
        NotesKey { game, player, board }: NotesKey,
        notes: &Notes,
    ) -> Result<()> {
        let replace = "REPLACE INTO notes VALUES (?, ?, ?, ?, ?, ?)";
        self.run(sql!(
            replace,
            game,
            player,
            board,
            notes.crossed_out.0,
            notes.ticked_in.0,
            notes.ideas
        ))
        .await
    }
}
