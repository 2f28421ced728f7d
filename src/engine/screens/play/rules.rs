//! What the Rules button shows: all that a live board leaves out.

use super::{GameView, modes::HowToPlay};
use crate::{
    community::Realm,
    engine::{
        button::{Button, GameButton, Shortcut},
        screens::{
            markdown::{lines, paragraphs},
            screen::Screen,
        },
    },
    rules::game::Home,
};

impl GameView<'_> {
    pub fn rules(self, realm: Realm) -> Screen {
        let (words, sight) = (self.words, &self.report.sight);
        let (setup, HowToPlay { play, time }) = (sight.setup, self.mode().how_to_play(self));
        let limit = (!setup.rules.is_open_ended())
            .then(|| say!(words, "race-limit", count = setup.rules.limit()));
        let body = paragraphs([
            play,
            lines([words.legend(), say!(words, "rules-counts")]),
            lines([self.code_rule(), limit.unwrap_or_default(), time, self.unranked()]),
        ]);
        // Friends with no app have no commands.
        let is_guest = matches!(realm, Realm::Chat(_));
        let stop = (is_guest || self.mode().offers_stop())
            .then_some(Button::Game(GameButton::Stop, self.report.id));
        let close =
            self.button(GameButton::Close).filter(|_| setup.mode.facts().home == Home::Card);
        let data =
            [Shortcut::Export, Shortcut::Erase].map(Button::Go).into_iter().filter(|_| is_guest);
        Screen::titled(say!(words, "rules-title"), body)
            .with_row(
                stop.into_iter()
                    .chain(close)
                    .chain([Button::Go(Shortcut::Help)])
                    .map(|it| words.key(it)),
            )
            .with_row(data.map(|it| words.key(it)))
    }
}
