//! Turning an interaction into a [`Request`].

use serenity::model::{
    Permissions,
    application::{CommandOptionType, InteractionType},
    channel::{ChannelType, MessageFlags},
    id,
    id::UserId,
};

use crate::{
    community::{Member, language::Language, text::Name},
    discord::{
        form,
        form::{CHANNEL_SELECT, CHECKBOX_GROUP, ROLE_SELECT, USER_SELECT},
        interaction,
        interaction::{Arrival, Callback, CommandOption, Interaction, User},
        place::{needed_to_post, posting},
    },
    engine::{
        PickedChannel, Refusal, Request, Source,
        catalog::{Mention, OptionSpec, Typing, Value},
        command::Command,
        screens::Audience,
    },
    features::CATALOG,
    rules::{
        game::{Authority, Visibility},
        ids::{ChannelId, InteractionId, MessageId, PlayerId, RoleId},
    },
};

pub(super) struct Incoming {
    pub callback: Callback,
    pub audience: Audience,
    pub desired: Desired,
}

pub(super) enum Desired {
    Request(Result<Box<Request>, Refusal>),
    /// This holds `None` if the option offers no suggestions.
    Suggestions(Option<(&'static OptionSpec, Typing)>),
}

impl Incoming {
    pub fn new(arrival: Arrival, bot: UserId) -> Self {
        let interaction = match arrival {
            Arrival::Read(interaction) => interaction,
            Arrival::Unreadable(callback) => {
                let desired = match callback.kind {
                    InteractionType::Autocomplete => Desired::Suggestions(None),
                    _ => Desired::Request(Err(Refusal::Internal)),
                };
                return Self { callback, audience: Audience::room(Language::default()), desired };
            }
        };
        let audience = interaction.audience();
        let desired = match interaction.kind {
            InteractionType::Autocomplete => {
                Desired::Suggestions(interaction.being_typed(audience))
            }
            _ => Desired::Request(interaction.request(audience, bot).map(Box::new)),
        };
        let Interaction { id, token, kind, .. } = *interaction;
        Self { callback: Callback { id, token, kind }, audience, desired }
    }
}

impl Interaction {
    fn sender(&self) -> Option<&User> {
        self.member.as_ref().and_then(|member| member.user.as_ref()).or(self.user.as_ref())
    }

    fn request(&self, audience: Audience, bot: UserId) -> Result<Request, Refusal> {
        let member = self.member.as_ref();
        let (Some(user), Some(place)) = (self.sender(), self.place()) else {
            tracing::error!("interaction {} could not be read: it has no user or channel", self.id);
            return Err(Refusal::Internal);
        };
        Ok(Request {
            id: Some(InteractionId(self.id.get())),
            caller: named(user, member.and_then(|member| member.nick.as_deref())),
            authority: authority(member.and_then(|member| member.permissions)),
            roles: member.map(interaction::Member::role_ids).unwrap_or_default(),
            place,
            source: self.message.as_ref().map(|message| Source {
                message: MessageId(message.id.get()),
                visibility: match message.flags {
                    Some(flags) if flags.contains(MessageFlags::EPHEMERAL) => Visibility::Private,
                    _ => Visibility::Public,
                },
            }),
            hierarchy: None,
            parent: self.thread_parent(),
            reach: self.reach(),
            language: audience.room,
            own_language: audience.reader.unwrap_or(audience.room),
            command: self.command(bot)?,
        })
    }

    fn command(&self, bot: UserId) -> Result<Command, Refusal> {
        let id = self.data.custom_id.as_deref().unwrap_or_default();
        match self.kind {
            InteractionType::Command if let Some(target) = self.data.target_id => {
                self.user_command(target, bot)
            }
            InteractionType::Command => self.slash_command(bot),
            InteractionType::Component if self.data.component_type == Some(USER_SELECT) => {
                let picked = self.picked(Some(USER_SELECT), self.data.values.as_deref(), bot);
                CATALOG.submit(id, &[("person", picked.ok_or(Refusal::OldButton)?)])
            }
            InteractionType::Component => {
                let picked = self.data.values.iter().flatten().next();
                CATALOG.press(picked.map_or(id, String::as_str))
            }
            InteractionType::Modal => {
                let fields =
                    self.data.components.iter().flatten().filter_map(|it| it.component.as_ref());
                let answers = fields.filter_map(|field| {
                    let typed = field.value.clone().map(Value::Text);
                    let value =
                        typed.or_else(|| self.picked(field.kind, field.values.as_deref(), bot))?;
                    Some((field.custom_id.as_deref()?, value))
                });
                CATALOG.submit(form::without_opening(id), &Vec::from_iter(answers))
            }
            _ => Err(Refusal::UnknownCommand),
        }
    }

    /// Reads what was picked in a list of people, roles or channels, or what was ticked.
    fn picked(&self, kind: Option<u8>, values: Option<&[String]>, bot: UserId) -> Option<Value> {
        match kind? {
            CHECKBOX_GROUP => Some(Value::Text(values?.concat())),
            USER_SELECT | ROLE_SELECT if values?.is_empty() => Some(Value::Nobody),
            ROLE_SELECT => Some(self.role(values?.first()?.parse().ok()?)),
            USER_SELECT => self.person(values?.first()?.parse().ok()?, bot),
            CHANNEL_SELECT => Some(self.channel(values?.first()?.parse().ok()?)),
            _ => None,
        }
    }

    fn user_command(&self, target: UserId, bot: UserId) -> Result<Command, Refusal> {
        let command =
            CATALOG.user_commands.iter().find(|it| self.data.name.as_deref() == Some(it.name));
        let (command, person) =
            command.zip(self.person(target, bot)).ok_or(Refusal::UnknownCommand)?;
        CATALOG.parse(command.path, &[(command.option, person)])
    }

    fn slash_command(&self, bot: UserId) -> Result<Command, Refusal> {
        let (path, options) = self.path_and_options();
        let values = options.iter().map(|it| Some((it.name.as_str(), self.value(it, bot)?)));
        let values = values.collect::<Option<Vec<_>>>().ok_or(Refusal::UnknownCommand)?;
        CATALOG.parse(&path, &values)
    }

    fn path_and_options(&self) -> (Vec<&str>, &[CommandOption]) {
        let name = self.data.name.as_deref().unwrap_or_default();
        match self.data.options.as_deref().unwrap_or_default() {
            [only] if only.kind == CommandOptionType::SubCommand => {
                (vec![name, &only.name], only.options.as_deref().unwrap_or_default())
            }
            options => (vec![name], options),
        }
    }

    fn being_typed(&self, audience: Audience) -> Option<(&'static OptionSpec, Typing)> {
        let (path, options) = self.path_and_options();
        let focused = options.iter().find(|it| it.focused == Some(true))?;
        let option = CATALOG.find(&path)?.options.iter().find(|it| it.name == focused.name)?;
        let typing = Typing {
            realm: self.place()?.realm,
            player: PlayerId(self.sender()?.id.get()),
            language: audience.reader.unwrap_or(audience.room),
            so_far: focused.value.as_str()?.into(),
        };
        Some((option, typing))
    }

    fn value(
        &self,
        CommandOption { kind, value, .. }: &CommandOption,
        bot: UserId,
    ) -> Option<Value> {
        Some(match kind {
            CommandOptionType::String => Value::Text(value.as_str()?.into()),
            CommandOptionType::Integer => Value::Number(value.as_i64()?),
            CommandOptionType::Boolean => Value::Flag(value.as_bool()?),
            CommandOptionType::Channel => self.channel(value.as_str()?.parse().ok()?),
            CommandOptionType::Role => self.role(value.as_str()?.parse().ok()?),
            CommandOptionType::User => self.person(value.as_str()?.parse().ok()?, bot)?,
            _ => return None,
        })
    }

    /// `@everyone` has the server's id.
    fn role(&self, id: RoleId) -> Value {
        if self.guild_id.is_some_and(|it| it.get() == id.0) {
            return Value::Everyone;
        }
        let resolved = self
            .data
            .resolved
            .as_ref()
            .and_then(|it| it.roles.as_ref()?.get(&id::RoleId::new(id.0)));
        let is_closed = resolved.is_some_and(|it| it.mentionable == Some(false));
        let may_mention_any = self.app_permissions.is_some_and(Permissions::mention_everyone);
        if is_closed && !may_mention_any { Value::SilentRole(id) } else { Value::Role(id) }
    }

    fn channel(&self, id: id::ChannelId) -> Value {
        let resolved = self.data.resolved.as_ref().and_then(|it| it.channels.as_ref()?.get(&id));
        if resolved.is_some_and(|it| it.kind == Some(ChannelType::Category)) {
            return Value::Category;
        }
        let granted = resolved.and_then(|it| it.app_permissions);
        Value::Channel(PickedChannel {
            id: ChannelId(id.get()),
            posting: posting(resolved, granted),
            parent: resolved
                .filter(|it| it.is_thread())
                .and_then(|it| it.parent_id)
                .map(|it| ChannelId(it.get())),
            is_open_to_picker: resolved.and_then(|it| it.permissions).is_none_or(|own| {
                own.administrator()
                    || own.contains(needed_to_post(resolved) - Permissions::EMBED_LINKS)
            }),
        })
    }

    fn person(&self, id: UserId, bot: UserId) -> Option<Value> {
        let resolved = self.data.resolved.as_ref()?;
        let user = resolved.users.as_ref()?.get(&id)?;
        let nick = resolved.members.as_ref().and_then(|members| members.get(&id)?.nick.as_deref());
        let mention = match user.bot {
            _ if id == bot => Mention::ThisBot,
            Some(true) => Mention::OtherBot,
            _ => Mention::Human,
        };
        Some(Value::Person(named(user, nick), mention))
    }
}

fn named(user: &User, nick: Option<&str>) -> Member {
    let names = [nick, user.global_name.as_deref(), Some(&user.username)].into_iter().flatten();
    Member { id: PlayerId(user.id.get()), name: Name::first_visible(names) }
}

fn authority(permissions: Option<Permissions>) -> Authority {
    let has = |it| permissions.is_some_and(|all| all.intersects(it | Permissions::ADMINISTRATOR));
    Authority {
        moderates: has(Permissions::MANAGE_MESSAGES),
        manages: has(Permissions::MANAGE_GUILD),
    }
}
