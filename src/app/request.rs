//! What people ask for, with no trace of how they asked.

use strum::{EnumString, IntoStaticStr};

use super::Member;
use crate::{
    community::{
        Place,
        calendar::Zone,
        contest::{ContestName, Hours, Terms},
        language::Language,
        ranking::LeaderboardQuery,
        settings::Wording,
    },
    rules::{
        Preset,
        game::{Authority, Level},
        ids::{ChannelId, GameId, InteractionId, PlayerId},
        limits::{Minutes, Pace, Rounds},
        variant::Variant,
    },
};

/// It has no `Debug`, since it may hold a secret.
#[derive(Clone)]
pub struct Request {
    /// None where nothing can be delivered twice.
    pub id: Option<InteractionId>,
    pub caller: Member,
    pub authority: Authority,
    pub place: Place,
    /// The channel that a thread hangs from.
    pub parent: Option<ChannelId>,
    /// The server's Discord language, or the caller's in a direct message.
    pub language: Language,
    pub command: Command,
}

#[derive(Clone)]
pub enum Command {
    Start(OpenMode, Plan),
    Host(Plan),
    Duel(Opponent, Plan),
    Guess(String),
    Board,
    Stop,
    Hint,
    /// Shows today's board, or guesses on it.
    Daily(Option<String>),
    StartContest(Terms, Hours),
    StopContest,
    Disqualify(Member),
    Forget,
    ConfirmForget,
    Ask(Question),
    Settings(SettingsChange),
    Reset(Option<Member>),
    Press(GameButton, GameId),
    ConfirmReset(Option<PlayerId>),
    Submit(Form, String),
}

/// The commands that change nothing, and so need not wait for the writer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Help,
    Leaderboard(LeaderboardQuery, Showing),
    /// Of this game, or else of the channel's last.
    Review(Option<GameId>),
    /// Of this player, or else of the caller.
    Stats(Option<Member>, Drawing),
    /// Of the contest with this name, or else of the latest.
    Winners(Option<ContestName>),
    ExportContest(Option<ContestName>),
    ExportPersonalData,
}

/// How a chart can be shown where it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Picture,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    New,
    /// In place of the message whose button was pressed.
    InPlace,
}

/// The modes that anyone in the channel can join, with secrets drawn by the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenMode {
    Together,
    Race(Rounds),
}

/// The options of a game that has yet to start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub variant: Variant,
    pub minutes: Option<Minutes>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person(Member),
    Bot(Level),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub rules: Option<Preset>,
    pub wording: Option<Wording>,
    pub pace: Option<Pace>,
    /// `Some(None)` goes back to the server's Discord language.
    pub language: Option<Option<Language>>,
    pub zone: Option<Zone>,
    pub clear_channels: bool,
    pub allow_channel: Option<ChannelId>,
    pub remove_channel: Option<ChannelId>,
}

/// A button holds all that is needed to answer it, so it still works after a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Game(GameButton, GameId),
    /// Opens the host's form again.
    Host(Plan),
    Review(GameId),
    Page(LeaderboardQuery),
    /// Confirms a reset of one player or of everyone.
    Reset(Option<PlayerId>),
    /// Confirms the erasure of whoever presses it.
    Forget,
}

impl From<Button> for Command {
    fn from(button: Button) -> Self {
        match button {
            Button::Game(button, game) => Self::Press(button, game),
            Button::Host(plan) => Self::Host(plan),
            Button::Review(game) => Self::Ask(Question::Review(Some(game))),
            Button::Page(query) => Self::Ask(Question::Leaderboard(query, Showing::InPlace)),
            Button::Forget => Self::ConfirmForget,
            Button::Reset(player) => Self::ConfirmReset(player),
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
}

/// A form with one field, whose text nobody else sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Guess(GameId),
    Secret(GameId),
    /// The game starts only once its secret is in, so a dismissed form blocks no channel.
    Host(Plan),
}
