//! From a [`Screen`] to Discord's messages and modals.

use serenity::all::{
    ButtonStyle, Colour, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateAutocompleteResponse, CreateButton, CreateEmbed, CreateEmbedFooter, CreateInputText,
    CreateInteractionResponse, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    CreateMessage, CreateModal, EditInteractionResponse, EditMessage, InputTextStyle, Nonce,
    UserId,
};

use crate::{
    app::{Button, GameButton},
    commands::custom_id,
    rules::MAX_TYPED_CHARS,
    view::{Key, Output, Placement, Prompt, Screen, Tone},
};

/// serenity has a builder for each way of sending a message, alike but for their types.
macro_rules! fill {
    ($builder:ty, $screen:expr) => {{
        let screen: &Screen = $screen;
        let pinged = screen.ping.and_then(|player| std::num::NonZeroU64::new(player.0));
        <$builder>::new()
            .content(pinged.map(|id| format!("<@{id}>")).unwrap_or_default())
            .allowed_mentions(CreateAllowedMentions::new().users(pinged.map(UserId::from)))
            .embed(embed(screen))
            .components(rows(screen))
    }};
}

pub(super) fn response(output: &Output) -> CreateInteractionResponse {
    let screen = match output {
        Output::Form(prompt) => return CreateInteractionResponse::Modal(modal(prompt)),
        Output::Screen(screen) => screen,
    };
    let message = fill!(CreateInteractionResponseMessage, screen).add_files(attachment(screen));
    match screen.placement {
        Placement::Public => CreateInteractionResponse::Message(message),
        Placement::Private => CreateInteractionResponse::Message(message.ephemeral(true)),
        Placement::InPlace => CreateInteractionResponse::UpdateMessage(message),
    }
}

/// "Thinking…", seen only by the caller.
pub(super) fn deferral() -> CreateInteractionResponse {
    CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new().ephemeral(true))
}

pub(super) fn revised_response(screen: &Screen) -> EditInteractionResponse {
    let edit = fill!(EditInteractionResponse, screen);
    attachment(screen).into_iter().fold(edit, EditInteractionResponse::new_attachment)
}

pub(super) fn follow_up(screen: &Screen) -> CreateInteractionResponseFollowup {
    fill!(CreateInteractionResponseFollowup, screen).add_files(attachment(screen))
}

pub(super) fn suggestions(values: Vec<String>) -> CreateInteractionResponse {
    const MOST: usize = 25;
    let choices = values.into_iter().take(MOST).map(Into::into).collect();
    CreateInteractionResponse::Autocomplete(CreateAutocompleteResponse::new().set_choices(choices))
}

fn attachment(screen: &Screen) -> Option<CreateAttachment> {
    let file = screen.file.as_ref()?;
    let mut attachment = CreateAttachment::bytes(file.bytes.clone(), file.name);
    attachment.description.clone_from(&file.alt_text);
    Some(attachment)
}

/// Discord posts once however often it gets the same nonce within a few minutes.
pub(super) fn post(screen: &Screen, nonce: String) -> CreateMessage {
    fill!(CreateMessage, screen).nonce(Nonce::String(nonce)).enforce_nonce(true)
}

pub(super) fn revised_post(screen: &Screen) -> EditMessage {
    fill!(EditMessage, screen)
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
        embed = embed.attachment(picture.name);
    }
    if !screen.footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(&screen.footer));
    }
    embed
}

fn rows(screen: &Screen) -> Vec<CreateActionRow> {
    const BUTTONS_IN_A_ROW: usize = 5;
    let row = |keys: &[Key]| CreateActionRow::Buttons(keys.iter().map(button).collect());
    screen.buttons.chunks(BUTTONS_IN_A_ROW).map(row).collect()
}

fn button(key: &Key) -> CreateButton {
    let style = match key.button {
        Button::Game(GameButton::Accept, _) => ButtonStyle::Success,
        Button::Game(GameButton::Guess | GameButton::Secret | GameButton::Again, _)
        | Button::Host(_) => ButtonStyle::Primary,
        Button::Reset(_) | Button::Forget => ButtonStyle::Danger,
        _ => ButtonStyle::Secondary,
    };
    CreateButton::new(custom_id::of_button(key.button)).label(&key.label).style(style)
}

fn modal(prompt: &Prompt) -> CreateModal {
    let field = CreateInputText::new(InputTextStyle::Short, &prompt.label, "code")
        .placeholder(&prompt.hint)
        .max_length(MAX_TYPED_CHARS);
    CreateModal::new(custom_id::of_form(prompt.form), &prompt.title)
        .components(vec![CreateActionRow::InputText(field)])
}
