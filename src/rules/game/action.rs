//! What can be done to a game, and what comes of it.

use jiff::Timestamp;

use super::{BoardNo, Cause, Game, Outage, SeatNo, Secrets};
use crate::rules::{Code, CodeError, clue::Breach, ids::PlayerId, limits::Pace};

/// What someone may do beyond playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Authority {
    /// A moderator may end other people's games.
    pub moderates: bool,
    /// A manager may change the server's settings and results.
    pub manages: bool,
}

/// Something that is done to a game. Those that only one mode has are in its file.
pub trait Move: Send {
    /// [`Game::apply`] has checked that the game is live, and in time if that is needed.
    fn play(self, game: &mut Game, with: &mut Moment<'_>) -> Applied;

    fn needs_time_left(&self) -> bool {
        true
    }
}

/// What a move changed, or why it changed nothing.
pub type Applied = Result<Vec<Effect>, Foul>;

/// The moves that every mode has.
#[derive(Clone, Copy)]
pub enum Action<'a> {
    Guess {
        player: PlayerId,
        typed: &'a str,
    },
    Stop {
        player: PlayerId,
        authority: Authority,
    },
    Hint(PlayerId),
    /// Gives the player a board or a team, in a mode where that comes before their first guess.
    Join(PlayerId),
    /// Gives up whatever part the player has, since they are about to be erased.
    Withdraw(PlayerId),
    /// Ends the game on behalf of whatever it belongs to.
    CallOff,
    /// Ends the game if its deadline has come.
    Expire,
    /// Sees to it that nobody loses by an outage. Applying it again changes nothing.
    Excuse(Outage),
}

/// The world outside a game, passed in as values.
pub struct Moment<'a> {
    pub now: Timestamp,
    pub pace: Pace,
    pub secrets: &'a mut dyn Secrets,
}

/// One change to a game, for storage to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Seated(SeatNo),
    Dealt(BoardNo),
    /// The board has one more guess, at this place, counted from 0.
    Guessed(BoardNo, usize),
    /// The board's keeper has changed its secret.
    SecretChanged(BoardNo),
    /// An entrant has no board left to play.
    Finished(SeatNo),
    Resigned(SeatNo),
    Readmitted(SeatNo),
    /// The seat has changed sides, or has taken its first hint.
    SeatChanged(SeatNo),
    /// This effect comes with the first hint only.
    Hinted,
    StatusChanged,
    /// The game has one more outage that its entrants' clocks leave out.
    Paused,
    /// A round has its whole time again, after an outage.
    Restarted,
    /// This effect comes once in a game's life.
    Ended,
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// A rule of one mode, which lists it in its own file. The text is the key of its message.
    Rule(&'static str),
    /// Like a [`Rule`](Self::Rule), for a limit on the number of players.
    Full(&'static str, usize),
    /// Like a [`Rule`](Self::Rule), for something that must wait until this time.
    Until(&'static str, Timestamp),
    Over,
    BadGuess(CodeError),
    BadSecret(CodeError),
    AlreadyGuessed(Code),
    /// In hard mode, the guess does not fit an earlier clue.
    BreaksClue(Breach),
    TooSoon {
        wait_seconds: u16,
    },
    OthersTurn {
        until: Timestamp,
    },
    /// Until this time, only the starter or a moderator may stop the game.
    MayNotStop {
        until: Timestamp,
    },
    /// No bystander may stop the game. Its time, or its turn's, is up then.
    HasOwnClock {
        until: Timestamp,
    },
    NotYourTurn,
    /// The player has yet to finish the secret that others' guesses would give away.
    TooEarlyToCompare,
    NoHintsHere,
}

impl Move for Action<'_> {
    fn play(self, game: &mut Game, with: &mut Moment<'_>) -> Applied {
        let (now, play) = (with.now, game.play());
        match self {
            Self::Guess { player, typed } => {
                play.admits_guess(game, player)?;
                play.guess(game, player, typed, with)
            }
            Self::Join(player) => {
                game.admits_typing(player)?;
                Ok(play.join(game, player, with))
            }
            Self::Stop { player, authority } => play.stop(game, player, authority, now),
            Self::Hint(player) => {
                play.admits_hint(game, player)?;
                Ok(game.take_hint(player))
            }
            Self::Withdraw(player) => Ok(match game.seat_of(player) {
                None => vec![],
                Some(_) if game.seats.len() == 1 => vec![game.end(Cause::Stopped, now)],
                Some(seat) => play.withdraw(game, seat, now),
            }),
            Self::CallOff => Ok(vec![game.end(Cause::Stopped, now)]),
            Self::Expire if game.is_overdue(now) => {
                Ok(vec![game.end(play.expiry(game), game.status.deadline)])
            }
            Self::Expire => Ok(vec![]),
            Self::Excuse(outage) => Ok(play.excuse(game, outage)),
        }
    }

    fn needs_time_left(&self) -> bool {
        !matches!(self, Self::CallOff | Self::Expire | Self::Excuse(_))
    }
}
