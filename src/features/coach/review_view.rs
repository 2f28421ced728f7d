//! A finished game, guess by guess.

use super::reviews::GuessAt;
use crate::engine::screens::MAX_BODY;
use crate::engine::screens::Rows;
use crate::engine::screens::board::bare_row;
use crate::engine::screens::symbols;
use crate::features::coach::reviews::RETRY;
use crate::features::coach::reviews::own_guesses;
use crate::features::prelude::*;
use crate::rules::Code;
use crate::rules::game::Sight;
use crate::rules::variant::Keeper;
use crate::solver;
use crate::solver::AtWorst;
use crate::solver::Certainty;
use crate::solver::Judgement;
use crate::solver::Reason;
use crate::solver::TurningPoint;
use crate::solver::Verdict;
use std::collections::BTreeSet;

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
    .with_row(words.keys(costliest(&report.sight, boards).map(|it| RETRY.of((report.id, it)))))
}

/// Gives the viewer's own guess that cost most, if any cost something. The earliest wins a tie.
fn costliest(sight: &Sight, boards: &[Vec<Judgement>]) -> Option<GuessAt> {
    let with_loss = |it: GuessAt| Some((it, boards[it.board].get(it.turn)?.loss));
    let costly = own_guesses(sight).filter_map(with_loss).filter(|it| it.1 > 0.0);
    costly.min_by(|a, b| b.1.total_cmp(&a.1)).map(|it| it.0)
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
        format!(
            "**{}** · {row}\n├ {figures}\n└ {}",
            place + 1,
            self.verdict_on(board, place, judged)
        )
    }

    /// Only a guess that is blamed gets a reason, so that no reason stands under praise.
    pub fn verdict_on(self, board: &SeenBoard, place: usize, judged: &Judgement) -> String {
        let (words, guess, best) = (self.words, &board.guesses[place], code(judged.best));
        let named = say!(words, &format!("verdict-{}", <&str>::from(judged.verdict())));
        match judged.verdict() {
            _ if place == 0 && self.report.sight.setup.rules.keeper == Keeper::Even => {
                say!(words, "review-dealt")
            }
            _ if judged.is_blamed() && guess.solves() => {
                say!(words, "verdict-lucky", count = judged.before, guess = best)
            }
            _ if judged.is_blamed() => join([named, self.reason(guess.code, judged)], " "),
            Verdict::Forced if judged.before > 1 => say!(words, "verdict-toss-up"),
            Verdict::Good => {
                join([named, say!(words, "review-slightly-better", guess = best)], " ")
            }
            _ => named,
        }
    }

    fn reason(self, played: Code, judged: &Judgement) -> String {
        let (words, best) = (self.words, code(judged.best));
        let breach = match judged.reason {
            Some(Reason::Chance { played, better }) => {
                return say!(
                    words,
                    "review-chance",
                    guess = best,
                    better = better,
                    played = played,
                    count = judged.before
                );
            }
            Some(Reason::RuledOut(breach)) => words.breach(breach, Rows::Guesses),
            _ => String::new(),
        };
        if judged.before == 1 {
            return join([breach, say!(words, "review-only", guess = best)], " ");
        }
        let key =
            if judged.certainty == Certainty::Exact { "review-best" } else { "review-better" };
        let gain = match judged.at_worst {
            AtWorst { played, better } if better < played => {
                say!(words, "review-worst", guess = &best, better = better, played = played)
            }
            _ if !breach.is_empty() && judged.best_could_win => say!(words, "review-could-win"),
            _ => say!(words, "review-slower", guess = &best),
        };
        join(
            [breach, say!(words, key, guess = best), self.what_it_tests(played, judged.best), gain],
            " ",
        )
    }

    fn what_it_tests(self, played: Code, better: Code) -> String {
        let added =
            BTreeSet::from_iter(better.digits().iter().filter(|it| !played.digits().contains(it)));
        let added = join(added.into_iter().map(|&it| symbols::symbol(better.alphabet(), it)), ", ");
        if added.is_empty() {
            say!(self.words, "review-tests-places")
        } else {
            say!(self.words, "review-tests", list = added)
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
