//! The first answer to an interaction.

use serde::Serialize;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, MessageFlags};

use super::message::Message;
use crate::{
    engine::{
        messages::Placement,
        screens::{File, Output},
    },
    rules::game::Visibility,
};

/// The first answer to an interaction.
#[derive(Serialize)]
pub(super) struct Response<'a> {
    #[serde(rename = "type")]
    kind: u8,
    data: ResponseData<'a>,
    #[serde(skip)]
    file: Option<&'a File>,
    #[serde(skip)]
    pub wants_message: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ResponseData<'a> {
    Message(Box<Message<'a>>),
    Deferral { flags: MessageFlags },
    Suggestions(CreateAutocompleteResponse),
    Form(serde_json::Value),
}

impl<'a> Response<'a> {
    const NEW_MESSAGE: u8 = 4;
    const DEFERRAL: u8 = 5;
    const UPDATE: u8 = 7;
    const SUGGESTIONS: u8 = 8;
    const FORM: u8 = 9;

    fn new(kind: u8, data: ResponseData<'a>) -> Self {
        Self { kind, data, file: None, wants_message: false }
    }

    pub fn of(output: &'a Output) -> Self {
        let screen = match output {
            Output::Form(prompt) => {
                return Self::new(Self::FORM, ResponseData::Form(super::form::modal(prompt)));
            }
            Output::Screen(screen) => screen,
        };
        let (kind, message) = match screen.placement {
            Placement::New(visibility) => {
                (Self::NEW_MESSAGE, Message::of(screen).seen_by(visibility))
            }
            Placement::InPlace(_) => (Self::UPDATE, Message::of(screen)),
        };
        let message = ResponseData::Message(message.into());
        Self { file: screen.file.as_ref(), ..Self::new(kind, message) }
    }

    /// Shows "Thinking…". Its visibility cannot be changed afterwards.
    pub fn deferral(visibility: Visibility) -> Self {
        let flags = match visibility {
            Visibility::Public => MessageFlags::empty(),
            Visibility::Private => MessageFlags::EPHEMERAL,
        };
        Self::new(Self::DEFERRAL, ResponseData::Deferral { flags })
    }

    /// Each pair is a label and the value that picking it gives.
    pub fn suggestions(values: Vec<(String, String)>) -> Self {
        const MOST: usize = 25;
        let choices = values
            .into_iter()
            .take(MOST)
            .map(|(label, value)| AutocompleteChoice::new(label, value))
            .collect();
        let choices = CreateAutocompleteResponse::new().set_choices(choices);
        Self::new(Self::SUGGESTIONS, ResponseData::Suggestions(choices))
    }

    pub fn is_update(&self) -> bool {
        self.kind == Self::UPDATE
    }

    pub fn wanting_message(self, wants_message: bool) -> Self {
        Self { wants_message, ..self }
    }

    pub fn file(&self) -> Option<&'a File> {
        self.file
    }
}
