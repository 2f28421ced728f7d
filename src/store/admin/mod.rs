//! Servers and their settings.

pub(super) mod blocks;
mod log;
pub(super) mod roles;
pub(super) mod servers;
pub(super) mod settings;
pub(super) mod troubles;
