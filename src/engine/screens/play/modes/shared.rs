//! Together and hosted games.

use super::{HowToPlay, ModeView};
use crate::{
    engine::{
        play::EndingNote,
        screens::{
            markdown::{join, lines, paragraphs},
            play::GameView,
            screen::ROOM,
        },
    },
    rules::game::{Cause, Phase, SeatNo, SeenBoard},
};

pub struct Together;
pub struct Hosted;

impl ModeView for Together {
    fn body(&self, view: GameView<'_>) -> String {
        let name = view.name(SeatNo::STARTER);
        view.shared(view.is_fresh().then(|| say!(view.words, "together-start", name = name)))
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-together"), time: view.deadline("board-idle") }
    }
}

impl ModeView for Hosted {
    fn body(&self, view: GameView<'_>) -> String {
        let key = if view.is_fresh() {
            Some("hosted-start")
        } else {
            view.report.sight.is_over().then_some("hosted-by")
        };
        let board =
            view.shared(key.map(|key| say!(view.words, key, name = view.name(SeatNo::STARTER))));
        let offer = view
            .report
            .sight
            .winner
            .map(|it| say!(view.words, "hosted-next", name = view.side_name(it)));
        paragraphs([board, offer.unwrap_or_default()])
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        let play = say!(view.words, "rules-hosted", name = view.name(SeatNo::STARTER));
        HowToPlay { play, time: view.deadline("board-idle") }
    }
}

impl GameView<'_> {
    fn is_fresh(self) -> bool {
        self.is_unplayed() && !self.report.sight.is_over()
    }

    fn shared(self, opening: Option<String>) -> String {
        let sight = &self.report.sight;
        let Some(board) = sight.boards.first() else { return String::new() };
        let closing = match sight.phase {
            Phase::Ended { cause, .. } => lines([
                self.verdict(board, cause),
                self.secret(board),
                self.credit(),
                self.points(),
            ]),
            _ if self.is_fresh() => lines([self.code_rule(), self.attempts(0)]),
            _ => self.attempts(board.guesses.len()),
        };
        paragraphs([opening.unwrap_or_default(), self.rows(board, ROOM), closing])
    }

    fn points(self) -> String {
        const MOST_LISTED: usize = 6;
        let paid = self.report.points.iter().take(MOST_LISTED);
        let paid =
            join(paid.map(|&(seat, points)| format!("{} +{points}", self.name(seat))), " · ");
        if paid.is_empty() { paid } else { format!("⭐ {paid}") }
    }

    fn credit(self) -> String {
        let Some(EndingNote::Credit { seat, percent }) = self.report.ending_note else {
            return String::new();
        };
        say!(self.words, "shared-credit", name = self.name(seat), percent = percent)
    }

    /// Says how a game of one board ended.
    pub fn verdict(self, board: &SeenBoard, cause: Cause) -> String {
        let words = self.words;
        match (self.report.sight.winner, cause) {
            (Some(winner), _) => {
                say!(
                    words,
                    "shared-won",
                    name = self.side_name(winner),
                    count = board.guesses.len()
                )
            }
            (None, Cause::PlayedOut) => say!(words, "ended-out-of-attempts"),
            (None, Cause::TimeUp) => say!(words, "ended-idle"),
            (None, Cause::Downtime) => say!(words, "ended-downtime"),
            (None, _) => self.stopped("ended-stopped"),
        }
    }
}
