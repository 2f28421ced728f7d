//! Everything that the features have listed, and finding it by its name or id.

mod arguments;
mod buttons;
mod commands;
mod options;
mod settings;

use std::{collections::HashMap, sync::Arc};

pub use arguments::{Argument, Word};
pub use buttons::{Button, ButtonSpec, Id, Style, button, confirmation, id};
pub use commands::{
    Access, CommandSpec, Kind, OptionSpec, Suggesting, Suggestion, Typing, UserCommand, option,
};
use futures_util::future::BoxFuture;
pub use options::{Mention, Options, Parsed, Value};
pub use settings::{AnySetting, Setting};

use super::{
    App,
    command::Command,
    feature::{Data, Feature},
    games::ModeHandler,
    messages::OutboxTask,
    refusal::Refusal,
};
use crate::{
    rules::game::ModeKind,
    sendable::Sendable,
    store::{JobKind, JobSpec, Result, Subject, SubjectKey, TopicKind, TopicSpec},
};

type Submit = Box<dyn Fn(&str, Options<'_>) -> Option<Parsed<Command>> + Send + Sync>;

/// The pattern of an id, with a function that gives nothing for any other id.
struct Route {
    pattern: &'static str,
    submit: Submit,
}

type Serve<T> = Box<dyn Fn(Arc<App>, SubjectKey) -> BoxFuture<'static, Result<T>> + Send + Sync>;

#[derive(Default)]
pub struct Catalog {
    pub features: &'static [&'static dyn Feature],
    pub commands: Vec<CommandSpec>,
    pub user_commands: Vec<UserCommand>,
    buttons: Vec<Route>,
    forms: Vec<Route>,
    pub settings: Vec<&'static dyn AnySetting>,
    pub modes: HashMap<ModeKind, &'static dyn ModeHandler>,
    pub jobs: HashMap<JobKind, Serve<()>>,
    pub topics: HashMap<TopicKind, Serve<Option<OutboxTask>>>,
}

/// A feature lists what it offers with these methods.
impl Catalog {
    /// `read` turns the command's options into its handler.
    pub fn command(
        &mut self,
        path: &'static str,
        options: &'static [OptionSpec],
        read: fn(Options<'_>) -> Parsed<Command>,
    ) -> &mut CommandSpec {
        self.commands.push_mut(CommandSpec { path, access: Access::Everywhere, options, read })
    }

    pub fn button<A: Argument>(
        &mut self,
        ButtonSpec { id, .. }: ButtonSpec<A>,
        press: fn(A) -> Command,
    ) {
        let pattern = id.pattern;
        add_route(
            &mut self.buttons,
            pattern,
            Box::new(move |text, _| Some(Ok(press(id.read(text)?)))),
        );
    }

    /// A list of people is a form too, with the one answer `person`.
    pub fn form<A: Argument>(&mut self, id: Id<A>, read: fn(A, Options<'_>) -> Parsed<Command>) {
        let pattern = id.pattern;
        add_route(
            &mut self.forms,
            pattern,
            Box::new(move |text, given| Some(read(id.read(text)?, given))),
        );
    }

    pub fn setting(&mut self, setting: &'static dyn AnySetting) {
        self.settings.push(setting);
    }

    pub fn mode(&mut self, kind: ModeKind, handler: &'static dyn ModeHandler) {
        assert!(self.modes.insert(kind, handler).is_none(), "a mode is listed twice");
    }

    /// A job comes again until `run` completes it or sets its next time.
    pub fn job<S: Subject>(&mut self, spec: JobSpec<S>, run: impl Timed<S, ()>) {
        assert!(self.jobs.insert(spec.kind, by_key(run)).is_none(), "a job is listed twice");
    }

    /// `compose` says what to send as things stand when it is sent, which may be nothing.
    pub fn topic<S: Subject>(
        &mut self,
        spec: TopicSpec<S>,
        compose: impl Timed<S, Option<OutboxTask>>,
    ) {
        assert!(
            self.topics.insert(spec.kind, by_key(compose)).is_none(),
            "a topic is listed twice"
        );
    }
}

impl Catalog {
    pub fn of(features: &'static [&'static dyn Feature]) -> Self {
        let mut catalog = Self { features, ..Self::default() };
        crate::engine::register(&mut catalog);
        features.iter().for_each(|feature| feature.register(&mut catalog));
        catalog
    }

    pub fn find(&self, path: &[&str]) -> Option<&CommandSpec> {
        self.commands.iter().find(|spec| spec.words().eq(path.iter().copied()))
    }

    pub fn parse(&self, path: &[&str], options: &[(&str, Value)]) -> Parsed<Command> {
        (self.find(path).ok_or(Refusal::UnknownCommand)?.read)(Options(options))
    }

    pub fn press(&self, id: &str) -> Parsed<Command> {
        follow(&self.buttons, id, &[])
    }

    pub fn submit(&self, id: &str, answers: &[(&str, Value)]) -> Parsed<Command> {
        follow(&self.forms, id, answers)
    }

    /// Gives one part of every feature's [`Data`].
    pub fn each<T>(&self, part: fn(Data) -> &'static [T]) -> Vec<T>
    where
        T: Copy + 'static,
    {
        self.features.iter().flat_map(|feature| part(feature.data())).copied().collect()
    }
}

fn add_route(routes: &mut Vec<Route>, pattern: &'static str, submit: Submit) {
    assert!(routes.iter().all(|it| it.pattern != pattern), "{pattern} is listed twice");
    routes.push(Route { pattern, submit });
}

fn follow(routes: &[Route], id: &str, answers: &[(&str, Value)]) -> Parsed<Command> {
    routes
        .iter()
        .find_map(|route| (route.submit)(id, Options(answers)))
        .unwrap_or(Err(Refusal::OldButton))
}

/// What the timers call with the subject of a job or of a topic.
pub trait Timed<S, T>:
    AsyncFnOnce(Arc<App>, S) -> Result<T> + Sendable<'static, (Arc<App>, S), Result<T>>
{
}

impl<S, T, F> Timed<S, T> for F where
    F: AsyncFnOnce(Arc<App>, S) -> Result<T> + Sendable<'static, (Arc<App>, S), Result<T>>
{
}

fn by_key<S: Subject, T: Send + 'static>(serve: impl Timed<S, T>) -> Serve<T> {
    Box::new(move |app, key| match S::from_key(key) {
        Ok(subject) => serve.start((app, subject)),
        Err(error) => Box::pin(async { Err(error) }),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        community::{Member, text::Name},
        engine::PickedChannel,
        features::CATALOG,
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
            CATALOG.commands.iter().flat_map(|it| it.options.iter().map(move |option| (it, option)))
        {
            let with = |value| {
                let others = spec.options.iter().filter(|it| it.required && it.name != option.name);
                let others = others.map(|it| (it.name, values(&it.kind).remove(0)));
                let given: Vec<_> = others.chain([(option.name, value)]).collect();
                CATALOG.parse(&Vec::from_iter(spec.words()), &given).err()
            };
            for value in values(&option.kind) {
                let refusal = with(value).filter(|it| *it != refusal!("refused-rounds-need-race"));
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
