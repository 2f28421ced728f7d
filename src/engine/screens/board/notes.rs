//! A player's notes, as they are shown under a board.

use crate::{
    community::notes::{Marks, Notes},
    engine::screens::{
        markdown::{escape, join, lines},
        symbols,
        words::Words,
    },
    rules::Shape,
};

/// The text is empty if nothing has been noted.
pub fn shown_notes(words: Words, shape: Shape, notes: &Notes) -> String {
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
