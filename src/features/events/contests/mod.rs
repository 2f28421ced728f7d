//! `/contest`: what organisers do with one, and its standings.

mod contest;
pub mod daily_secret;
mod ending;
mod posts;
mod prizes;
mod spreadsheet;
pub mod standings;
mod starting;
mod stopping;
mod view;
mod winners;

pub use contest::{
    Contest, DailyCap, Hours, Places, Placing, Prize, Quorum, Scope, Scoring, Season, Terms, Title,
    is_called,
};
pub use ending::{END_CONTEST, move_seasons};
pub use posts::WINNERS;
pub use prizes::{correct_list, give_role};
pub use standings::Standings;
pub use starting::{
    NAME, PRIZE, REQUIRES, ROLE, first_fair_day, open_contest, require_room_for_contest,
};
pub use stopping::running_contest;
pub use view::{
    claim, organised_by, placings_text, prize_line, requires_line, rewards, role_line, terms_text,
};

use crate::features::prelude::*;

pub fn register(catalog: &mut Catalog) {
    catalog.setting(&daily_secret::DAILY_SECRET);
    starting::register(catalog);
    stopping::register(catalog);
    winners::register(catalog);
    ending::register(catalog);
    posts::register(catalog);
}
