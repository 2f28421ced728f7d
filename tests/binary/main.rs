//! The real binary, run as an operator would, against a fake Discord on the loopback address.

mod accidents;
mod backups;
mod clocks;
mod erasure;
mod fake;
mod gateway_faults;
mod installs;
mod operating;
#[cfg(unix)]
mod overload;
#[cfg(unix)]
mod owners;
mod playing;
#[cfg(target_os = "linux")]
mod process_faults;
mod rest_faults;
mod scheduled;
mod starting;
mod storage_faults;
mod terminal;
