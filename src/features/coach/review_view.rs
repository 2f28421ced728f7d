//! A finished game, guess by guess.

use crate::{
    engine::screens::{MAX_BODY, Rows, board::bare_row},
    features::prelude::*,
    rules::variant::Keeper,
    solver,
    solver::{Certainty, Judgement, Reason, TurningPoint, Verdict},
};

/// Each board in the report has one judgement for each guess.
pub fn review_screen(
    view @ GameView { words, report }: GameView<'_>,
    boards: &[Vec<Judgement>],
) -> Screen {
    /// A board's heading and closing sentence may take up this much room.
    const AROUND_A_BOARD: usize = 450;
    let room = (MAX_BODY / boards.len().max(1)).saturating_sub(AROUND_A_BOARD).min(ROOM);
    let mut judged: Vec<_> = report.sight.boards.iter().zip(boards).collect();
    judged.sort_by_key(|(board, _)| board.owner);
    let parts = (1..).zip(judged).map(|(round, (board, it))| view.reviewed(round, board, it, room));
    let even =
        (report.sight.setup.rules.keeper == Keeper::Even).then(|| say!(words, "review-even"));
    Screen {
        footer: lines([words.legend(), say!(words, "review-key"), even.unwrap_or_default()]),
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
                format!("**{}**", self.side_name(owner))
            }
            _ if mode.rounds().get() == 1 => String::new(),
            _ => say!(words, "race-own-round", round = round, rounds = mode.rounds().get()),
        };
        let heading = join([whose, say!(words, "review-skill", skill = skill)], " · ");
        let rows = judged.iter().enumerate().map(|(place, it)| self.judged_row(board, place, it));
        paragraphs([lines([heading, words.list(rows, room)]), self.turning_point(board, judged)])
    }

    fn judged_row(self, board: &SeenBoard, place: usize, judged: &Judgement) -> String {
        let (words, guess) = (self.words, &board.guesses[place]);
        let (before, after, skill, luck) =
            (judged.before, judged.after, judged.skill(), judged.luck);
        let figures =
            say!(words, "review-row", before = before, after = after, skill = skill, luck = luck);
        let row = self.signed(bare_row(words, guess.code, guess.score), guess);
        let verdict = match judged.verdict() {
            _ if place == 0 && self.report.sight.setup.rules.keeper == Keeper::Even => {
                say!(words, "review-dealt")
            }
            Verdict::Doubtful | Verdict::Blunder if guess.solves() => {
                say!(words, "verdict-lucky", count = before, guess = code(judged.best))
            }
            Verdict::Forced if before > 1 => say!(words, "verdict-toss-up"),
            verdict => join(
                [say!(words, &format!("verdict-{}", <&str>::from(verdict))), self.reason(judged)],
                " ",
            ),
        };
        format!("**{}** · {row}\n├ {figures}\n└ {verdict}", place + 1)
    }

    fn reason(self, judged: &Judgement) -> String {
        let (words, best) = (self.words, code(judged.best));
        let instead = || {
            say!(
                words,
                if judged.certainty == Certainty::Exact { "review-best" } else { "review-better" },
                guess = &best
            )
        };
        match &judged.reason {
            None => String::new(),
            Some(Reason::RuledOut(breach)) => {
                let told_much =
                    (judged.verdict() == Verdict::Good).then(|| say!(words, "review-told-much"));
                join(
                    [
                        words.breach(*breach, Rows::Guesses),
                        told_much.unwrap_or_default(),
                        instead(),
                    ],
                    " ",
                )
            }
            Some(Reason::Worst { played, better }) => {
                say!(words, "review-worst", guess = &best, better = better, played = played)
            }
            Some(Reason::Chance { played, better }) => {
                say!(
                    words,
                    "review-chance",
                    guess = &best,
                    better = better,
                    played = played,
                    count = judged.before
                )
            }
            Some(Reason::Slower) => say!(words, "review-slower", guess = &best),
        }
    }

    fn turning_point(self, board: &SeenBoard, judged: &[Judgement]) -> String {
        let Some(point) = solver::turning_point(judged) else { return String::new() };
        let (TurningPoint::Slip(place) | TurningPoint::Breakthrough(place)) = point;
        let (number, guess, it) = (place + 1, code(board.guesses[place].code), &judged[place]);
        match point {
            TurningPoint::Slip(_) if board.guesses[place].solves() => String::new(),
            TurningPoint::Slip(_) => say!(
                self.words,
                if it.is_endgame { "review-slip-late" } else { "review-slip" },
                number = number,
                guess = guess,
                best = code(it.best)
            ),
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
