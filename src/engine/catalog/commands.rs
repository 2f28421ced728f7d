//! How a slash command is described. Discord registers these, and the terminal reads lines by them.

use std::{ops::RangeInclusive, sync::Arc};

use futures_util::future::BoxFuture;

use super::options::{Options, Parsed};
use crate::{
    community::{Realm, language::Language, text::fold},
    engine::{App, command::Command},
    rules::ids::PlayerId,
    store::Result,
};

#[derive(Clone)]
pub struct CommandSpec {
    /// A path looks like `cowbull start`. That command's description is the message
    /// `command-cowbull-start`.
    pub path: &'static str,
    /// Discord restricts only a whole group, so its commands must agree.
    pub access: Access,
    pub options: &'static [OptionSpec],
    pub read: fn(Options<'_>) -> Parsed<Command>,
}

/// Where Discord offers a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Everywhere,
    /// The command is offered in servers and guest chats.
    Company,
    Servers,
    Managers,
}

#[derive(Clone)]
pub struct OptionSpec {
    pub name: &'static str,
    /// The option's description is the message with this key.
    pub about: &'static str,
    /// Its choices' labels are the messages `choice-LABELS-VALUE`.
    pub labels: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone)]
pub enum Kind {
    Text {
        max_chars: u16,
    },
    Number(RangeInclusive<u16>),
    Flag,
    Choice(&'static [&'static str]),
    Person,
    Channel,
    Role,
    /// The option is text, with suggestions as it is typed.
    Suggested(fn(Arc<App>, Typing) -> Suggesting),
}

/// What someone has typed into an option so far.
pub struct Typing {
    pub realm: Realm,
    pub player: PlayerId,
    pub language: Language,
    pub so_far: String,
}

/// A label, and the value that picking it gives.
pub type Suggestion = (String, String);
pub type Suggesting = BoxFuture<'static, Result<Vec<Suggestion>>>;

impl Typing {
    /// Suggests those of the names that hold what was typed.
    pub fn among(&self, names: impl IntoIterator<Item = String>) -> Vec<Suggestion> {
        let typed = fold(&self.so_far);
        let found = names.into_iter().filter(|name| fold(name).contains(&typed));
        found.map(|name| (name.clone(), name)).collect()
    }
}

pub const fn option(name: &'static str, about: &'static str, kind: Kind) -> OptionSpec {
    OptionSpec { name, about, labels: name, kind, required: false }
}

impl CommandSpec {
    pub fn limit_to(&mut self, access: Access) {
        self.access = access;
    }

    pub fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.path.split(' ')
    }
}

impl OptionSpec {
    pub const fn labelled_as(self, labels: &'static str) -> Self {
        Self { labels, ..self }
    }

    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

/// A command in the Apps menu on a member. It is a slash command with that member as an option.
pub struct UserCommand {
    pub name: &'static str,
    pub path: &'static [&'static str],
    pub option: &'static str,
}
