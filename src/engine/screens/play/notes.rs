//! A player's notes, and the form in which they are written.

use super::{GameView, board::rows_so_far};
use crate::{
    community::notes::{Ideas, Marks, Notes},
    engine::{
        button::{Beside, Form},
        screens::{
            markdown::{escape, join, lines},
            screen::{Field, Input, Prompt, Tick},
            symbols,
            words::Words,
        },
    },
    rules::{Shape, limits::MAX_TYPED_CHARS},
};

/// The text is empty if nothing has been noted.
pub fn shown(words: Words, shape: Shape, notes: &Notes) -> String {
    let marks = |key, marks: &Marks| {
        let marked = shape.symbols().filter(|&it| marks.has(shape.alphabet.sign(it)));
        let list = join(marked.map(|it| symbols::symbol(shape.alphabet, it)), " ");
        (!list.is_empty()).then(|| say!(words, key, list = list))
    };
    let ideas =
        notes.ideas.as_ref().map(|it| say!(words, "notes-ideas", text = escape(it.as_str())));
    lines(
        [marks("notes-out", &notes.crossed_out), marks("notes-in", &notes.ticked_in), ideas]
            .into_iter()
            .flatten(),
    )
}

impl GameView<'_> {
    pub fn notes_form(self, beside: Beside) -> Prompt {
        let (words, sight, notes) = (self.words, &self.report.sight, &self.report.notes);
        let shape = sight.setup.rules.shape;
        let marks = |marks: &Marks| {
            if shape.is_of_words() {
                return Input::Text { typed: Some(marks.0.clone()), max_chars: MAX_TYPED_CHARS };
            }
            let tick = |sign: u8| Tick {
                sign: sign.into(),
                label: symbols::key(sign),
                is_ticked: marks.has(sign.into()),
            };
            Input::Ticks(shape.keypad().into_iter().map(tick).collect())
        };
        let field = |name, input| Field {
            name,
            label: say!(words, &format!("form-notes-{name}")),
            hint: say!(words, &format!("edit-hint-{name}")),
            is_required: false,
            input,
        };
        let ideas = Input::Text {
            typed: notes.ideas.as_ref().map(|it| it.as_str().into()),
            max_chars: Ideas::MAX_CHARS,
        };
        Prompt {
            form: Form::Notes(self.report.id, beside),
            title: say!(words, "form-notes"),
            intro: rows_so_far(words, &sight.open_clues()),
            fields: vec![
                field("out", marks(&notes.crossed_out)),
                field("in", marks(&notes.ticked_in)),
                field("ideas", ideas),
            ],
        }
    }
}
