//! Starting games and playing them, in every mode that is not another feature's own.

mod applying;
mod buttons;
mod comparing;
mod current;
mod data;
mod ending;
mod evening;
mod finding;
mod guessing;
mod keypad;
mod looking;
mod modes;
mod notes;
mod offers;
mod options;
mod starting;
mod stopping;
mod store;
mod which_board;

pub use applying::{apply, or_explain};
pub use buttons::{
    ERASE_DATA, EXPORT_DATA, GUESS, HELP, HINT, KEYPAD, NOTES, REVIEW, RULES_OF_GAME, STOP,
};
pub use comparing::{Column, boards_on_a_page, side_by_side};
pub use current::{Found, find_board, games_as_stored, last_game, note_move};
pub use ending::{points_paid, why_lowered};
pub use finding::{button_game, live_button_game, reachable};
pub use guessing::{NUMBER, guess_on};
pub use looking::private_board;
#[cfg(feature = "internals")]
pub use modes::challenge::MOST_OPEN_CHALLENGES;
pub use modes::{
    BOT_DUEL, LEARN, OPEN_DUEL, START_CHALLENGE, START_HOSTED, START_RACE, START_SOLO, START_TEAMS,
    START_TOGETHER,
};
pub use offers::{OWN_BOARD, no_game};
pub use options::Picks;
pub use starting::{start_game, store_game};
pub use stopping::{Consent, ask_first, give_up};
pub use which_board::Purpose;

use crate::features::prelude::*;

pub struct Playing;

#[async_trait]
impl Feature for Playing {
    fn register(&self, catalog: &mut Catalog) {
        modes::register(catalog);
        guessing::register(catalog);
        catalog.setting(&starting::MAX_MINUTES);
        keypad::register(catalog);
        notes::register(catalog);
        offers::register(catalog);
        looking::register(catalog);
        comparing::register(catalog);
        stopping::register(catalog);
    }

    fn data(&self) -> Data {
        data::DATA
    }

    async fn clear_out(&self, tx: &mut Tx, now: Timestamp) -> Result<()> {
        tx.drop_old_current_boards(now).await
    }

    async fn before_erasing(&self, tx: &mut Tx, player: PlayerId, _: Timestamp) -> Result<()> {
        tx.fingerprint_seats(player).await
    }
}
