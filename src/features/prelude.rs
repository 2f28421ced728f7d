//! The names that almost every feature uses.

pub use crate::{
    community::Realm,
    engine::{
        App, Context, Data, Feature, Handled, ModeHandler, ReadContext, Refusal, Reply, Viewing,
        catalog::{
            Access, Button, ButtonSpec, Catalog, Kind, OptionSpec, Options, Parsed, Setting, Style,
            button, confirmation, option,
        },
        command::{Command, playing, reading, writing},
        messages::Placement,
        screens::{
            Key, Phrase, ROOM, Screen, Words,
            board::{GameView, HowToPlay, ModeView},
            markdown::{escape, join, lines, paragraphs},
        },
    },
    rules::ids::{GameId, PlayerId},
    store::{Reader, Result, StoredGame, Tx},
};
