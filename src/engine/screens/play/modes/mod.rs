//! How each mode looks. This is the only place that tells the modes apart.

mod challenge;
pub mod daily;
mod duel;
mod lesson;
mod puzzle;
mod race;
mod round;
mod shared;
mod solo;
mod teams;
mod turns;

use super::GameView;
use crate::{
    engine::button::{Button, HintKind},
    rules::game::{Mode, Side, results::Unranked},
};

/// What the Rules button says of a mode.
pub struct HowToPlay {
    pub play: String,
    pub time: String,
}

pub trait ModeView {
    fn body(&self, view: GameView<'_>) -> String;

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay;

    fn play_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        view.usual_play_buttons()
    }

    fn ending_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        view.usual_ending_buttons()
    }

    /// A side is usually called by the names of its members.
    fn side_name(&self, view: GameView<'_>, side: Side) -> String {
        view.members(side)
    }

    fn first_hint(&self) -> HintKind {
        HintKind::Guess
    }

    /// A hint costs nothing on a board that was not ranked anyway.
    fn hint_cost(&self, view: GameView<'_>) -> String {
        let has_cost = view.report.sight.unranked == Some(Unranked::Hinted);
        if has_cost { say!(view.words, "hint-unranked") } else { String::new() }
    }

    /// In a guest chat the Rules button offers stopping in every mode.
    fn offers_stop(&self) -> bool {
        false
    }
}

pub fn of(mode: Mode) -> &'static dyn ModeView {
    match mode {
        Mode::Together => &shared::Together,
        Mode::Hosted => &shared::Hosted,
        Mode::Race { .. } => &race::Race,
        Mode::Round { .. } => &round::Round,
        Mode::Duel => &duel::Duel,
        Mode::Daily { .. } => &daily::Daily,
        Mode::Replay { .. } => &daily::Replay,
        Mode::Teams { .. } => &teams::Teams,
        Mode::Challenge => &challenge::Challenge,
        Mode::Solo => &solo::Solo,
        Mode::Lesson => &lesson::Lesson,
        Mode::Puzzle(_) => &puzzle::Puzzle,
    }
}
