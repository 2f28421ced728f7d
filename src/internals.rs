//! The crate's insides, for its own tests and benchmarks. Any release may change them.

pub use crate::{
    community::{edit::*, event::*, language::*, ranking::*, roles::*, settings::*, text::*, *},
    engine::{
        Answer, App, Button, Caller, CannotPost, CoachReply, CodeForm, Command, ContestReply,
        EventQuestion, EventReply, Explanation, FormReply, GameButton, GameReport, Help,
        MOST_OPEN_CHALLENGES, Notice, PINGS_IN_A_MESSAGE, Pacing, PickedChannel, PlayReply, Reach,
        Refusal, RefusalReply, Reply, Request, Roster, ServerName, Source, StandingsReply,
        Suggested, World, catalog,
        catalog::{
            Access, CommandSpec, Kind, Mention, OptionSpec, Typing, Value, custom_id, forms,
        },
        messages::{
            Delivery, Landing, Message, Messages, Messenger, Placement, Post, Replier, Target,
        },
        screens::{Audience, Input, Key, Output, Phrase, Prompt, Row, Screen, markdown, render},
        timers::{Contact, Shard, Timers},
    },
    features::CATALOG,
    rules::{clue::*, draft::*, game::*, ids::*, limits::*, variant::*},
    solver::*,
    store::{DatabaseFile, Holder, OpenError, SchemaVersion, Store, migrator},
    terminal::line::{member, read_command},
    when::{BadDay, BadTime, Doubt},
};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
