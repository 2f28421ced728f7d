//! What the modes in which many play side by side have in common.

use crate::{
    features::prelude::*,
    rules::game::{Entrant, Home, Progress},
};

impl<'a> GameView<'a> {
    /// Gives the viewer's latest board and their standing, if they are an entrant.
    pub fn own_entry(self) -> Option<(&'a SeenBoard, &'a Entrant)> {
        let sight = &self.report.sight;
        let board = sight.boards.last()?;
        let is_theirs = |entrant: &&Entrant| Some(sight.seats[entrant.seat.0].side) == board.owner;
        Some((board, sight.entrants.iter().find(is_theirs)?))
    }
    pub fn rounds(self) -> usize {
        self.report.sight.setup.mode.rounds().get().into()
    }

    pub fn progress_line(self, entrant: &Entrant) -> String {
        let (words, rounds) = (self.words, self.rounds());
        let (mark, note) = match entrant.progress {
            Progress::Resigned => ("🏳️", say!(words, "race-resigned")),
            Progress::Playing { .. } if !self.report.sight.is_over() && rounds == 1 => {
                ("✏️", say!(words, "race-playing"))
            }
            Progress::Playing { board: round } if !self.report.sight.is_over() => {
                ("✏️", say!(words, "race-round", round = round, rounds = rounds))
            }
            _ if entrant.solved == 0 => ("❌", say!(words, "race-unsolved")),
            _ if rounds == 1 => ("✅", say!(words, "race-solved")),
            _ => ("✅", say!(words, "race-solved-some", solved = entrant.solved, rounds = rounds)),
        };
        let guesses = say!(words, "guesses", count = entrant.guesses);
        format!("{mark} {} · {guesses} · {note}", self.name(entrant.seat))
    }

    pub fn own_board(self, board: &SeenBoard, room: usize) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let heading = match self.rounds() {
            1 => say!(words, "race-own-board"),
            boards if sight.setup.mode.facts().home == Home::Server => {
                say!(words, "round-own-board", board = sight.boards.len(), boards = boards)
            }
            rounds => say!(words, "race-own-round", round = sight.boards.len(), rounds = rounds),
        };
        let verdict = match board.guesses.len() {
            count if board.is_solved() => say!(words, "board-solved", count = count),
            count if count == sight.setup.rules.limit() => say!(words, "ended-out-of-attempts"),
            _ => String::new(),
        };
        paragraphs([lines([heading, self.rows(board, room)]), lines([verdict, self.secret(board)])])
    }
}
