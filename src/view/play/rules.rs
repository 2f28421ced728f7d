//! What the Rules button shows: all that a live board leaves out.

use super::GameView;
use crate::{
    app::{Button, GameButton, Shortcut},
    community::Realm,
    rules::game::{Mode, SeatNo},
    view::{
        Screen,
        markdown::{lines, paragraphs, relative},
    },
};

impl GameView<'_> {
    pub(super) fn rules(self, realm: Realm) -> Screen {
        let (words, sight) = (self.words, &self.report.sight);
        let (setup, when) = (sight.setup, relative(sight.deadline));
        let (play, time) = match setup.mode {
            Mode::Together => {
                (say!(words, "rules-together"), say!(words, "board-idle", when = when))
            }
            Mode::Hosted => (
                say!(words, "rules-hosted", name = self.name(SeatNo::STARTER)),
                say!(words, "board-idle", when = when),
            ),
            Mode::Race { .. } => (say!(words, "rules-race"), say!(words, "race-ends", when = when)),
            Mode::Round { .. } => {
                (say!(words, "rules-round"), say!(words, "round-ends", when = when))
            }
            Mode::Duel => (
                say!(words, "rules-duel"),
                say!(words, "duel-terms", minutes = setup.minutes.get()),
            ),
            Mode::Daily { .. } => {
                (say!(words, "rules-daily"), say!(words, "board-idle-own", when = when))
            }
            Mode::Puzzle(_) => {
                (say!(words, "puzzle-task"), say!(words, "board-idle-own", when = when))
            }
            Mode::Solo | Mode::Lesson => {
                (say!(words, "rules-solo"), say!(words, "board-idle-own", when = when))
            }
        };
        let limit = (!setup.rules.is_open_ended())
            .then(|| say!(words, "race-limit", count = setup.rules.limit()));
        let body = paragraphs([
            play,
            lines([words.legend(), say!(words, "rules-counts")]),
            lines([self.code_rule(), limit.unwrap_or_default(), time, self.unranked()]),
        ]);
        // Friends with no app have no commands.
        let is_guest = matches!(realm, Realm::Chat(_));
        let stop = (is_guest || setup.mode == Mode::Solo)
            .then_some(Button::Game(GameButton::Stop, self.report.id));
        let data =
            [Shortcut::Export, Shortcut::Erase].map(Button::Go).into_iter().filter(|_| is_guest);
        Screen::titled(say!(words, "rules-title"), body)
            .with_row(stop.into_iter().chain([Button::Go(Shortcut::Help)]).map(|it| words.key(it)))
            .with_row(data.map(|it| words.key(it)))
    }
}
