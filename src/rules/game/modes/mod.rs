//! The ways to play. Each is one file that implements [`Play`], which has no default methods, so a
//! new mode must answer every question. A mode with one board answers those of `OneBoard` instead.

mod challenge;
mod daily;
mod duel;
mod entrants;
mod hosted;
mod one_board;
mod practice;
mod puzzle;
mod race;
mod round;
mod solo;
mod teams;
mod together;
mod turns;

pub use challenge::CloseChallenge;
pub use duel::DuelMove;
pub use entrants::{Entrant, Progress};
use jiff::{Timestamp, civil::Date};
pub use practice::Task;
pub use puzzle::{Difficulty, PuzzleTerms, Technique};
pub use round::Admit;
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, EnumString, IntoStaticStr};
pub use teams::TeamsMove;

use super::{
    Applied, Authority, Cause, Effect, Foul, Game, Moment, Outage, PlayerResult, SeatNo, Side,
    Unranked,
};
use crate::rules::{
    ids::PlayerId,
    limits::{Minutes, Rounds},
};

/// A mode's fields are stored under their names, so renaming one takes a migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants, Serialize, Deserialize)]
#[serde(tag = "mode", content = "terms", rename_all = "kebab-case")]
#[strum_discriminants(name(ModeKind), derive(Hash, EnumString, IntoStaticStr, strum::VariantNames))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
pub enum Mode {
    Together,
    Hosted,
    Race {
        rounds: Rounds,
    },
    Duel,
    Daily {
        day: Date,
    },
    Solo,
    /// A lesson is the guided first game.
    Lesson,
    Puzzle(PuzzleTerms),
    /// The game is a round of a tournament.
    Round {
        boards: Rounds,
    },
    Teams {
        first: Side,
    },
    Challenge,
    /// A replay has the secret of a past daily.
    Replay {
        day: Date,
    },
    /// Any code that fits this many given rows ends an exercise.
    Exercise {
        clues: usize,
        task: Task,
    },
    /// A retry begins with this many rows of an earlier board.
    Retry {
        rows: usize,
    },
}

/// All that the rest of the program needs to know of a mode. SQL reads these from columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeFacts {
    /// The visibility says who sees the mode's boards.
    pub boards: Visibility,
    pub home: Home,
    /// If set, the players guess in turns, each against the clock.
    pub has_turns: bool,
    /// If set, the game's clock stops during an outage.
    pub pauses: bool,
    /// If set, many play side by side, each on boards of their own.
    pub has_entrants: bool,
    pub pay: Pay,
    pub ladder: Option<Ladder>,
    pub usual_time: Minutes,
}

impl ModeFacts {
    pub fn holds_channel(self) -> bool {
        self.home == Home::Channel
    }

    pub fn has_own_message(self) -> bool {
        matches!(self.home, Home::Channel | Home::Message)
    }
}

/// What a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// The game is the channel's one game, and has a public message.
    Channel,
    /// The game has a public message, but leaves its channel free for other games.
    Message,
    /// The game is one person's own, and follows them to any channel of the server.
    Player,
    /// The game can be reached from any channel of the server. Whatever opened it reports on it.
    Server,
}

/// How a ranked game of a mode pays points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pay {
    Nothing,
    /// Each guess on the shared board earns points by how much it revealed.
    ByNarrowing,
    /// Each player earns by how many others they beat.
    ByPlace,
    /// The player earns more for fewer guesses, even alone.
    ByGuesses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Public,
    Private,
}

/// What a mode's results count towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ladder {
    Wins,
    Rating,
}

/// [`Game::apply`] has checked that the game is live and in time before it asks for a change.
pub(super) trait Play {
    fn facts(&self, mode: Mode) -> ModeFacts;
    /// Tells whether a stored game has the seats and boards that the other methods rely on.
    fn is_sound(&self, game: &Game) -> bool;
    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul>;
    fn admits_hint(&self, game: &Game, player: PlayerId) -> Result<(), Foul>;
    /// The player must already have passed [`Play::admits_guess`].
    fn guess(
        &self,
        game: &mut Game,
        player: PlayerId,
        typed: &str,
        with: &mut Moment<'_>,
    ) -> Applied;
    /// Gives the player their next board, in a mode where that comes before their first guess on it.
    fn join(&self, game: &mut Game, player: PlayerId, with: &mut Moment<'_>) -> Vec<Effect>;
    fn stop(
        &self,
        game: &mut Game,
        player: PlayerId,
        authority: Authority,
        now: Timestamp,
    ) -> Applied;
    /// Tells when anyone last did something. A game that runs against its own clock is never idle.
    fn idle_since(&self, _: &Game) -> Option<Timestamp> {
        None
    }
    /// Gives up the part of someone who is about to be erased, and is not the only one seated.
    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Effect>;
    /// Sees to it that nobody loses by an outage. Applying the same one again changes nothing.
    fn excuse(&self, game: &mut Game, outage: Outage) -> Vec<Effect>;
    /// Tells why the game ends if its deadline has come.
    fn expiry(&self, game: &Game) -> Cause;
    fn unranked(&self, game: &Game) -> Option<Unranked>;
    /// The game must already be over.
    fn winner(&self, game: &Game) -> Option<Side>;
    fn results(&self, game: &Game, cause: Cause) -> Vec<PlayerResult>;
}

impl Mode {
    pub(super) fn play(self) -> &'static dyn Play {
        match self {
            Self::Together => &together::Together,
            Self::Hosted => &hosted::Hosted,
            Self::Race { .. } => &race::Race,
            Self::Round { .. } => &round::Round,
            Self::Duel => &duel::Duel,
            Self::Daily { .. } => &daily::Daily,
            Self::Teams { .. } => &teams::Teams,
            Self::Challenge => &challenge::Challenge,
            Self::Solo | Self::Lesson | Self::Replay { .. } => &solo::Solo,
            Self::Puzzle(_) => &puzzle::Puzzle,
            Self::Exercise { .. } | Self::Retry { .. } => &practice::Practice,
        }
    }

    pub fn facts(self) -> ModeFacts {
        self.play().facts(self)
    }

    pub fn kind(self) -> ModeKind {
        self.into()
    }

    /// Tells how many boards one player can have.
    pub fn rounds(self) -> Rounds {
        if let Self::Race { rounds } | Self::Round { boards: rounds } = self {
            rounds
        } else {
            Rounds::of::<1>()
        }
    }

    /// Tells which side guesses first, where sides take turns.
    pub fn first_side(self) -> Side {
        if let Self::Teams { first } = self { first } else { Side::PAIR[0] }
    }

    /// Tells whether people set the secrets.
    pub(super) fn has_chosen_secrets(self) -> bool {
        matches!(self, Self::Hosted | Self::Duel)
    }

    pub fn teaches(self) -> bool {
        matches!(self, Self::Lesson | Self::Exercise { task: Task::Lesson { .. }, .. })
    }

    /// Tells how many rows are clues, in a mode whose guesses are only answers.
    pub fn clues(self) -> Option<usize> {
        if let Self::Puzzle(PuzzleTerms { clues, .. }) | Self::Exercise { clues, .. } = self {
            Some(clues)
        } else {
            None
        }
    }

    pub fn puzzle(self) -> Option<PuzzleTerms> {
        if let Self::Puzzle(terms) = self { Some(terms) } else { None }
    }

    pub fn day(self) -> Option<Date> {
        if let Self::Daily { day } | Self::Replay { day } = self { Some(day) } else { None }
    }
}
