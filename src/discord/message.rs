//! Turning a [`Screen`] into one of Discord's messages.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use serenity::all::{
    ButtonStyle, Colour, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateEmbedFooter, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    MessageFlags, MessageId, RoleId, UserId,
};

use crate::{
    engine::{
        catalog::Style,
        screens::{File, Key, Row, Screen, Tone},
    },
    rules::game::Visibility,
};

/// All that the bot reads of a message.
#[derive(Deserialize)]
pub(super) struct Posted {
    pub id: MessageId,
}

/// The body of every way to send or edit a message.
#[derive(Serialize)]
pub(super) struct Message<'a> {
    content: String,
    allowed_mentions: CreateAllowedMentions,
    embeds: [CreateEmbed; 1],
    components: Vec<CreateActionRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<[Attachment<'a>; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: u8,
    filename: &'a str,
    description: Option<&'a str>,
}

#[derive(Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

impl<'a> Message<'a> {
    pub fn of(screen: &'a Screen) -> Self {
        let pinged =
            Vec::from_iter(screen.pings.iter().filter_map(|player| NonZeroU64::new(player.0)));
        let role = screen.ping_role.and_then(|role| NonZeroU64::new(role.0));
        let mentions =
            pinged.iter().map(|id| format!("<@{id}>")).chain(role.map(|id| format!("<@&{id}>")));
        let plain =
            [&screen.plain, &screen.copyable].into_iter().filter(|it| !it.is_empty()).cloned();
        let attachment = |file: &'a File| {
            [Attachment { id: 0, filename: &file.name, description: file.alt_text.as_deref() }]
        };
        Self {
            content: Vec::from_iter(mentions.chain(plain)).join(" "),
            allowed_mentions: CreateAllowedMentions::new()
                .users(pinged.into_iter().map(UserId::from))
                .roles(role.map(RoleId::from)),
            embeds: [embed(screen)],
            components: rows(screen),
            attachments: screen.file.as_ref().map(attachment),
            flags: None,
            once: None,
        }
    }

    pub fn seen_by(self, visibility: Visibility) -> Self {
        Self {
            flags: (visibility == Visibility::Private).then_some(MessageFlags::EPHEMERAL),
            ..self
        }
    }

    /// Discord posts once however often it gets the same nonce within a few minutes.
    pub fn once(self, nonce: String) -> Self {
        Self { once: Some(Once { nonce, enforce_nonce: true }), ..self }
    }
}

fn embed(screen: &Screen) -> CreateEmbed {
    let mut embed = CreateEmbed::new().description(&screen.body).colour(match screen.tone {
        Tone::Calm => Colour::BLURPLE,
        Tone::Playing => Colour::BLUE,
        Tone::Victory => Colour::DARK_GREEN,
        Tone::Over => Colour::LIGHT_GREY,
        Tone::Warning => Colour::ORANGE,
    });
    if !screen.title.is_empty() {
        embed = embed.title(&screen.title);
    }
    if let Some(picture) = screen.file.as_ref().filter(|file| file.alt_text.is_some()) {
        embed = embed.attachment(&picture.name);
    }
    if !screen.footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(&screen.footer));
    }
    embed
}

fn rows(screen: &Screen) -> Vec<CreateActionRow> {
    screen.rows.iter().enumerate().map(|(number, it)| row(number, it)).collect()
}

fn row(number: usize, row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(keys) => CreateActionRow::Buttons(keys.iter().map(button).collect()),
        Row::People { id, placeholder } => {
            let people = CreateSelectMenuKind::User { default_users: None };
            CreateActionRow::SelectMenu(CreateSelectMenu::new(id, people).placeholder(placeholder))
        }
        Row::Menu { choices, chosen, placeholder } => {
            let options = choices.iter().enumerate().map(|(place, key)| {
                CreateSelectMenuOption::new(&key.label, key.id())
                    .default_selection(Some(place) == *chosen)
            });
            // Ids must differ within a message, and a menu's own is never read.
            let id = format!("pick {number}");
            let menu = CreateSelectMenu::new(
                id,
                CreateSelectMenuKind::String { options: options.collect() },
            );
            CreateActionRow::SelectMenu(if placeholder.is_empty() {
                menu
            } else {
                menu.placeholder(placeholder)
            })
        }
    }
}

fn button(key: &Key) -> CreateButton {
    let style = match key.button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Inviting => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
        Style::Plain | Style::Sign => ButtonStyle::Secondary,
    };
    CreateButton::new(key.id()).label(&key.label).style(style).disabled(!key.is_enabled)
}
