//! Telling Discord which commands there are.

use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use strum::VariantArray;

use super::{
    DiscordError, Identity, Patience, Rest,
    mentions::Registered,
    rest::{Call, CallError, Route, keep_trying},
};
use crate::{
    community::language::Language,
    engine::{
        catalog::{Access, CommandSpec, Kind, OptionSpec, UserCommand},
        screens::Words,
    },
    features::CATALOG,
};

const ENGLISH: Words = Words::plain(Language::En);
/// Discord gives an app with Activities a command of this type, and refuses a list without it.
const ENTRY_POINT: u64 = 4;

/// Replaces the whole list, and tries until that works. `report` hears how each try went.
pub(super) async fn register(
    rest: &Rest,
    identity: &Identity,
    report: impl Fn(Result<(), &CallError>),
) -> Result<Vec<Registered>, DiscordError> {
    let attempt = || async {
        let outcome = overwrite(rest, identity).await;
        report(outcome.as_ref().map(drop));
        outcome
    };
    keep_trying("register the commands", attempt).await
}

async fn overwrite(rest: &Rest, identity: &Identity) -> Result<Vec<Registered>, CallError> {
    let current: Vec<Value> =
        rest.send(&Call::get(Route::TranslatedCommands(identity.application))).await?;
    let entry_points = current.into_iter().filter(|command| command["type"] == ENTRY_POINT);
    let commands = Vec::from_iter(own_commands(identity).into_iter().chain(entry_points));
    let mut sent = rest.send(&Call::put(Route::Commands(identity.application), &commands)).await;
    // Discord names a bad command by its place in the list.
    if let Err(CallError::Refused { message, .. }) = &mut sent {
        for (place, command) in commands.iter().enumerate() {
            let name = command["name"].as_str().unwrap_or_default();
            *message = message.replace(&format!("; {place}."), &format!("; /{name}: "));
        }
    }
    sent
}

/// Says whether any release of the bot has registered its commands with this application.
pub async fn has_own_commands(
    rest: &Rest,
    identity: &Identity,
    patience: Patience,
) -> Result<bool, DiscordError> {
    let current = registered(rest, identity, patience).await?;
    Ok(current.iter().any(|command| command["name"] == "cowbull"))
}

async fn registered(
    rest: &Rest,
    identity: &Identity,
    patience: Patience,
) -> Result<Vec<Value>, DiscordError> {
    rest.insist("read the commands", &Call::get(Route::Commands(identity.application)), patience)
        .await
}

/// Lists this release's commands that Discord does not have.
pub async fn missing_commands(
    rest: &Rest,
    identity: &Identity,
) -> Result<Vec<&'static str>, DiscordError> {
    let current = registered(rest, identity, Patience::Brief).await?;
    let is_registered = |spec: &CommandSpec| {
        let found = spec.words().try_fold(&current[..], |level, word| {
            let named = level.iter().find(|it| it["name"] == word)?;
            Some(named["options"].as_array().map_or(&[][..], Vec::as_slice))
        });
        found.is_some()
    };
    Ok(CATALOG.commands.iter().filter(|spec| !is_registered(spec)).map(|spec| spec.path).collect())
}

fn own_commands(identity: &Identity) -> Vec<Value> {
    let mut groups: Vec<Vec<&CommandSpec>> = vec![];
    for spec in CATALOG.commands.iter() {
        match groups.iter_mut().find(|group| group[0].words().next() == spec.words().next()) {
            Some(group) => group.push(spec),
            None => groups.push(vec![spec]),
        }
    }
    let slash = groups.iter().map(|group| (command(group), group[0].access));
    let on_members = CATALOG.user_commands.iter().map(|it| (user_command(it), Access::Company));
    let commands =
        slash.chain(on_members).map(|(command, access)| offered(command, access, identity));
    commands.map(|command| json!(command)).collect()
}

/// A command may name only the kinds of install that the app has switched on.
fn offered(command: CreateCommand, access: Access, identity: &Identity) -> CreateCommand {
    let command = command
        .integration_types(vec![InstallationContext::Guild])
        .add_context(InteractionContext::Guild);
    let command = match access {
        Access::Everywhere => command.add_context(InteractionContext::BotDm),
        Access::Company => command,
        Access::Servers => return command,
        Access::Managers => return command.default_member_permissions(Permissions::MANAGE_GUILD),
    };
    if !identity.allows_user_installs {
        return command;
    }
    command
        .add_integration_type(InstallationContext::User)
        .add_context(InteractionContext::PrivateChannel)
}

fn user_command(&UserCommand { name, .. }: &UserCommand) -> CreateCommand {
    let names = translations(move |words| words.message(&format!("user-command-{name}"), None));
    names.fold(CreateCommand::new(name).kind(CommandType::User), |it, (locale, name)| {
        it.name_localized(locale, name)
    })
}

/// Builds one command with its options, or one from several that share their first word.
fn command(group: &[&CommandSpec]) -> CreateCommand {
    let name = group[0].words().next().unwrap_or_default();
    let key = format!("command-{name}");
    let options = group.iter().flat_map(|spec| {
        let options = spec.options.iter().map(option);
        let Some(sub) = spec.words().nth(1) else { return options.collect() };
        let subcommand = described(CommandOptionType::SubCommand, sub, &format!("{key}-{sub}"));
        vec![subcommand.set_sub_options(options)]
    });
    translations(|words| words.message(&key, None))
        .fold(CreateCommand::new(name), |it, (locale, text)| it.description_localized(locale, text))
        .description(ENGLISH.message(&key, None))
        .set_options(options.collect())
}

fn option(spec: &OptionSpec) -> CreateCommandOption {
    let of_type = |kind| described(kind, spec.name, spec.about).required(spec.required);
    match &spec.kind {
        Kind::Text { max_chars } => of_type(CommandOptionType::String).max_length(*max_chars),
        Kind::Number(range) => of_type(CommandOptionType::Integer)
            .min_int_value((*range.start()).into())
            .max_int_value((*range.end()).into()),
        Kind::Flag => of_type(CommandOptionType::Boolean),
        Kind::Person => of_type(CommandOptionType::User),
        Kind::Role => of_type(CommandOptionType::Role),
        // Discord's list of channel kinds to choose from lacks media channels, so the option names
        // no kinds.
        Kind::Channel => of_type(CommandOptionType::Channel),
        Kind::Suggested(_) => {
            of_type(CommandOptionType::String).max_length(100).set_autocomplete(true)
        }
        Kind::Choice(values) => {
            values.iter().fold(of_type(CommandOptionType::String), |option, value| {
                let label = |words: Words| words.choice(spec.labels, value);
                option.add_string_choice_localized(label(ENGLISH), *value, translations(label))
            })
        }
    }
}

fn described(kind: CommandOptionType, name: &str, key: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, ENGLISH.message(key, None));
    let translated = translations(|words| words.message(key, None));
    translated.fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

/// Names stay in English, so that `/guess` is the same command in every language's messages.
fn translations(say: impl Fn(Words) -> String) -> impl Iterator<Item = (&'static str, String)> {
    let locales = Language::VARIANTS
        .iter()
        .flat_map(|&it| it.discord_locales().iter().map(move |&locale| (locale, it)));
    locales.map(move |(locale, language)| (locale, say(Words::plain(language))))
}
