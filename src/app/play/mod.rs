//! Games of every mode: starting them, moves in them, and their endings.

mod bot_turns;
mod deadlines;
mod moves;
mod opening;
mod report;
mod settling;
mod starting;

pub(super) use opening::open_game;
pub(super) use report::add_aftermath;
pub use report::{Aftermath, GameReport, Occasion};
pub(super) use settling::Told;

use super::{Call, Form, GameButton, Handled};
use crate::{
    community::Member,
    rules::{
        game::Level,
        ids::GameId,
        limits::{Minutes, Rounds},
        variant::Variant,
    },
    store::Tx,
};

#[derive(Clone)]
pub enum PlayChange {
    Start(OpenMode, GameOptions),
    Host(GameOptions),
    Duel(Opponent, GameOptions),
    Guess(String),
    /// A change, since it ends the game if that is overdue.
    Board,
    Stop,
    Press(GameButton, GameId),
    Submit(Form, String),
}

/// The modes that anyone in the channel can join, with secrets drawn by the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenMode {
    Together,
    Race(Rounds),
}

/// The options of a game that has yet to start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub variant: Variant,
    pub minutes: Option<Minutes>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person(Member),
    Bot(Level),
}

impl Call<'_> {
    pub async fn play(self, tx: &mut Tx, change: &PlayChange) -> Handled {
        match change {
            PlayChange::Start(mode, options) => self.start(tx, *mode, *options).await,
            PlayChange::Host(options) => self.host(tx, *options).await,
            PlayChange::Duel(opponent, options) => self.challenge(tx, opponent, *options).await,
            PlayChange::Guess(typed) => self.guess(tx, None, typed).await,
            PlayChange::Board => self.board(tx).await,
            PlayChange::Stop => self.stop(tx).await,
            PlayChange::Press(button, game) => self.press(tx, *button, *game).await,
            PlayChange::Submit(Form::Guess(game), typed) => {
                self.guess(tx, Some(*game), typed).await
            }
            PlayChange::Submit(Form::Secret(game), typed) => {
                self.set_secret(tx, *game, typed).await
            }
            PlayChange::Submit(Form::Host(options), typed) => {
                self.host_with(tx, *options, typed).await
            }
        }
    }
}
