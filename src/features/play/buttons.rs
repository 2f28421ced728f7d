//! The buttons that boards of many modes show.

use crate::{
    engine::{
        GameReport,
        screens::{
            MENU,
            board::{HintKind, PLAY_AGAIN},
        },
    },
    features::prelude::*,
    rules::{game::Entrant, variant::Keeper},
};

pub const GUESS: ButtonSpec<GameId> = button("guess:{}", "button-guess").styled(Style::Primary);
pub const CHOOSE_SECRET: ButtonSpec<GameId> =
    button("secret:{}", "button-secret").styled(Style::Primary);
pub const JOIN: ButtonSpec<GameId> = button("join:{}", "button-join");
pub const KEYPAD: ButtonSpec<GameId> = button("keypad:{}", "button-keypad");
pub const NOTES: ButtonSpec<GameId> = button("notes:{}", "button-notes");
pub const RULES_OF_GAME: ButtonSpec<GameId> = button("rules:{}", "button-rules");
pub const STOP: ButtonSpec<GameId> = button("stop:{}", "button-stop").styled(Style::Danger);

/// Shows the game as whoever presses it may see it.
pub const SHOW_BOARD: ButtonSpec<GameId> = button("show-board:{}", "button-own-board");

/// Shows the channel's game, even to someone who is on a private board.
pub const CHANNELS_BOARD: ButtonSpec<()> = button("go:board", "button-board");

/// A page that is given replaces the one that the button is on. Pages count from 0.
pub const COMPARE: ButtonSpec<(GameId, Option<usize>)> = button("compare:{}", "button-compare");

// Later features serve the rest.
pub const HINT: ButtonSpec<(GameId, HintKind)> = button("hint:{}", "button-hint");
pub const REVIEW: ButtonSpec<GameId> = button("review:{}", "button-review");
pub const HELP: ButtonSpec<()> = button("go:help", "button-help");
pub const EXPORT_DATA: ButtonSpec<()> = button("go:export", "button-export");
pub const ERASE_DATA: ButtonSpec<()> = button("go:erase", "button-erase");

impl GameView<'_> {
    pub fn usual_buttons(self) -> Vec<Option<Button>> {
        let (sight, rules) = (&self.report.sight, self.report.sight.setup.rules);
        if sight.is_over() {
            // Friends with no app need the menu button, since they have no other way to reach
            // anything else.
            let menu = matches!(self.report.place.realm, Realm::Chat(_)).then(|| MENU.into());
            return vec![self.button(PLAY_AGAIN), self.review_button(), menu];
        }
        let must_join = rules.keeper == Keeper::Even && sight.open_board().is_none();
        let has_joined = sight.viewer != Viewer::Public
            && (sight.boards_done() > 0 || sight.setup.mode.kind() == ModeKind::Round);
        let moves = [
            self.button(JOIN)
                .filter(|_| must_join)
                .map(|it| if has_joined { it.labelled("button-next-board") } else { it }),
            self.button(GUESS),
            self.button(KEYPAD).filter(|_| !rules.shape.is_of_words()),
            self.button(NOTES),
        ];
        let moves = moves.into_iter().filter(|_| sight.offers_guess);
        moves.chain([self.button(RULES_OF_GAME), self.hint_button()]).collect()
    }

    pub fn hint_button(self) -> Option<Button> {
        let GameReport { id, sight, mode, .. } = self.report;
        sight.offers_hint.then(|| HINT.of((*id, mode.first_hint())))
    }

    pub fn review_button(self) -> Option<Button> {
        self.button(REVIEW).filter(|_| !self.is_unplayed())
    }

    /// Someone whose board the game's end cut short has not been shown its secret.
    pub fn own_board_button(self) -> Option<Button> {
        let sight = &self.report.sight;
        let is_needed =
            sight.viewer == Viewer::Public && sight.entrants.iter().any(Entrant::is_playing);
        self.button(SHOW_BOARD).filter(|_| is_needed)
    }

    pub fn compare_button(self) -> Option<Button> {
        (self.report.sight.entrants.len() > 1).then(|| COMPARE.of((self.report.id, None)))
    }
}
