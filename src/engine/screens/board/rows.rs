//! One board: a line for each guess.

use super::GameView;
use crate::{
    engine::screens::{markdown, screen::ROOM, symbols::shown, words::Words},
    rules::{
        Code, Score,
        clue::Clue,
        game::{Guess, SeenBoard},
        variant::Keeper,
    },
};

pub fn guess_row(words: Words, guess: Code, score: Score) -> String {
    markdown::join([shown(guess), words.score(score), words.pegs(score)], " ")
}

/// Writes the rows with the numbers by which reasons refer to them.
pub fn numbered_rows(words: Words, clues: &[(Code, Score)]) -> Vec<String> {
    (1..)
        .zip(clues)
        .map(|(number, &(guess, score))| {
            format!("**{number}** · {}", guess_row(words, guess, score))
        })
        .collect()
}

pub fn bare_row(words: Words, guess: Code, score: Score) -> String {
    format!("`{guess}` {}", words.score(score))
}

impl GameView<'_> {
    /// A long board first loses its pegs and names, and only then its oldest guesses.
    pub fn rows(self, board: &SeenBoard, room: usize) -> String {
        let mut full = Vec::from_iter(
            board
                .guesses
                .iter()
                .map(|it| self.signed(guess_row(self.words, it.code, it.score), it)),
        );
        if let (Keeper::Even, Some(opener)) =
            (self.report.sight.setup.rules.keeper, full.first_mut())
        {
            *opener = format!("{opener} · {}", say!(self.words, "board-dealt"));
        }
        let full = markdown::lines(full);
        if markdown::length(&full) <= room {
            return full;
        }
        let newest_first = board.guesses.iter().rev();
        let bare = newest_first.map(|guess| bare_row(self.words, guess.code, guess.score));
        let (mut rows, left_out) = markdown::fitting(bare, room);
        rows.push(match left_out {
            0 => say!(self.words, "board-shortened"),
            count => say!(self.words, "earlier-guesses", count = count),
        });
        markdown::lines(rows.into_iter().rev())
    }

    /// Adds who guessed, on a board where that could be anyone.
    pub fn signed(self, row: String, guess: &Guess) -> String {
        let sight = &self.report.sight;
        let has_company = sight.members(sight.seats[guess.by.0].side).nth(1).is_some();
        let is_shared = has_company || sight.boards.iter().any(|board| board.owner.is_none());
        if is_shared { format!("{row} · {}", self.name(guess.by)) } else { row }
    }

    pub fn attempts(self, used: usize) -> String {
        /// An open-ended board starts to count down when it is this near to the hard cap.
        const CAP_IN_SIGHT: usize = 20;
        let rules = self.report.sight.setup.rules;
        match rules.limit().saturating_sub(used) {
            left if rules.is_open_ended() && left > CAP_IN_SIGHT => {
                say!(self.words, "board-attempts-open", used = used)
            }
            left => say!(self.words, "board-attempts", used = used, left = left),
        }
    }

    /// Reveals the secret. The text is empty until the board has ended.
    pub fn secret(self, board: &SeenBoard) -> String {
        let reveal = |secret| match self.report.sight.setup.rules.keeper {
            Keeper::Evasive => say!(self.words, "board-secret-evasive", secret = shown(secret)),
            Keeper::Fixed | Keeper::Even => {
                say!(self.words, "board-secret", secret = shown(secret))
            }
        };
        board.secret.map(reveal).unwrap_or_default()
    }
}

/// A form repeats the rows, because it covers them on a phone.
pub fn rows_so_far(words: Words, clues: &[Clue]) -> String {
    let newest_first = clues.iter().rev().map(|&(guess, score)| guess_row(words, guess, score));
    let (mut rows, left_out) = markdown::fitting(newest_first, ROOM);
    rows.extend((left_out > 0).then(|| say!(words, "earlier-guesses", count = left_out)));
    markdown::lines(rows.into_iter().rev())
}
