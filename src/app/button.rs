//! Buttons and forms, and the commands that they stand for.

use strum::{EnumString, IntoStaticStr};

use super::{
    AdminChange, CoachQuestion, Command, GameOptions, PlayChange, PrivacyChange, Showing,
    StandingsQuestion,
};
use crate::{
    community::ranking::LeaderboardQuery,
    rules::ids::{GameId, PlayerId},
};

/// A button holds all that is needed to answer it, so it still works after a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Game(GameButton, GameId),
    /// Opens the host's form again.
    Host(GameOptions),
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
            Button::Game(button, game) => PlayChange::Press(button, game).into(),
            Button::Host(options) => PlayChange::Host(options).into(),
            Button::Review(game) => CoachQuestion::Review(Some(game)).into(),
            Button::Page(query) => StandingsQuestion::Leaderboard(query, Showing::InPlace).into(),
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
