//! The frame around a game of any mode: title, legend and buttons.

pub(super) mod board;
mod duel;
mod race;
mod shared;

use super::{
    Audience, Placement, Screen, Tone, Words,
    markdown::{lines, paragraphs},
};
use crate::{
    app::{Button, GameButton, GameReport, Occasion},
    rules::game::{Mode, Occupant, Phase, SeatNo, Viewer, Visibility},
};

/// What a body's lists may take up. The rest is kept for the sentences around them.
pub const ROOM: usize = crate::view::MAX_BODY - 1100;

/// A game, and the words to tell it in.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub words: Words,
    pub report: &'a GameReport,
}

pub fn screen(words: Words, report: &GameReport, occasion: Occasion, audience: Audience) -> Screen {
    let sight = &report.sight;
    let words = words.under(sight.setup.rules.preset);
    let view = GameView { words, report };
    let body = match sight.setup.mode {
        Mode::Together | Mode::Hosted => view.shared(),
        Mode::Race { .. } => view.race(),
        Mode::Duel => view.duel(),
        Mode::Daily { day } => view.daily(day),
    };
    let muted = occasion == Occasion::Started && !audience.can_post;
    let challenged = sight.phase == Phase::Challenge && occasion == Occasion::Started;
    let buttons = view.buttons().into_iter().map(|button| words.key(button));
    Screen {
        placement: match (sight.viewer, occasion) {
            (Viewer::Player(_), _) => Placement::PRIVATE,
            (Viewer::Public, Occasion::Answered) => Placement::InPlace(Visibility::Public),
            (Viewer::Public, _) => Placement::PUBLIC,
        },
        tone: match sight.winner {
            Some(_) => Tone::Victory,
            None if sight.is_over() => Tone::Over,
            None => Tone::Playing,
        },
        title: say!(words, &format!("title-{}", <&str>::from(sight.setup.mode.kind()))),
        body: paragraphs([body].into_iter().chain(muted.then(|| say!(words, "board-cannot-post")))),
        footer: view.footer(),
        rows: vec![],
        file: None,
        ping: challenged.then(|| sight.seats[SeatNo::OPPONENT.0].player()).flatten(),
    }
    .with_row(buttons)
}

impl GameView<'_> {
    pub fn name(self, seat: SeatNo) -> String {
        match self.report.sight.seats.get(seat.0).map(|seat| seat.occupant) {
            Some(Occupant::Bot(level)) => say!(self.words, &format!("bot-{}", <&str>::from(level))),
            _ => self.words.name(self.report.names.get(seat.0).and_then(Option::as_ref)),
        }
    }

    /// What the secret looks like.
    pub fn code_rule(self) -> String {
        let shape = self.words.shape(self.report.sight.setup.rules.shape);
        say!(self.words, "board-code", shape = shape)
    }

    fn footer(self) -> String {
        let reason = self.report.sight.unranked.map(<&str>::from);
        let unranked = reason.map(|reason| say!(self.words, &format!("unranked-{reason}")));
        lines([self.words.legend()].into_iter().chain(unranked))
    }

    fn buttons(self) -> Vec<Button> {
        let (id, sight) = (self.report.id, &self.report.sight);
        let of_game = |button| Button::Game(button, id);
        let unplayed =
            sight.entrants.is_empty() && sight.boards.iter().all(|it| it.guesses.is_empty());
        match sight.phase {
            Phase::Challenge => vec![of_game(GameButton::Accept), of_game(GameButton::Decline)],
            Phase::Secrets => vec![of_game(GameButton::Secret)],
            Phase::Play if self.viewer_has_finished_race() => vec![],
            Phase::Play => vec![of_game(GameButton::Guess)],
            Phase::Ended { .. } if sight.setup.mode.day().is_some() => {
                vec![of_game(GameButton::Share), Button::Review(id)]
            }
            Phase::Ended { .. } if unplayed => vec![of_game(GameButton::Again)],
            Phase::Ended { .. } => vec![of_game(GameButton::Again), Button::Review(id)],
        }
    }
}
