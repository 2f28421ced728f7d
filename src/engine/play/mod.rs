//! Games of every mode: starting them, moves in them, and their endings.

mod applying;
mod bot_turns;
mod buttons;
mod challenges;
mod comparing;
mod credit;
mod current;
mod deadlines;
mod ending_notes;
mod finding;
mod handlers;
mod keypad;
mod moves;
mod notes;
mod offers;
mod opening;
mod options;
mod report;
mod settling;
mod stakes;
mod starting;
mod which_board;

pub use challenges::MOST_OPEN_CHALLENGES;
pub use credit::give_credit;
pub use current::Found;
pub use ending_notes::add_ending_note;
pub use notes::TypedNotes;
pub use offers::Offer;
pub use opening::open_game;
pub use options::{GameOptions, OpenMode, Opponent};
pub use report::{EndingNote, GameReport, Notice};
pub use stakes::{Consent, Stake};
pub use which_board::Purpose;

use super::button::{Beside, CodeForm, GameButton};
use crate::{
    community::Realm,
    rules::{
        draft::{Draft, Stroke},
        ids::GameId,
    },
};

#[derive(Clone)]
pub enum PlayChange {
    Start(OpenMode, GameOptions),
    /// Starts a solo game although another is open.
    NewSolo(GameOptions),
    Host(GameOptions),
    Duel(Opponent, GameOptions),
    Guess(String),
    /// Showing the board counts as a change, since it ends the game if that is overdue.
    Board,
    /// Shows the channel's board in the same way, even to someone who is on a private board.
    ChannelsBoard,
    Stop,
    /// Stops this game, whatever that costs.
    GiveUp(GameId),
    Learn,
    Enter(GameId, Draft),
    Press(GameButton, GameId),
    Submit(CodeForm, String),
    SaveNotes(GameId, Beside, TypedNotes),
}

#[derive(Clone, Copy)]
pub enum PlayQuestion {
    /// The caller has tapped a key of the keypad.
    Tap(GameId, Draft, Stroke),
    /// A page that is given replaces the one on which it was asked for. Pages count from 0.
    Compare(GameId, Option<usize>),
}

#[derive(Clone, Debug)]
pub enum PlayReply {
    /// One duellist's secret is in, and the other's is not.
    SecretTaken(GameReport),
    /// The keypad is shown with nothing typed yet.
    Keypad(GameReport),
    Tapped(GameReport, Draft),
    Rules(GameReport, Realm),
    /// The report holds everyone's boards, of which this page is shown.
    Comparison(GameReport, usize),
    /// The caller is on a private board, and may have meant the channel's game, which may be over.
    WhichBoard {
        own: GameId,
        channel: GameReport,
    },
}
