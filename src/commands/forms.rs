//! The commands that a filled-in form, or a pick from a list of people, stands for.

use super::{
    Value, events,
    options::{Options, Parsed},
};
use crate::app::{Button, Command, EventButton, EventQuestion, Form, PlayChange, Refusal};

pub fn submit(form: Form, answers: &[(&str, Value)]) -> Parsed<Command> {
    let given = Options(answers);
    match form {
        Form::Code(purpose) => {
            Ok(PlayChange::Submit(purpose, given.text("code")?.unwrap_or_default().into()).into())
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
