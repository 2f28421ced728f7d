//! How each mode looks. This is the only place that tells the modes apart.

mod daily;
mod duel;
mod lesson;
mod puzzle;
mod race;
mod round;
mod shared;
mod solo;

use super::GameView;
use crate::{
    app::{Button, HintKind},
    rules::game::Mode,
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

    fn first_hint(&self) -> HintKind {
        HintKind::Guess
    }

    /// Gives the message that says what a hint has cost.
    fn hint_cost(&self) -> &'static str {
        "hint-unranked"
    }

    /// A mode that teaches uses the words of the usual game, and does not speak of ranking.
    fn teaches(&self) -> bool {
        false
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
        Mode::Solo => &solo::Solo,
        Mode::Lesson => &lesson::Lesson,
        Mode::Puzzle(_) => &puzzle::Puzzle,
    }
}
