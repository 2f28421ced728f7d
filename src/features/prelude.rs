//! The names that almost every feature uses.

pub use std::sync::Arc;

pub use async_trait::async_trait;
pub use jiff::{SignedDuration, Timestamp, civil::Date};

pub use crate::{
    community::{
        Member, Place, Realm, calendar::Zone, language::Language, log::LogKind, text::Name,
    },
    engine::{
        App, Context, Data, Feature, Handled, ModeHandler, ReadContext, Referee, Refusal, Reply,
        Viewing,
        catalog::{
            Access, Button, ButtonSpec, Catalog, Id, Kind, OptionSpec, Options, Parsed, Setting,
            Style, button, confirmation, id, option,
        },
        command::{Command, playing, reading, writing},
        messages::{Intent, Placement},
        screens::{
            Key, Phrase, ROOM, Screen, Words,
            board::{GameView, HowToPlay, ModeView},
            markdown::{channels, code, escape, join, lines, paragraphs, relative},
        },
    },
    rules::{
        Preset,
        game::{Foul, Game, Mode, ModeKind, Phase, SeenBoard, Viewer, Visibility},
        ids::{ChannelId, ContestId, GameId, PlayerId, RoleId, ServerId, TournamentId},
    },
    store::{Reader, Result, StoredGame, Tx},
};
