//! One's own data.

use super::commands::{CommandSpec, command};
use crate::engine::privacy::PrivacyQuestion;

pub const COMMANDS: &[CommandSpec] = &[
    command("cowbull export", &[], |_| Ok(PrivacyQuestion::Export.into())),
    command("cowbull forget", &[], |_| Ok(PrivacyQuestion::OfferForget.into())),
];
