//! The forms for a guess and for a secret.

use super::board::rows_so_far;
use crate::{
    engine::{
        button::{CodeForm, Form},
        reply::FormReply,
        screens::{
            markdown,
            screen::{Field, Input, Prompt},
            words::Words,
        },
    },
    rules::limits::MAX_TYPED_CHARS,
};

pub fn prompt(
    words: Words,
    FormReply { form, rules, scored_as, clues, notes, typed }: &FormReply,
) -> Prompt {
    let (title, label) = match form {
        CodeForm::Guess(_) => (say!(words, "form-guess"), say!(words, "form-guess-label")),
        CodeForm::Secret(_) | CodeForm::Host(_) => {
            (say!(words, "form-secret"), say!(words, "form-secret-label"))
        }
    };
    let intro = markdown::paragraphs([
        rows_so_far(words.under(*scored_as), clues),
        super::notes::shown(words, rules.shape, notes),
    ]);
    let input = Input::Text { typed: typed.clone(), max_chars: MAX_TYPED_CHARS };
    let field =
        Field { name: "code", label, hint: words.shape(rules.shape), is_required: true, input };
    Prompt { form: Form::Code(*form), title, intro, fields: vec![field] }
}
