//! What the modes in which two sides take turns have in common.

use crate::{
    engine::screens::{markdown::length, symbols::shown},
    features::prelude::*,
    rules::game::{Cause, Side},
};

impl GameView<'_> {
    /// The text is empty if the game never began.
    pub fn both_boards(self) -> String {
        let [Some(first), Some(second)] = Side::PAIR.map(|side| self.report.sight.board_of(side))
        else {
            return String::new();
        };
        paragraphs(Side::PAIR.into_iter().zip([first, second]).map(|(side, board)| {
            let (name, members) = (self.side_name(side), self.members(side));
            let rows = match board.guesses.as_slice() {
                [] => say!(self.words, "duel-no-guesses"),
                _ => self.rows(board, (ROOM / 2).saturating_sub(length(&members))),
            };
            let heading = if name == members {
                format!("**{name}**")
            } else {
                format!("**{name}** · {members}")
            };
            let secret = match board.secret.filter(|_| self.report.sight.setup.mode == Mode::Duel) {
                Some(it) => say!(
                    self.words,
                    "duel-secret-of",
                    name = self.side_name(side.rival()),
                    secret = shown(it)
                ),
                None => self.secret(board),
            };
            lines([heading, rows, secret])
        }))
    }

    pub fn whose_turn(self) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let (name, when) = (self.side_name(sight.turn), relative(sight.deadline));
        let (rival, used) = (
            sight.turn.rival(),
            self.report.sight.board_of(sight.turn).map_or(0, |it| it.guesses.len()),
        );
        let last_chance = self.report.sight.board_of(rival).filter(|board| board.is_solved());
        let attempts = if last_chance.is_some() { String::new() } else { self.attempts(used) };
        let last_chance = last_chance
            .map(|_| say!(words, "duel-last-chance", name = self.side_name(rival), other = &name));
        lines([
            last_chance.unwrap_or_default(),
            join([say!(words, "duel-turn", name = name, when = when), attempts], " "),
        ])
    }

    /// Says why nobody won, unless the cause is one that each mode words for itself.
    pub fn draw(self, cause: Cause) -> Option<String> {
        let key = match cause {
            Cause::PlayedOut if self.report.sight.boards.iter().any(SeenBoard::is_solved) => {
                "duel-drawn-solved"
            }
            Cause::PlayedOut => "duel-drawn-unsolved",
            Cause::Downtime => "ended-downtime",
            _ => return None,
        };
        Some(say!(self.words, key))
    }

    pub fn time_for_a_turn(self) -> String {
        say!(self.words, "duel-terms", minutes = self.report.sight.setup.minutes.get())
    }

    /// The text is empty if the game was played out.
    pub fn forfeit(self, loser: Side, cause: Cause) -> String {
        match cause {
            Cause::TimeUp => say!(self.words, "duel-forfeit", name = self.side_name(loser)),
            Cause::Resigned => say!(self.words, "duel-resigned", name = self.side_name(loser)),
            _ => String::new(),
        }
    }
}
