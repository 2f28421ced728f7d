//! `/cowbull events`, and the form that edits an event.

use super::{
    commands::{CommandSpec, command},
    options::{Mention, Options, Parsed, Value},
};
use crate::{
    community::{edit::Shown, event::EventId},
    engine::{
        command::Command,
        events::{EventChange, EventQuestion, Filled, PickedContact, Showing},
        refusal::Refusal,
    },
};

pub const COMMANDS: &[CommandSpec] =
    &[command("cowbull events", &[], |_| Ok(EventQuestion::List(0, Showing::New).into()))];

/// The text is checked later, so that what was typed can be kept if it is refused.
pub fn read_edit(event: EventId, shown: Shown, given: Options<'_>) -> Parsed<Command> {
    let text = |name| Ok::<_, Refusal>(given.text(name)?.map(String::from));
    let filled = Filled {
        name: text("name")?,
        prize: text("prize")?,
        when: text("when")?,
        channel: given.channel("channel")?,
        contact: contact(given)?,
    };
    Ok(EventChange::Edit(event, shown, filled.into()).into())
}

fn contact(given: Options<'_>) -> Parsed<Option<PickedContact>> {
    if given.0.contains(&("contact", Value::Nobody)) {
        return Ok(Some(PickedContact::Nobody));
    }
    Ok(given.person("contact")?.map(|(member, kind)| match kind {
        Mention::Human => PickedContact::Person(member),
        Mention::ThisBot | Mention::OtherBot => PickedContact::Bot,
    }))
}
