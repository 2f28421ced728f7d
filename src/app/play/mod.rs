//! Games of every mode: starting them, moves in them, and their endings.

mod bot_turns;
mod deadlines;
mod finding;
mod keypad;
mod moves;
mod opening;
mod report;
mod settling;
mod starting;
mod which_board;

pub(super) use finding::Found;
pub(super) use opening::open_game;
pub(super) use report::add_aftermath;
pub use report::{Aftermath, GameReport};
pub(super) use which_board::Purpose;

use super::{Call, Form, GameButton, Handled};
use crate::{
    community::{Member, Realm},
    rules::{
        draft::{Draft, Stroke},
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
    /// The same, even for someone who is on a private board.
    ChannelsBoard,
    Stop,
    Learn,
    Enter(GameId, Draft),
    Press(GameButton, GameId),
    Submit(Form, String),
}

#[derive(Clone, Copy)]
pub enum PlayQuestion {
    /// A key of the keypad.
    Tap(GameId, Draft, Stroke),
}

#[derive(Clone, Debug)]
pub enum PlayReply {
    /// One duellist's secret is in, and the other's is not.
    SecretTaken(GameReport),
    /// With nothing typed yet.
    Keypad(GameReport),
    Tapped(GameReport, Draft),
    Rules(GameReport, Realm),
    /// The caller is on a private board, and the channel has a game too.
    WhichBoard {
        own: GameId,
        channel: GameId,
    },
}

/// The modes of `/cowbull start`, whose secrets the bot draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenMode {
    Together,
    Race(Rounds),
    Solo,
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
    /// The first to accept.
    Anyone,
}

impl Call<'_> {
    pub async fn ask_play(self, question: PlayQuestion) -> Handled<PlayReply> {
        match question {
            PlayQuestion::Tap(game, draft, stroke) => self.tap(game, draft, stroke).await,
        }
    }

    pub async fn play(self, tx: &mut Tx, change: &PlayChange) -> Handled {
        match change {
            PlayChange::Start(mode, options) => self.start(tx, *mode, *options).await,
            PlayChange::Host(options) => self.host(tx, *options).await,
            PlayChange::Duel(opponent, options) => self.challenge(tx, opponent, *options).await,
            PlayChange::Guess(typed) => self.guess(tx, typed).await,
            PlayChange::ChannelsBoard => self.channels_board(tx).await,
            PlayChange::Learn => self.learn(tx).await,
            PlayChange::Enter(game, draft) => self.enter(tx, *game, *draft).await,
            PlayChange::Board => self.board(tx).await,
            PlayChange::Stop => self.stop(tx).await,
            PlayChange::Press(button, game) => self.press(tx, *button, *game).await,
            PlayChange::Submit(Form::Guess(game), typed) => {
                self.guess_by_form(tx, *game, typed).await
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
