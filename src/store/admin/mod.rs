//! Servers and their settings.

pub(super) mod blocks;
pub(super) mod servers;
mod settings;
