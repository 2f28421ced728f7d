//! The form that edits an event.

use super::{
    contests::Prize,
    edit::{Part, Shown},
    editing::EDIT_FORM,
    event::{Details, Event},
};
use crate::{
    community::{settings::Settings, text::ContestName},
    engine::screens::{Field, Input, Prompt, markdown::absolute},
    features::prelude::*,
    when,
};

pub fn prompt(
    words: Words,
    EditForm { event, shown, texts }: &EditForm,
    settings: &Settings,
) -> Prompt {
    let field = |part: Part| {
        let (name, held) = (<&str>::from(part), &texts[part as usize]);
        let text = |max_chars| Input::Text { typed: Some(held.clone()), max_chars };
        let hint = match (part, event) {
            (Part::When, Event::Contest(_)) if event.repeats() => {
                say!(words, "refused-seasons-end")
            }
            (Part::When, Event::Contest(_)) => {
                say!(words, "edit-hint-end", zone = settings.zone.name())
            }
            (Part::When, _) => say!(words, "edit-hint-start", zone = settings.zone.name()),
            (Part::Channel, _) => say!(words, "edit-hint-channel"),
            (Part::Contact, _) => say!(words, "edit-hint-contact"),
            (Part::Name | Part::Prize, _) => String::new(),
        };
        let input = match part {
            Part::Name => text(ContestName::MAX_CHARS),
            Part::Prize => text(Prize::MAX_CHARS),
            Part::When => text(when::MOST_CHARS),
            Part::Channel => Input::Channel(held.parse().unwrap_or(event.place().channel)),
            Part::Contact => Input::Person(held.parse().ok()),
        };
        let is_required = !matches!(part, Part::Prize | Part::Contact);
        Field { name, label: say!(words, &format!("form-{name}")), hint, is_required, input }
    };
    Prompt {
        id: EDIT_FORM.of((event.id(), *shown)),
        is_secret: false,
        title: say!(words, "form-edit"),
        intro: String::new(),
        fields: Part::ALL.map(field).into(),
    }
}

pub fn part_value(details: &Details, part: Part) -> String {
    match part {
        Part::Name => escape(details.name.as_str()),
        Part::Prize => details.prize.as_ref().map_or("—".into(), |it| escape(it.as_str())),
        Part::When => absolute(details.when),
        Part::Channel => channels(&[details.channel]),
        Part::Contact => details.contact.map_or("—".into(), |it| format!("<@{it}>")),
    }
}

#[derive(Clone, Debug)]
pub struct EditForm {
    pub event: Event,
    pub shown: Shown,
    /// Each part holds this at first.
    pub texts: [String; 5],
}
