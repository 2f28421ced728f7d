//! A private copy of a board, with a key for each symbol.

use super::GameView;
use crate::{
    engine::{
        button::{Button, GameButton},
        screens::{
            markdown::paragraphs,
            screen::{Key, Screen},
        },
    },
    rules::draft::{Draft, Stroke},
};

impl GameView<'_> {
    pub fn keypad(self, draft: Draft) -> Screen {
        let (id, sight) = (self.report.id, &self.report.sight);
        let shape = sight.setup.rules.shape;
        let played = sight.open_board().map(|board| &board.guesses[..]).unwrap_or_default();
        let is_allowed = |it: Draft| {
            shape.can_begin(it)
                && played.iter().all(|guess| guess.code.to_string() != it.to_string())
        };
        let key = |button, is_enabled| Key { is_enabled, ..self.words.key(button) };
        let stroke = |stroke| {
            key(Button::Key(id, draft, stroke), draft.after(stroke).is_some_and(is_allowed))
        };

        let places =
            (0..shape.len()).map(|place| draft.signs().get(place).map_or('_', |&it| it.into()));
        let typed = Vec::from_iter(places.map(String::from)).join(" ");
        let mut screen = self.frame();
        screen.body = paragraphs([screen.body, format!("⌨️ **`{typed}`**")]);
        let signs = shape
            .keypad()
            .into_iter()
            .map(|sign| self.marked(stroke(Stroke::Sign(sign)), sign.into()));
        let enter = key(Button::Enter(id, draft), draft.signs().len() == shape.len());
        let aids = [self.button(GameButton::KeypadNotes), self.hint_button()].into_iter().flatten();
        screen.with_rows(signs).with_row(
            [stroke(Stroke::Back), enter].into_iter().chain(aids.map(|it| self.words.key(it))),
        )
    }

    fn marked(self, key: Key, sign: char) -> Key {
        let notes = &self.report.notes;
        let marks = [(&notes.crossed_out, " ✗"), (&notes.ticked_in, " ✓")];
        let marks = String::from_iter(marks.into_iter().filter(|it| it.0.has(sign)).map(|it| it.1));
        Key { label: key.label + &marks, ..key }
    }
}
