//! What can be done to a game, and what comes of it.

use jiff::Timestamp;

use super::{BoardNo, Outage, SeatNo, Secrets};
use crate::rules::{Code, CodeError, clue::Breach, game::Side, ids::PlayerId, limits::Pace};

/// What someone may do beyond playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Authority {
    /// A moderator may end other people's games.
    pub moderates: bool,
    /// A manager may change the server's settings and results.
    pub manages: bool,
}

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
    /// `turn` is how many guesses the bot had made when it chose this one.
    BotGuess {
        code: Code,
        turn: usize,
    },
    Hint(PlayerId),
    /// Gives the player a board or a team, in a mode where that comes before their first guess.
    Join(PlayerId),
    /// Gives up whatever part the player has, since they are about to be erased.
    Withdraw(PlayerId),
    /// Lets a late player into a round, or one who was withdrawn before they had seen a board.
    Admit(PlayerId),
    /// In a lobby, joins this team, or leaves it if the player is in it already.
    PickTeam(PlayerId, Side),
    /// Closes a lobby, and deals the boards.
    Begin(PlayerId),
    Accept(PlayerId),
    Decline(PlayerId),
    /// Sets the secret that the other duellist must find.
    ChooseSecret {
        player: PlayerId,
        typed: &'a str,
    },
    /// Closes a challenge for everyone.
    Close {
        player: PlayerId,
        authority: Authority,
    },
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
    HostCannotGuess,
    /// Until this time, only the starter or a moderator may stop the game.
    MayNotStop {
        until: Timestamp,
    },
    /// No bystander may stop the game. Its time, or its turn's, is up then.
    HasOwnClock {
        until: Timestamp,
    },
    RaceFull {
        capacity: usize,
    },
    RaceDone,
    /// The player has finished, but the race stays open for the others until then.
    RaceGoesOn {
        until: Timestamp,
    },
    NotInRound,
    RoundDone,
    DuelWithSelf,
    OwnChallenge,
    NotInDuel,
    NotChallenged,
    AlreadyAccepted,
    DuelNotReady,
    SecretAlreadyChosen,
    NotYourTurn,
    TeamFull,
    /// A game of teams needs someone on each.
    TeamEmpty,
    TeamsNotReady,
    TeamsAreSet,
    NotInTeam,
    LeftTeam,
    ChallengeClosed,
    ChallengeFull {
        capacity: usize,
    },
    ChallengeDone,
    NotYourChallenge,
    /// The player has no board in the challenge to give up.
    NothingToGiveUp,
    /// The player has yet to finish the secret that others' guesses would give away.
    TooEarlyToCompare,
    NoHintsHere,
    HintForHost,
    /// A hint would unrank the game for the others too.
    HintInCompany,
}
