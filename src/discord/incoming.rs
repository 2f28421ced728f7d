//! From an interaction to a [`Request`].

use serenity::all::{
    self as discord, ActionRowComponent, CommandData, CommandDataOptionValue, CommandInteraction,
    GuildId, Interaction, ModalInteractionData, PartialChannel, Permissions, User, UserId,
};

use crate::{
    app::{Command, Drawing, Member, Refusal, Request},
    commands::{self, Mention, Value, custom_id},
    community::{Place, Realm, language::Language, text::Name},
    rules::{
        game::Authority,
        ids::{ChannelId, InteractionId, PlayerId, ServerId},
    },
    view::Audience,
};

/// What is needed to answer an interaction. It has no `Debug`: the token is a credential.
pub(super) struct Callback {
    pub id: discord::InteractionId,
    pub token: String,
}

pub(super) struct Incoming {
    pub callback: Callback,
    pub audience: Audience,
    pub request: Result<Request, Refusal>,
}

/// serenity's kinds of interaction have these fields in common, but no common type.
macro_rules! incoming {
    ($it:ident, $command:expr) => {{
        let command: Result<Command, Refusal> = $command;
        let parent = thread_parent($it.channel.as_ref());
        let member = $it.member.as_ref();
        let reader = Language::of_locale(&$it.locale);
        let room = $it.guild_locale.as_deref().map_or(reader, Language::of_locale);
        let room = room.unwrap_or_default();
        let request = command.map(|command| Request {
            id: Some(InteractionId($it.id.get())),
            caller: named(&$it.user, member.and_then(|member| member.nick.as_deref())),
            authority: authority(member.and_then(|member| member.permissions)),
            place: Place {
                realm: $it.guild_id.map_or(Realm::Direct, |id| Realm::Server(ServerId(id.get()))),
                channel: ChannelId($it.channel_id.get()),
            },
            parent,
            language: room,
            command,
        });
        let can_post = granted($it.guild_id, $it.app_permissions).contains(needed_to_post(parent));
        let audience = Audience { reader, room, can_post };
        Incoming { callback: Callback { id: $it.id, token: $it.token }, audience, request }
    }};
}

pub(super) fn read(interaction: Interaction, bot: UserId) -> Option<Incoming> {
    Some(match interaction {
        Interaction::Command(it) => incoming!(it, slash_command(&it, bot)),
        Interaction::Component(it) => incoming!(it, press(&it.data.custom_id)),
        Interaction::Modal(it) => incoming!(it, submission(&it.data)),
        _ => return None,
    })
}

fn press(id: &str) -> Result<Command, Refusal> {
    custom_id::to_button(id).map(Command::from).ok_or(Refusal::UnknownCommand)
}

fn submission(data: &ModalInteractionData) -> Result<Command, Refusal> {
    let form = custom_id::to_form(&data.custom_id).ok_or(Refusal::UnknownCommand)?;
    let mut fields = data.components.iter().flat_map(|row| &row.components);
    let typed = fields.find_map(|field| match field {
        ActionRowComponent::InputText(input) => input.value.clone(),
        _ => None,
    });
    Ok(Command::Submit(form, typed.unwrap_or_default()))
}

/// What the bot may do where an interaction came from. Nothing restricts a direct message.
fn granted(server: Option<GuildId>, permissions: Option<Permissions>) -> Permissions {
    server.and(permissions).unwrap_or(Permissions::all())
}

fn slash_command(interaction: &CommandInteraction, bot: UserId) -> Result<Command, Refusal> {
    let can_attach = granted(interaction.guild_id, interaction.app_permissions).attach_files();
    let (data, drawing) =
        (&interaction.data, if can_attach { Drawing::Picture } else { Drawing::Text });
    let (mut path, mut options) = (vec![data.name.as_str()], &data.options);
    if let [only] = &options[..]
        && let CommandDataOptionValue::SubCommand(inner) = &only.value
    {
        path.push(&only.name);
        options = inner;
    }
    let values = options.iter().map(|it| Some((it.name.as_str(), value(&it.value, data, bot)?)));
    commands::parse(
        &path,
        &values.collect::<Option<Vec<_>>>().ok_or(Refusal::UnknownCommand)?,
        drawing,
    )
}

fn value(given: &CommandDataOptionValue, data: &CommandData, bot: UserId) -> Option<Value> {
    Some(match given {
        CommandDataOptionValue::String(text) => Value::Text(text.clone()),
        CommandDataOptionValue::Integer(number) => Value::Number(*number),
        CommandDataOptionValue::Boolean(flag) => Value::Flag(*flag),
        CommandDataOptionValue::Channel(id) => Value::Channel(ChannelId(id.get())),
        CommandDataOptionValue::User(id) => {
            let user = data.resolved.users.get(id)?;
            let nick = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
            let mention = match user.bot {
                true if user.id == bot => Mention::ThisBot,
                true => Mention::OtherBot,
                false => Mention::Human,
            };
            Value::Person(named(user, nick), mention)
        }
        _ => return None,
    })
}

fn named(user: &User, nick: Option<&str>) -> Member {
    Member { id: PlayerId(user.id.get()), name: Name::new(nick.unwrap_or(user.display_name())) }
}

fn authority(permissions: Option<Permissions>) -> Authority {
    let has = |it| permissions.is_some_and(|all| all.intersects(it | Permissions::ADMINISTRATOR));
    Authority {
        moderates: has(Permissions::MANAGE_MESSAGES),
        manages: has(Permissions::MANAGE_GUILD),
    }
}

/// An ordinary channel has a parent too, but that is its category.
fn thread_parent(channel: Option<&PartialChannel>) -> Option<ChannelId> {
    let thread = channel.filter(|channel| channel.thread_metadata.is_some())?;
    Some(ChannelId(thread.parent_id?.get()))
}

fn needed_to_post(thread_parent: Option<ChannelId>) -> Permissions {
    let send = match thread_parent {
        Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
        None => Permissions::SEND_MESSAGES,
    };
    send | Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS
}
