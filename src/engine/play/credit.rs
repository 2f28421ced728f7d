//! The credit at the end of a shared board.

use std::collections::BTreeMap;

use super::report::EndingNote;
use crate::{
    engine::reply::Reply,
    rules::game::{SeatNo, Viewer},
    solver,
};

/// Names whoever narrowed a solved shared board down most, if several people guessed on it. This
/// only counts codes, so it does not wait in the solver's queue.
pub async fn give_credit(reply: &mut Reply) {
    let Reply::Game(report) = reply else { return };
    let [board] = &report.sight.boards[..] else { return };
    let several = board.guesses.windows(2).any(|pair| pair[0].by != pair[1].by);
    // Only the public ending gets credit: it is shown once, whereas anyone can ask to see it
    // privately again and again.
    if !(several && board.is_solved() && report.sight.viewer == Viewer::Public) {
        return;
    }
    let (shape, clues) = (report.sight.setup.rules.shape, board.clues());
    let told = tokio::task::spawn_blocking(move || solver::narrowing(shape, &clues)).await;
    let mut bits: BTreeMap<SeatNo, f64> = BTreeMap::new();
    for (guess, told) in board.guesses.iter().zip(told.unwrap_or_default()) {
        *bits.entry(guess.by).or_default() += told;
    }
    let in_all: f64 = bits.values().sum();
    let most = bits.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    let credit = |(seat, bits): (_, f64)| EndingNote::Credit {
        seat,
        percent: (100.0 * bits / in_all).round() as u8,
    };
    report.ending_note = most.map(credit);
}
