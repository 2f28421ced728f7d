//! A finished game, guess by guess.

use std::collections::BTreeSet;

use super::reviews::{GuessAt, RETRY, own_guesses};
use crate::{
    engine::screens::{MAX_BODY, Rows, board::bare_row, markdown::fitting, symbols},
    features::prelude::*,
    rules::{Code, game::Sight, variant::Keeper},
    solver,
    solver::{AtWorst, Certainty, Judgement, Reason, TurningPoint, Verdict},
};

/// No more reasons than this can fit in a message.
const MOST_EXPLAINED: usize = 15;

/// Each board in the report has one judgement for each guess.
pub fn review_screen(
    view @ GameView { words, report }: GameView<'_>,
    boards: &[Vec<Judgement>],
) -> Screen {
    /// A board's heading and closing sentence may take up this much room.
    const AROUND_A_BOARD: usize = 450;
    let room = (MAX_BODY / boards.len().max(1)).saturating_sub(AROUND_A_BOARD);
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

pub fn figures_of(words: Words, judged: &Judgement) -> String {
    let (before, after, skill, luck) = (judged.before, judged.after, judged.skill(), judged.luck);
    say!(words, "review-row", before = before, after = after, skill = skill, luck = luck)
}

fn verdict_name(words: Words, judged: &Judgement) -> String {
    say!(words, &format!("verdict-{}", <&str>::from(judged.verdict())))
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
        // In a long game, the last guesses lose their reasons before any guess is left out.
        let rows = |explained: usize| {
            judged.iter().enumerate().map(move |(place, it)| {
                let is_cut = place >= explained && it.is_blamed() && !board.guesses[place].solves();
                let verdict = if is_cut {
                    verdict_name(words, it)
                } else {
                    self.verdict_on(board, place, it)
                };
                self.judged_row(board, place, it, &verdict)
            })
        };
        let fits = |&explained: &usize| fitting(rows(explained), room).1 == 0;
        let rows = rows((1..=MOST_EXPLAINED).rev().find(fits).unwrap_or_default());
        paragraphs([lines([heading, words.list(rows, room)]), self.turning_point(board, judged)])
    }

    fn judged_row(
        self,
        board: &SeenBoard,
        place: usize,
        judged: &Judgement,
        verdict: &str,
    ) -> String {
        let (words, guess) = (self.words, &board.guesses[place]);
        let figures = figures_of(words, judged);
        let row = self.signed(bare_row(words, guess.code, guess.score), guess);
        format!("**{}** · {row}\n├ {figures}\n└ {verdict}", place + 1)
    }

    /// Only a guess that is blamed gets a reason, so that no reason stands under praise.
    pub fn verdict_on(self, board: &SeenBoard, place: usize, judged: &Judgement) -> String {
        let (words, guess, best) = (self.words, &board.guesses[place], code(judged.best));
        let named = verdict_name(words, judged);
        match judged.verdict() {
            _ if place == 0 && self.report.sight.setup.rules.keeper == Keeper::Even => {
                say!(words, "review-dealt")
            }
            _ if judged.is_blamed() && guess.solves() => {
                let lucky = say!(words, "verdict-lucky", count = judged.before, guess = best);
                join([lucky, self.only_a_test(judged)], " ")
            }
            _ if judged.is_blamed() => join([named, self.reason(guess.code, judged)], " "),
            Verdict::Forced if !guess.solves() => say!(words, "verdict-toss-up-lost"),
            Verdict::Forced if judged.before > 1 => say!(words, "verdict-toss-up"),
            Verdict::Good if !guess.solves() => {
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
            _ if !breach.is_empty() && judged.best_could_win => {
                say!(words, "review-could-win", guess = &best)
            }
            _ => String::new(),
        };
        // The worst case shows why a guess is better, but the verdict goes by the average.
        let cost = match judged.loss {
            _ if judged.is_endgame => String::new(),
            1.0.. => say!(words, "review-cost-whole"),
            loss => say!(words, "review-cost", guesses = format!("{loss:.1}")),
        };
        join(
            [
                breach,
                say!(words, key, guess = best),
                self.what_it_tests(played, judged.best),
                self.only_a_test(judged),
                gain,
                cost,
            ],
            " ",
        )
    }

    /// Without this, the coach would seem to advise the very fault that it blames.
    fn only_a_test(self, judged: &Judgement) -> String {
        let said = (!judged.best_could_win)
            .then(|| say!(self.words, "review-only-a-test", guess = code(judged.best)));
        said.unwrap_or_default()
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
            TurningPoint::Slip(_) if it.before == 1 => {
                say!(self.words, "review-slip-certain", number = number, best = code(it.best))
            }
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
