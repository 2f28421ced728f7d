//! A puzzle: a private board that begins with clues which leave one code. Its guesses are answers.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Home, Mode, ModeFacts, Pay, Visibility, one_board::OneBoard};
use crate::rules::{
    Code, Preset,
    game::{Cause, Effect, Foul, Game, Outcome, SeatNo, Setup, Unranked, Venue},
    ids::PlayerId,
    limits::{Attempts, Minutes},
    variant::Rules,
};

/// An unanswered puzzle waits this long, and then lapses unrated.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A puzzle is as difficult as its hardest step.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    /// Each step uses one clue at a time.
    Easy,
    /// Clues are compared.
    Medium,
    /// Something is supposed, and at once refuted.
    Hard,
    /// The refutation takes several steps.
    Expert,
}

/// A kind of step in reasoning. None is easier than one before it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    /// A row that scores nothing rules out all that it has.
    EmptyRow,
    /// A row's total, or the secret's length, tells which symbols are in.
    Counting,
    /// A row's two counts, or the places that are left, tell where a symbol stands.
    Placing,
    /// What rows lack of the secret must be among the symbols outside them.
    Leftovers,
    /// A gap between two scores comes from where their rows differ.
    Comparing,
    WhatIf,
}

impl Technique {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::EmptyRow | Self::Counting | Self::Placing => Difficulty::Easy,
            Self::Leftovers | Self::Comparing => Difficulty::Medium,
            Self::WhatIf => Difficulty::Hard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleTerms {
    pub difficulty: Difficulty,
    /// This many of the board's rows were given as clues.
    pub clues: usize,
}

pub(super) struct Puzzle;

impl Game {
    pub fn puzzle(
        (preset, difficulty): (Preset, Difficulty),
        (secret, clues): (Code, &[Code]),
        player: PlayerId,
        venue: Venue,
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let mode = Mode::Puzzle(PuzzleTerms { difficulty, clues: clues.len() });
        let rules = Rules { attempts: Attempts::of::<100>(), ..preset.into() };
        let (mut game, effects) =
            Self::with_rows(Setup::new(mode, rules, None, venue), player, (secret, clues), now);
        game.status.deadline = now + KEPT_FOR;
        (game, effects)
    }

    /// The outcome is settled by the first answer, or by giving up before it.
    pub fn puzzle_outcome(&self) -> Option<Outcome> {
        let first_answer = self.boards.first()?.guesses.get(self.setup.mode.puzzle()?.clues);
        match first_answer {
            Some(answer) if answer.solves() && !self.status.hinted => Some(Outcome::Won),
            None if !self.status.hinted && self.cause() != Some(Cause::Stopped) => None,
            _ => Some(Outcome::Lost),
        }
    }
}

impl OneBoard for Puzzle {
    fn facts(&self, _: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Private,
            home: Home::Player,
            pauses: false,
            pay: Pay::Nothing,
            has_turns: false,
            has_entrants: false,
            ladder: None,
            usual_time: Minutes::of::<1440>(),
        }
    }

    fn given_rows(&self, mode: Mode) -> usize {
        mode.puzzle().map_or(0, |terms| terms.clues)
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        game.seat_of(player).map(drop).ok_or(Foul::Over)
    }

    fn admits_hint(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        self.admits_guess(game, player)
    }

    fn withdraw(&self, game: &mut Game, _: SeatNo, now: Timestamp) -> Vec<Effect> {
        vec![game.end(Cause::Stopped, now)]
    }

    fn unranked(&self, _: &Game) -> Option<Unranked> {
        None
    }

    /// A puzzle moves a rating, but does not count as a game in anyone's stats.
    fn has_results(&self, _: Mode) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{
        Preset,
        game::{Outcome::*, testing::*, *},
    };

    #[test]
    fn only_a_first_answer_with_no_help_wins() {
        let answer = |typed| Action::Guess { player: ANA, typed };
        let stop = Action::Stop { player: ANA, authority: Authority::default() };
        for (actions, outcome) in [
            (&[][..], None),
            (&[answer("4580")], Some(Won)),
            (&[answer("4581"), answer("4580")], Some(Lost)),
            (&[Action::Hint(ANA), answer("4580")], Some(Lost)),
            (&[stop], Some(Lost)),
        ] {
            let given = (code("4580"), &[code("1234"), code("5678")][..]);
            let mut rig = Rig::new(Game::puzzle(
                (Preset::Cowbull, Difficulty::Easy),
                given,
                ANA,
                Venue::Company,
                START,
            ));
            actions.iter().for_each(|&action| drop(rig.apply(action).unwrap()));
            assert_eq!((rig.game.puzzle_outcome(), rig.results()), (outcome, vec![]));
        }
    }

    #[test]
    fn a_stored_puzzle_that_lacks_a_clue_is_not_restored() {
        let (terms, clues) = ((Preset::Cowbull, Difficulty::Easy), [code("1234"), code("5678")]);
        let (game, _) = Game::puzzle(terms, (code("4580"), &clues), ANA, Venue::Company, START);
        let restored = |rows| {
            let mut boards = game.boards().to_vec();
            boards[0].guesses.truncate(rows);
            Game::restore(
                game.setup(),
                game.status(),
                game.seats().into(),
                boards,
                game.luck(),
                vec![],
            )
        };
        assert_eq!([1, 2].map(restored), [None, Some(game.clone())]);
    }
}
