//! Noticing that the runtime's worker is stuck in one task.
//!
//! After a close with no code, or with 4003, serenity reads the dead socket in a loop that never
//! yields, until its next heartbeat fails. Timers stop with the worker, so a thread keeps watch.

use std::{thread, time::Duration};

use tokio::{runtime::Handle, sync::mpsc};

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// Counted in looks and not in seconds, so that a machine that was paused is no stall.
const LOOKS_TO_BE_SURE: u32 = 3;

/// Yields once for each stall. Await it outside the worker, or it is stalled too.
pub(super) fn watch() -> mpsc::Receiver<()> {
    let (runtime, (alarm, stalls)) = (Handle::current().metrics(), mpsc::channel(1));
    let progress =
        move || (runtime.worker_park_unpark_count(0), runtime.worker_total_busy_duration(0));
    thread::spawn(move || {
        let (mut before, mut stuck_for) = (progress(), 0);
        while !alarm.is_closed() {
            thread::sleep(LOOK_EVERY);
            let now = progress();
            let is_awake = now.0 % 2 == 0;
            stuck_for = if is_awake && now == before { stuck_for + 1 } else { 0 };
            before = now;
            if stuck_for == LOOKS_TO_BE_SURE {
                let _ = alarm.try_send(());
            }
        }
    });
    stalls
}
