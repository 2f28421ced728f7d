//! Games.

mod decoding;
mod loading;
mod own_boards;
mod saving;

pub use loading::Extent;
pub use own_boards::OwnBoard;

use crate::{
    community::{Place, language::Language, text::Name},
    rules::{
        game::{BoardNo, Game, SeatNo},
        ids::{GameId, MessageId},
    },
};

/// What is needed to speak of a game or a contest with no caller, as it was when that began.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub language: Language,
    /// If not, it can only reply there.
    pub bot_is_there: bool,
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    pub place: Place,
    pub origin: Origin,
    pub game: Game,
    /// The name of each seat's occupant, if a person.
    pub names: Vec<Option<Name>>,
    /// Its public message.
    pub message: Option<MessageId>,
    /// Set if `game` is only one player's part.
    part: Option<Part>,
}

/// A part numbers its seats and boards from 0, as any game does. These are their stored numbers.
#[derive(Clone, Debug)]
struct Part {
    seats: Numbering,
    boards: Numbering,
}

#[derive(Clone, Debug)]
struct Numbering {
    loaded: Vec<usize>,
    /// The first that nobody has.
    next: usize,
}

impl Numbering {
    fn stored(&self, local: usize) -> usize {
        self.loaded.get(local).copied().unwrap_or_else(|| self.next + local - self.loaded.len())
    }
}

impl StoredGame {
    pub fn is_whole(&self) -> bool {
        self.part.is_none()
    }

    fn stored_seat(&self, seat: SeatNo) -> usize {
        self.part.as_ref().map_or(seat.0, |part| part.seats.stored(seat.0))
    }

    fn stored_board(&self, board: BoardNo) -> usize {
        self.part.as_ref().map_or(board.0, |part| part.boards.stored(board.0))
    }
}
