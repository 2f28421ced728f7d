//! `Lessons`: one screen for each technique, and three small puzzles that need it.

use strum::VariantArray;

use super::{
    exercises::{Exercise, begin},
    retrying::Opening,
};
use crate::{
    engine::{
        catalog::Word,
        command::showing,
        screens,
        screens::{Row, board::numbered_rows},
    },
    features::{
        coach::{Reasoning, technique_name},
        prelude::*,
    },
    rules::{
        Shape,
        clue::Clue,
        game::{Task, Technique},
        limits::Digits,
        variant::Rules,
    },
    solver::{deduction, puzzle},
};

pub const PUZZLES_IN_A_LESSON: usize = 3;

pub const LESSONS: ButtonSpec<()> = button("go:lessons", "button-lessons");
pub const LESSON: ButtonSpec<Technique> = button("lesson:{}", "");
pub const LESSON_PUZZLE: ButtonSpec<(Technique, usize)> =
    button("lesson-puzzle:{}", "button-practise").styled(Style::Primary);

impl Word for Technique {}

pub fn register(catalog: &mut Catalog) {
    catalog
        .button(LESSONS, |()| showing(|to| with_list(to.own, None, say!(to.own, "lessons-intro"))));
    catalog.button(LESSON, |technique| showing(move |to| lesson(to.own, technique)));
    catalog.button(LESSON_PUZZLE, |(technique, number)| {
        reading(async move |ctx| set_puzzle(ctx, technique, number).await)
    });
}

/// Three digits keep a puzzle small.
fn shape() -> Shape {
    Preset::Cowbull.shape().with_digits(Digits::of::<3>())
}

/// The solver works each example out from these rows, so it says only what follows from them.
fn example(technique: Technique) -> Vec<Clue> {
    let (secret, guesses): (_, &[_]) = match technique {
        Technique::EmptyRow => ("456", &["123"]),
        Technique::Counting => ("574", &["123", "345"]),
        Technique::Placing => ("745", &["123", "145"]),
        Technique::Leftovers => ("215", &["123", "456"]),
        Technique::Comparing => ("417", &["123", "124"]),
        Technique::WhatIf => ("895", &["865", "296"]),
    };
    let clue = |guess: &&str| {
        shape()
            .read(guess)
            .ok()
            .zip(shape().read(secret).ok())
            .map(|(it, secret)| (it, secret.score(it)))
    };
    guesses.iter().filter_map(clue).collect()
}

fn lesson(words: Words, technique: Technique) -> Screen {
    let (words, clues) = (words.under(Preset::default()), &example(technique));
    let reasoning = Reasoning { words, shape: shape(), clues, rows: screens::Rows::Clues };
    let steps = deduction::example(shape(), clues, technique);
    let body = paragraphs([
        lines([
            format!("**{}**", technique_name(words, technique)),
            say!(words, &format!("lesson-{technique}")),
        ]),
        lines([say!(words, "lesson-example"), lines(numbered_rows(words, clues))]),
        paragraphs(steps.iter().map(|it| reasoning.step(it))),
    ]);
    Screen { footer: words.legend(), ..with_list(words, Some(technique), body) }
        .placed(Placement::InPlace(Visibility::Private))
        .with_row([words.key(LESSON_PUZZLE.of((technique, 1)))])
}

fn with_list(words: Words, shown: Option<Technique>, body: String) -> Screen {
    let choices = (1..).zip(Technique::VARIANTS).map(|(number, &it)| {
        Key::new(LESSON.of(it), format!("{number} · {}", technique_name(words, it)))
    });
    let menu = Row::Menu {
        choices: choices.collect(),
        chosen: shown.map(|it| it as usize),
        placeholder: say!(words, "lessons-pick"),
    };
    Screen { rows: vec![menu], ..Screen::titled(say!(words, "lessons-title"), body) }
}

async fn set_puzzle(ctx: ReadContext<'_>, technique: Technique, number: usize) -> Handled {
    let mut rng = ctx.new_rng();
    let made =
        ctx.ticket()?.search(move || puzzle::compose_lesson(shape(), technique, &mut rng)).await?;
    let rules = Rules { shape: shape(), ..Preset::Cowbull.into() };
    let position =
        Opening { rules, secret: made.secret, guesses: made.clues.iter().map(|it| it.0).collect() };
    begin(ctx, Exercise { task: Task::Lesson { technique, number }, position }).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_short_and_ends_with_its_technique() {
        for &technique in Technique::VARIANTS {
            let (clues, steps) =
                (example(technique), deduction::example(shape(), &example(technique), technique));
            assert_eq!(steps.last().map(|it| it.technique(&clues)), Some(technique));
            assert!(steps.len() <= 3, "{technique}");
        }
    }
}
