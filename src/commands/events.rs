//! `/cowbull events`, and the form that edits an event.

use super::{
    Mention,
    options::{Options, Parsed},
    spec::{CommandSpec, command},
};
use crate::{
    app::{Command, EventChange, EventQuestion, Filled, PickedContact, Refusal, Showing},
    community::{edit::Shown, event::EventId},
};

pub(super) const COMMANDS: &[CommandSpec] =
    &[command("cowbull events", &[], |_| Ok(EventQuestion::List(0, Showing::New).into()))];

/// The text is checked later, so that what was typed can be kept if it is refused.
pub(super) fn edit(event: EventId, shown: Shown, given: Options<'_>) -> Parsed<Command> {
    let text = |name| Ok::<_, Refusal>(given.text(name)?.map(String::from));
    let filled = Filled {
        name: text("name")?,
        prize: text("prize")?,
        when: text("when")?,
        channel: given.channel("channel")?,
        contact: given.person("contact")?.map(|(member, kind)| {
            if kind == Mention::Human { PickedContact::Person(member) } else { PickedContact::Bot }
        }),
    };
    Ok(EventChange::Edit(event, shown, filled.into()).into())
}
