//! Why a code could not be the secret.

use super::{
    markdown::{code, join},
    symbols,
    words::Words,
};
use crate::rules::clue::Breach;

/// What a board's rows are called.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Rows {
    Guesses,
    /// A puzzle's rows were given.
    Clues,
}

impl Words {
    /// Says why a code could not be the secret.
    pub fn breach(
        self,
        Breach { code: candidate, place, clue: (guess, score) }: Breach,
        rows: Rows,
    ) -> String {
        let would = candidate.score(guess);
        let (right, own_right) = (score.exact + score.misplaced, would.exact + would.misplaced);
        let list =
            join(guess.digits().iter().map(|&it| symbols::symbol(guess.alphabet(), it)), ", ");
        let (shown, own) = if right == own_right {
            (
                say!(self, "breach-places", count = score.exact, guess = code(guess)),
                say!(self, "breach-own-places", count = would.exact, own = code(candidate)),
            )
        } else {
            (
                say!(self, "breach-right", count = right, list = list),
                say!(self, "breach-own-right", count = own_right, own = code(candidate)),
            )
        };
        let opening = say!(
            self,
            &format!("breach-{}", <&str>::from(rows)),
            own = code(candidate),
            number = place + 1,
            score = self.score(score)
        );
        join([opening, shown, own], " ")
    }
}
