//! Puzzles.

use strum::VariantNames;

use super::{
    commands::{CommandSpec, Kind, OptionSpec, command, option},
    options::{Options, Parsed},
    play::NUMBER,
};
use crate::{
    engine::{
        puzzles::{PuzzleOptions, PuzzleTask},
        refusal::Refusal,
        request::{Change, Command},
    },
    rules::{Preset, game::Difficulty},
};

pub const COMMANDS: &[CommandSpec] = &[command("puzzle", PUZZLE, puzzle)];

/// Puzzles have no word presets, since nobody can reason their way through a list of words.
const PRESETS: &[&str] = &["cowbull", "1a2b", "colours", "baseball", "hitblow"];

const PUZZLE: &[OptionSpec] = &[
    NUMBER,
    option("level", "option-puzzle-level", Kind::Choice(Difficulty::VARIANTS))
        .labelled_as("difficulty"),
    option("rules", "option-rules", Kind::Choice(PRESETS)),
    option("practice", "option-practice", Kind::Flag),
];

fn puzzle(given: Options<'_>) -> Parsed<Command> {
    match (given.text("number")?, given.choice("level")?, given.choice("rules")?) {
        (_, _, Some(rules)) if Preset::shape(rules).is_of_words() => {
            Err(Refusal::BadChoice { option: "rules", choices: PRESETS })
        }
        (Some(answer), ..) => Ok(Command::Change(Change::AnswerPuzzle(answer.into()))),
        (None, level, rules) => Ok(PuzzleTask::Play(PuzzleOptions {
            level,
            rules,
            is_practice: given.flag("practice")? == Some(true),
        })
        .into()),
    }
}
