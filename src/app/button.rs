//! Buttons and forms, and the commands that they stand for.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    AdminChange, CoachQuestion, Command, DailyChange, GameOptions, HintKind, OpenMode, Opponent,
    PlayChange, PlayQuestion, PrivacyChange, PrivacyQuestion, PuzzleTask, Question, Showing,
    StandingsQuestion, Task, TournamentChange, TournamentQuestion,
};
use crate::{
    community::ranking::LeaderboardQuery,
    rules::{
        Preset,
        draft::{Draft, Stroke},
        ids::{GameId, PlayerId, ServerId, TournamentId},
        limits::Rounds,
        variant::Variant,
    },
};

/// A button holds all that is needed to answer it, so it still works after a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Game(GameButton, GameId),
    /// Opens the host's form again.
    Host(GameOptions),
    /// A key of a keypad that shows this draft.
    Key(GameId, Draft, Stroke),
    Enter(GameId, Draft),

    Hint(GameId, HintKind),
    /// On a hint, for another kind.
    OtherHint(GameId, HintKind),
    Review(GameId),
    Explain(GameId),
    NextPuzzle(GameId),
    /// With no preset, under the server's own.
    Start(Way, Option<Preset>),
    Go(Shortcut),
    /// The menu's choice of rules.
    Rules(Preset),
    Topic(HelpTopic),
    Page(LeaderboardQuery),
    /// Confirms a reset of one player or of everyone.
    Reset(Option<PlayerId>),
    /// Confirms the erasure of whoever presses it.
    Forget,
    StopReminders(ServerId),
    Tournament(TournamentButton, TournamentId),
}

impl From<Button> for Command {
    fn from(button: Button) -> Self {
        match button {
            Button::Game(button, game) => PlayChange::Press(button, game).into(),
            Button::Host(options) => PlayChange::Host(options).into(),
            Button::Key(game, draft, stroke) => PlayQuestion::Tap(game, draft, stroke).into(),
            Button::Enter(game, draft) => PlayChange::Enter(game, draft).into(),
            Button::Hint(game, kind) | Button::OtherHint(game, kind) => {
                Self::Task(Task::Hint(Some(game), kind))
            }
            Button::Start(way, preset) => way.start(preset).into(),
            Button::Go(shortcut) => shortcut.into(),
            Button::Rules(preset) => Self::Question(Question::Menu(Some(preset))),
            Button::Topic(topic) => Self::Question(Question::Help(Some(topic))),
            Button::Review(game) => CoachQuestion::Review(Some(game)).into(),
            Button::Explain(game) => PuzzleTask::Explain(game).into(),
            Button::NextPuzzle(game) => PuzzleTask::Next(game).into(),
            Button::Page(query) => StandingsQuestion::Leaderboard(query, Showing::InPlace).into(),
            Button::StopReminders(server) => DailyChange::StopReminders(server).into(),
            Button::Tournament(TournamentButton::Join, id) => TournamentChange::Join(id).into(),
            Button::Tournament(TournamentButton::Leave, id) => TournamentChange::Leave(id).into(),
            Button::Tournament(TournamentButton::Standing, id) => {
                TournamentQuestion::Show(id).into()
            }
            Button::Forget => PrivacyChange::Forget.into(),
            Button::Reset(player) => AdminChange::Reset(player).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GameButton {
    Guess,
    Again,
    Accept,
    Decline,
    Share,
    Secret,
    Keypad,
    Rules,
    Stop,
    Join,
    /// The two answers to which board a guess was for.
    OwnBoard,
    ChannelsGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentButton {
    Join,
    Leave,
    Standing,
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
}

impl Way {
    fn start(self, preset: Option<Preset>) -> PlayChange {
        let options =
            GameOptions { variant: Variant { preset, ..Variant::default() }, minutes: None };
        match self {
            Self::Together => PlayChange::Start(OpenMode::Together, options),
            Self::Solo => PlayChange::Start(OpenMode::Solo, options),
            Self::Race => PlayChange::Start(OpenMode::Race(Rounds::of::<1>()), options),
            Self::OpenDuel => PlayChange::Duel(Opponent::Anyone, options),
            Self::BotDuel => PlayChange::Duel(Opponent::Bot(Default::default()), options),
            Self::Host => PlayChange::Host(options),
        }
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
    Daily,
    /// The daily too, from a message about it.
    Play,
    Results,
    Remind,
    Puzzle,
    Leaderboard,
    Stats,
    Export,
    Erase,
    Retry,
}

impl From<Shortcut> for Command {
    fn from(shortcut: Shortcut) -> Self {
        match shortcut {
            Shortcut::Learn => PlayChange::Learn.into(),
            Shortcut::Menu => Self::Question(Question::Menu(None)),
            Shortcut::Help => Self::Question(Question::Help(None)),
            Shortcut::Board => PlayChange::ChannelsBoard.into(),
            Shortcut::Daily | Shortcut::Play => DailyChange::Play(None).into(),
            Shortcut::Results => Self::Question(Question::DailyResults),
            Shortcut::Remind => DailyChange::Remind.into(),
            Shortcut::Puzzle => PuzzleTask::Play(None, None).into(),
            Shortcut::Leaderboard => {
                StandingsQuestion::Leaderboard(Default::default(), Showing::New).into()
            }
            Shortcut::Stats => StandingsQuestion::Stats(None, None).into(),
            Shortcut::Retry => AdminChange::Retry.into(),
            Shortcut::Export => PrivacyQuestion::Export.into(),
            Shortcut::Erase => PrivacyQuestion::OfferForget.into(),
        }
    }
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
pub enum Form {
    Guess(GameId),
    Secret(GameId),
    /// The game starts only once its secret is in, so a dismissed form blocks no channel.
    Host(GameOptions),
}

impl Form {
    pub fn submit(self, typed: &str) -> Command {
        PlayChange::Submit(self, typed.into()).into()
    }
}
