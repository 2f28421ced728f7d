//! Together and hosted games.

use crate::{
    app::Aftermath,
    rules::game::{Cause, Mode, Phase, SeatNo, SeenBoard},
    view::{
        markdown::{join, lines, paragraphs},
        play::{GameView, ROOM},
    },
};

impl GameView<'_> {
    pub fn shared(self) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let Some(board) = sight.boards.first() else { return String::new() };
        let is_fresh = board.guesses.is_empty() && !sight.is_over();
        let name = self.name(SeatNo::STARTER);
        let opening = match sight.setup.mode {
            Mode::Hosted if is_fresh => say!(words, "hosted-start", name = name),
            Mode::Hosted if sight.is_over() => say!(words, "hosted-by", name = name),
            _ if is_fresh => say!(words, "together-start", name = name),
            _ => String::new(),
        };
        let closing = match sight.phase {
            Phase::Ended { cause, .. } => lines([
                self.verdict(board, cause),
                self.secret(board),
                self.credit(),
                self.points(),
            ]),
            _ if is_fresh => lines([self.code_rule(), self.attempts(0)]),
            _ => self.attempts(board.guesses.len()),
        };
        paragraphs([opening, self.rows(board, ROOM), closing])
    }

    fn points(self) -> String {
        const MOST_LISTED: usize = 6;
        let paid = self.report.points.iter().take(MOST_LISTED);
        let paid =
            join(paid.map(|&(seat, points)| format!("{} +{points}", self.name(seat))), " · ");
        if paid.is_empty() { paid } else { format!("⭐ {paid}") }
    }

    fn credit(self) -> String {
        let Some(Aftermath::Credit { seat, percent }) = self.report.aftermath else {
            return String::new();
        };
        say!(self.words, "shared-credit", name = self.name(seat), percent = percent)
    }

    /// How a game of one board ended.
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
            (None, _) => say!(words, "ended-stopped"),
        }
    }
}
