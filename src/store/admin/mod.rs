//! Servers and their settings.

pub(super) mod servers;
mod settings;
