//! `/tournament`: what organisers and entrants do.

mod bracket;
mod creating;
mod ending;
mod entrants;
mod entrants_view;
mod entry;
mod knockout;
pub mod notices;
mod organising;
mod report;
mod round_board;
mod rounds;
mod saving;
mod schedule;
mod showing;
mod stages;
mod tournament;
mod view;

pub use creating::{require_room_for_tournament, schedule_tournament};
pub use ending::abandon_tournament;
pub use entrants::{JOIN_TOURNAMENT, LEAVE_TOURNAMENT, leave_tournament, rule_in_tournament};
pub use entry::{Entry, Mark, Seed};
pub use saving::show as show_tournament;
pub use schedule::{move_tournaments, save_edit};
pub use showing::{STANDING, TOURNAMENT_POST};
pub use tournament::{Format, Stage, Tournament, TournamentTerms};
pub use view::{format_of, recurrence};

use crate::features::prelude::*;

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Round, &round_board::Round);
    creating::register(catalog);
    showing::register(catalog);
    organising::register(catalog);
    entrants::register(catalog);
    schedule::register(catalog);
    rounds::register(catalog);
    notices::register(catalog);
}
