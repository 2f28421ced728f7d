//! The crate's insides, for its own tests and benchmarks. Any release may change them.

pub use crate::{
    community::{language::*, roles::*, settings::*, text::*, *},
    engine::{
        About, Answer, App, Caller, CannotPost, GameReport, Invitation, Lookup, NewRole, Pacing,
        PickedChannel, Reach, Refusal, Reply, Request, Roster, ServerName, Source, World, catalog,
        catalog::{Access, CommandSpec, Kind, Mention, OptionSpec, Typing, Value},
        command::Command,
        messages::{
            Delivery, Landing, Message, Messages, Messenger, Placement, Post, Replier, Target,
        },
        screens::{Audience, Input, Key, Output, Phrase, Prompt, Row, Screen, markdown},
        timers::{Announcement, Contact, Shard, Timers},
    },
    features::{CATALOG, events::PINGS_IN_A_MESSAGE, play::MOST_OPEN_CHALLENGES},
    rules::{clue::*, draft::*, game::*, ids::*, limits::*, variant::*},
    solver::*,
    store::{DatabaseFile, Holder, OpenError, SchemaVersion, Store, migrator},
    terminal::line::{member, read_command},
    when::{BadDay, BadTime, Doubt},
};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
