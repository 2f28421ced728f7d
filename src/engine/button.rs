//! Buttons and forms.

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{catalog::Listed, play::GameOptions};
use crate::{
    community::{
        edit::Shown,
        event::{EventId, Ruling},
        ranking::LeaderboardQuery,
    },
    rules::{
        Preset,
        draft::{Draft, Stroke},
        game::Level,
        ids::{GameId, PlayerId, TournamentId},
        limits::Rounds,
        variant::Keeper,
    },
};

/// A button holds all that is needed to answer it, so it still works after a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Button {
    Listed(Listed),
    Game(GameButton, GameId),
    /// Opens the host's form again.
    Host(GameOptions),
    /// Starts a solo game although another is open.
    NewSolo(GameOptions),
    /// Goes ahead with something whose cost has been told.
    Confirm(Costly, GameId),
    /// The key belongs to a keypad that shows this draft.
    Key(GameId, Draft, Stroke),
    Enter(GameId, Draft),

    Hint(GameId, HintKind),
    /// The button sits on a hint and asks for another kind of hint.
    OtherHint(GameId, HintKind),
    Review(GameId),
    /// A page that is given replaces the one that the button is on. Pages count from 0.
    Compare(GameId, Option<usize>),
    /// Shows the menu's second screen, with these choices made.
    MoreOptions(Picks),
    StartWith(Way, Picks),
    Explain(GameId),
    NextPuzzle(GameId),
    Unfold(GameId, Unfolded),
    /// This is the menu's puzzle, under the rules that are picked there.
    Puzzle(Preset),
    /// Starts a game under this preset, or under the server's own if none is given.
    Start(Way, Option<Preset>),
    Go(Shortcut),
    /// Chooses the rules in the menu.
    Rules(Preset),
    Topic(HelpTopic),
    Page(LeaderboardQuery),
    /// Confirms a reset of one player or of everyone.
    Reset(Option<PlayerId>),
    /// Confirms the erasure of whoever presses it.
    Forget,
    Tournament(TournamentButton, TournamentId),
    Event(EventButton, EventId),
    /// These three show a page, counted from 0.
    Events(usize),
    Log(usize),
    Activity,
    /// It holds the start that it leaves out, so that a second press skips nothing more.
    Skip(TournamentId, Timestamp),
    Ruling(Ruling, EventId, PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EventButton {
    Show,
    Edit,
    /// Opens the form with what was typed into it last.
    EditAgain,
    Cancel,
    ConfirmCancel,
    /// This is a list of people, and shows the evidence of whoever is picked.
    Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GameButton {
    Guess,
    Again,
    Accept,
    Decline,
    Secret,
    Keypad,
    Rules,
    Stop,
    Join,
    JoinRed,
    JoinBlue,
    /// Closes a lobby.
    Begin,
    /// Gives a board of a challenge.
    Play,
    /// Makes a challenge of a solo board.
    Challenge,
    Close,
    Refresh,
    Notes,
    KeypadNotes,
    /// `OwnBoard` and `ChannelsGame` answer the question of which board a guess was for.
    OwnBoard,
    ChannelsGame,
    /// Shows the game as whoever presses it may see it.
    ShowBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentButton {
    Join,
    Leave,
    Standing,
}

/// What can cost a game, or its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Costly {
    Stop,
    Hint(HintKind),
    Explain,
    NextPuzzle,
}

/// The games that one tap can start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Way {
    Together,
    Solo,
    Race,
    OpenDuel,
    BotDuel,
    Host,
    Teams,
    Challenge,
}

/// What has been chosen in the menu's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picks {
    /// Without a preset, the server's own is played.
    pub preset: Option<Preset>,
    pub rounds: Rounds,
    /// The keeper applies to a race alone.
    pub keeper: Keeper,
    pub level: Level,
}

impl From<Option<Preset>> for Picks {
    fn from(preset: Option<Preset>) -> Self {
        Self { preset, rounds: Rounds::of::<1>(), keeper: Keeper::Fixed, level: Level::default() }
    }
}

/// A command with no options, for those who have only buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Shortcut {
    Learn,
    Menu,
    Help,
    Board,
    Puzzle,
    Leaderboard,
    Stats,
    Export,
    Erase,
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum HelpTopic {
    Rules,
    Modes,
    Games,
    Commands,
    Coach,
    Anywhere,
    Privacy,
}

/// A form with one field, whose text nobody else sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeForm {
    Guess(GameId),
    Secret(GameId),
    /// The game starts only once its secret is in, so a dismissed form blocks no channel.
    Host(GameOptions),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum HintKind {
    #[default]
    Guess,
    Nudge,
    Codes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Code(CodeForm),
    Notes(GameId, Beside),
    /// It holds a digest of what it showed, so that another manager's edit is noticed.
    Event(EventId, Shown),
}

/// How much of a puzzle's explanation is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfolded {
    /// Steps count from 0.
    Step(usize),
    All,
}

/// The screen from which notes were opened, and to which they lead back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beside {
    Board,
    Keypad,
}

impl Beside {
    pub fn button(self) -> GameButton {
        match self {
            Self::Board => GameButton::Notes,
            Self::Keypad => GameButton::KeypadNotes,
        }
    }
}
