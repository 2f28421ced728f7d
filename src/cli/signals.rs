//! The ways in which an operator or a supervisor asks the bot to stop.

use std::io;

/// Resolves on Ctrl-C or SIGTERM. It listens from this call on, not from its first poll.
#[cfg(unix)]
pub(super) fn stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // Once this signal is handled, a limit on file size makes a write fail, as on a full disk,
    // instead of killing the bot.
    drop(signal(SignalKind::from_raw(nix::sys::signal::SIGXFSZ as i32))?);
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub(super) fn stop() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
