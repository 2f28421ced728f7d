//! Making commands tappable, which needs the ids that Discord gave them.

use serde::Deserialize;
use serenity::model::id::CommandId;

use crate::features::CATALOG;

#[derive(Deserialize)]
pub(super) struct Registered {
    id: CommandId,
    name: String,
}

/// A mention cannot carry options, so a command that is shown with options stays as it is.
pub(super) fn link_commands(text: &str, registered: &[Registered]) -> String {
    CATALOG.commands.iter().fold(text.into(), |text: String, spec| {
        match registered.iter().find(|it| spec.words().next() == Some(&it.name)) {
            Some(Registered { id, .. }) => {
                text.replace(&format!("`/{}`", spec.path), &format!("</{}:{id}>", spec.path))
            }
            None => text,
        }
    })
}
