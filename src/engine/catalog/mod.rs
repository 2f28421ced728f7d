//! The names that front ends share: slash commands with their options, and the ids of buttons.
//! All of them are a promise, since they live on in people's habits and in old messages.
//!
//! Each subject lists its commands, and each command says how its options are read.

mod admin;
mod coach;
mod contests;
mod daily;
mod events;
mod play;
mod privacy;
mod puzzles;
mod standings;
mod tournaments;

pub mod custom_id;
pub mod forms;
mod options;
mod spec;

pub use options::{Mention, Options, Value};
use spec::command;
pub use spec::{Access, CommandSpec, Kind, OptionSpec};

use super::{
    refusal::Refusal,
    request::{Command, Question},
};

const HELP: &[CommandSpec] = &[
    command("cowbull menu", &[], |_| Ok(Command::Question(Question::Menu(None)))),
    command("cowbull help", &[], |_| Ok(Command::Question(Question::Help(None)))),
];

/// The commands in the Apps menu on a member. Each is a slash command with that member as an option.
pub const USER_COMMANDS: [UserCommand; 2] = [
    UserCommand { name: "Duel", path: &["cowbull", "duel"], option: "opponent" },
    UserCommand { name: "Stats", path: &["stats"], option: "player" },
];

pub struct UserCommand {
    pub name: &'static str,
    pub path: &'static [&'static str],
    pub option: &'static str,
}

/// Every command, in the order in which Discord is told of them.
pub fn catalog() -> impl Iterator<Item = &'static CommandSpec> {
    let subjects = [
        play::COMMANDS,
        coach::COMMANDS,
        HELP,
        privacy::COMMANDS,
        daily::COMMANDS,
        puzzles::COMMANDS,
        standings::COMMANDS,
        events::COMMANDS,
        contests::COMMANDS,
        tournaments::COMMANDS,
        admin::COMMANDS,
    ];
    subjects.into_iter().flatten()
}

pub fn find(path: &[&str]) -> Option<&'static CommandSpec> {
    catalog().find(|spec| spec.words().eq(path.iter().copied()))
}

pub fn parse(path: &[&str], options: &[(&str, Value)]) -> Result<Command, Refusal> {
    (find(path).ok_or(Refusal::UnknownCommand)?.read)(Options(options))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        community::{Member, text::Name},
        engine::PickedChannel,
        rules::ids::{ChannelId, PlayerId, RoleId},
    };

    /// Gives every value that a client could send, or the extremes where they are many.
    fn values(kind: &Kind) -> Vec<Value> {
        let person = Member { id: PlayerId(1), name: Name::new("Ana") };
        match kind {
            Kind::Text { max_chars } => {
                [1, *max_chars].map(|it| Value::Text("1".repeat(it.into()))).into()
            }
            Kind::Number(range) => {
                [range.start(), range.end()].map(|&it| Value::Number(it.into())).into()
            }
            Kind::Flag => vec![Value::Flag(true), Value::Flag(false)],
            Kind::Choice(choices) => choices.iter().map(|&it| Value::Text(it.into())).collect(),
            Kind::Person => vec![Value::Person(person, Mention::Human)],
            Kind::Channel => {
                vec![Value::Channel(PickedChannel::from(ChannelId(1)))]
            }
            Kind::Role => vec![Value::Role(RoleId(1))],
            Kind::Suggested(_) => vec![Value::Text("Asia/Taipei".into())],
        }
    }

    #[test]
    fn every_option_of_every_command_is_read_and_takes_all_that_is_offered() {
        for (spec, option) in
            catalog().flat_map(|it| it.options.iter().map(move |option| (it, option)))
        {
            let with = |value| {
                let others = spec.options.iter().filter(|it| it.required && it.name != option.name);
                let others = others.map(|it| (it.name, values(&it.kind).remove(0)));
                let given: Vec<_> = others.chain([(option.name, value)]).collect();
                parse(&Vec::from_iter(spec.words()), &given).err()
            };
            for value in values(&option.kind) {
                let refusal = with(value).filter(|it| *it != Refusal::RoundsNeedRace);
                assert_eq!(refusal, None, "/{} {}", spec.path, option.name);
            }
            // Only an option that is read can be found to have the wrong type.
            let wrong = if matches!(option.kind, Kind::Flag) {
                Value::Number(1)
            } else {
                Value::Flag(true)
            };
            assert_eq!(with(wrong), Some(Refusal::BadOption(option.name)), "/{}", spec.path);
        }
    }
}
