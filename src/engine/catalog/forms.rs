//! The commands that a filled-in form, or a pick from a list of people, stands for.

use super::{
    events,
    options::{Options, Parsed, Value},
};
use crate::engine::{
    button::{Button, EventButton, Form},
    events::EventQuestion,
    play::{PlayChange, TypedNotes},
    refusal::Refusal,
    request::Command,
};

pub fn submit(form: Form, answers: &[(&str, Value)]) -> Parsed<Command> {
    let given = Options(answers);
    match form {
        Form::Code(purpose) => Ok(purpose.submit(given.text("code")?.ok_or(Refusal::OldButton)?)),
        Form::Notes(game, beside) => {
            let text = |name| given.text(name).map(Option::unwrap_or_default);
            let ideas =
                if text("ideas")?.trim().is_empty() { None } else { given.label("ideas")? };
            let typed = TypedNotes {
                crossed_out: text("out")?.into(),
                ticked_in: text("in")?.into(),
                ideas,
            };
            Ok(PlayChange::SaveNotes(game, beside, typed).into())
        }
        Form::Event(event, shown) => events::edit(event, shown, given),
    }
}

pub fn pick(button: Button, picked: Value) -> Parsed<Command> {
    match (button, picked) {
        (Button::Event(EventButton::Evidence, event), Value::Person(member, _)) => {
            Ok(EventQuestion::Evidence(event, member).into())
        }
        _ => Err(Refusal::UnknownCommand),
    }
}
