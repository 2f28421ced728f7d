//! The real binary, run as an operator would, against a fake Discord on the loopback address.

mod fake;
mod operating;
mod playing;
#[cfg(target_os = "linux")]
mod process_faults;
mod starting;
mod storage_faults;
mod terminal;
