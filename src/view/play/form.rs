//! The forms for a guess and for a secret.

use super::{ROOM, board};
use crate::{
    app::{Form, FormReply},
    view::{Prompt, Words, markdown},
};

pub fn prompt(words: Words, FormReply { form, rules, clues, typed }: &FormReply) -> Prompt {
    let (title, label) = match form {
        Form::Guess(_) => (say!(words, "form-guess"), say!(words, "form-guess-label")),
        Form::Secret(_) | Form::Host(_) => {
            (say!(words, "form-secret"), say!(words, "form-secret-label"))
        }
    };
    let scoring = words.under(rules.preset);
    let newest_first = clues.iter().rev().map(|&(guess, score)| board::row(scoring, guess, score));
    let (mut rows, left_out) = markdown::fitting(newest_first, ROOM);
    rows.extend((left_out > 0).then(|| say!(words, "earlier-guesses", count = left_out)));
    let intro = markdown::lines(rows.into_iter().rev());
    Prompt {
        form: *form,
        title,
        label,
        hint: words.shape(rules.shape),
        intro,
        typed: typed.clone(),
    }
}
