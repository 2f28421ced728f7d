//! Hints and reviews.

use super::{
    Screen, Words,
    markdown::{code, join, lines, paragraphs},
    play::{GameView, ROOM, board},
};
use crate::{
    app::{Button, CoachReply, GameButton, Hint, Review},
    rules::game::{Guess, SeenBoard, Visibility},
    solver::{self, Certainty, Judgement, TurningPoint},
};

pub(super) fn screen(words: Words, reply: &CoachReply) -> Screen {
    match reply {
        CoachReply::Hint(given) => hint(words, given),
        CoachReply::Review(judged) => review(words, judged),
    }
}

fn hint(words: Words, Hint { game, possible, advice }: &Hint) -> Screen {
    let guess = code(advice.guess);
    let body = lines([
        say!(words, "hint-possible", count = possible),
        match advice.certainty {
            Certainty::Exact => say!(words, "hint-best", guess = guess),
            Certainty::Estimate => say!(words, "hint-good", guess = guess),
        },
    ]);
    Screen {
        footer: say!(words, "hint-unranked"),
        ..Screen::titled(say!(words, "hint-title"), body)
    }
    .with_row([GameButton::Guess, GameButton::Keypad].map(|it| words.key(Button::Game(it, *game))))
}

fn review(words: Words, Review { report, boards }: &Review) -> Screen {
    /// What a board's heading and closing sentence may take up.
    const AROUND_A_BOARD: usize = 450;
    let view @ GameView { words, .. } = GameView::new(words, report);
    let room = (super::MAX_BODY / boards.len().max(1)).saturating_sub(AROUND_A_BOARD).min(ROOM);
    let mut judged: Vec<_> = report.sight.boards.iter().zip(boards).collect();
    judged.sort_by_key(|(board, _)| board.owner);
    let parts = (1..).zip(judged).map(|(round, (board, it))| view.reviewed(round, board, it, room));
    Screen {
        footer: lines([words.legend(), say!(words, "review-key")]),
        ..Screen::titled(say!(words, "review-title"), paragraphs(parts))
    }
}

impl GameView<'_> {
    fn reviewed(
        self,
        round: usize,
        board: &SeenBoard,
        judged: &[Judgement],
        room: usize,
    ) -> String {
        let words = self.words;
        let Some(skill) = solver::mean_skill(judged) else { return String::new() };
        let mode = self.report.sight.setup.mode;
        let whose = match board.owner {
            Some(owner) if mode.facts().boards == Visibility::Public => {
                format!("**{}**", self.name(owner))
            }
            _ if mode.rounds().get() == 1 => String::new(),
            _ => say!(words, "race-own-round", round = round, rounds = mode.rounds().get()),
        };
        let heading = join([whose, say!(words, "review-skill", skill = skill)], " · ");
        let rows = board.guesses.iter().zip(judged).map(|(guess, it)| self.judged_row(guess, it));
        paragraphs([lines([heading, words.list(rows, room)]), self.turning_point(board, judged)])
    }

    /// Three lines, each short enough for a phone.
    fn judged_row(self, guess: &Guess, judged: &Judgement) -> String {
        let words = self.words;
        let (before, after, best) = (judged.before, judged.after, code(judged.best));
        let verdict = match (judged.best == guess.code, judged.certainty) {
            (true, Certainty::Exact) => say!(words, "review-was-best"),
            (true, Certainty::Estimate) => say!(words, "review-was-good"),
            (false, Certainty::Exact) => say!(words, "review-best", guess = best),
            (false, Certainty::Estimate) => say!(words, "review-better", guess = best),
        };
        let (skill, luck) = (judged.skill(), judged.luck);
        let figures =
            say!(words, "review-row", before = before, after = after, skill = skill, luck = luck);
        let row = self.signed(board::bare_row(words, guess.code, guess.score), guess);
        format!("{row}\n├ {figures}\n└ {verdict}")
    }

    fn turning_point(self, board: &SeenBoard, judged: &[Judgement]) -> String {
        let Some(point) = solver::turning_point(judged) else { return String::new() };
        let (TurningPoint::Slip(place) | TurningPoint::Breakthrough(place)) = point;
        let (number, guess, it) = (place + 1, code(board.guesses[place].code), judged[place]);
        match point {
            TurningPoint::Slip(_) => {
                let (best, loss) = (code(it.best), format!("{:.2}", it.loss));
                say!(
                    self.words,
                    "review-slip",
                    number = number,
                    guess = guess,
                    best = best,
                    loss = loss
                )
            }
            TurningPoint::Breakthrough(_) => {
                say!(
                    self.words,
                    "review-breakthrough",
                    number = number,
                    guess = guess,
                    before = it.before,
                    after = it.after
                )
            }
        }
    }
}
