//! The choices with which a game is started.

use crate::{
    community::Member,
    rules::{
        game::Level,
        limits::{Minutes, Rounds},
        variant::Variant,
    },
};

/// The modes of `/cowbull start`, whose secrets the bot draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenMode {
    Together,
    Race(Rounds),
    Solo,
    Teams,
    Challenge,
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
    /// The first person to accept becomes the opponent.
    Anyone,
}
