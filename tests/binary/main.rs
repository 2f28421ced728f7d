//! The real binary, run as an operator would, against a fake Discord on the loopback address.

mod fake;
mod playing;
mod starting;
mod terminal;
