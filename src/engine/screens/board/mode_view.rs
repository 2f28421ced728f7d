//! How a mode looks.

use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{
    engine::{
        catalog::{Button, ButtonSpec, Style, button},
        screens::board::GameView,
    },
    rules::{
        game::{Foul, Side, results::Unranked},
        ids::GameId,
    },
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum HintKind {
    #[default]
    Guess,
    Nudge,
    Codes,
}

/// What the Rules button says of a mode.
pub struct HowToPlay {
    pub play: String,
    pub time: String,
}

/// A view holds whatever its mode has read for one report.
pub trait ModeView: Send + Sync {
    fn body(&self, view: GameView<'_>) -> String;

    /// A `None` is left out.
    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>>;

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay;

    /// Gives the ways to end a game that are offered with its rules.
    fn ways_out(&self, _: GameView<'_>) -> Vec<Option<Button>> {
        vec![]
    }

    /// Answers a move in a game that is over, with the next step.
    fn too_late(&self, game: GameId) -> (Foul, Option<Button>) {
        (Foul::Over, Some(PLAY_AGAIN.of(game)))
    }

    /// A side is usually called by the names of its members.
    fn side_name(&self, view: GameView<'_>, side: Side) -> String {
        view.members(side)
    }

    /// Gives work that the view needs before it is drawn, and that is too slow for the writer. If the
    /// caller has other slow work under way, the view is drawn without it.
    fn slow_work(self: Arc<Self>) -> Option<Box<dyn FnOnce() + Send>> {
        None
    }

    fn first_hint(&self) -> HintKind {
        HintKind::Guess
    }

    /// A hint costs nothing on a board that was not ranked anyway.
    fn hint_cost(&self, view: GameView<'_>) -> String {
        let has_cost = view.report.sight.unranked == Some(Unranked::Hinted);
        if has_cost { say!(view.words, "hint-unranked") } else { String::new() }
    }
}

pub const PLAY_AGAIN: ButtonSpec<GameId> =
    button("again:{}", "button-again").styled(Style::Primary);
