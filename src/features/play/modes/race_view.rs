//! A race: the public list of entrants, and each one's private board.

use crate::{
    engine::screens::markdown::{ranked, stopwatch},
    features::{
        play::ending::{Ending, points_paid},
        prelude::*,
        results::points::{FOR_BEATING_EVERYONE, FOR_FINISHING},
    },
    rules::{
        game::{Cause, Entrant, Progress},
        variant::Keeper,
    },
};

pub struct RaceView(pub Ending);

impl ModeView for RaceView {
    fn body(&self, view: GameView<'_>) -> String {
        self.0.after(view.words, view.race(&self.0))
    }

    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        if view.report.sight.is_over() {
            return [view.usual_buttons(), vec![view.compare_button(), view.own_board_button()]]
                .concat();
        }
        let may_review =
            !view.report.sight.offers_guess && view.own_entry().is_some() && !view.is_even();
        [vec![view.review_button().filter(|_| may_review)], view.usual_buttons()].concat()
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-race"), time: view.race_ends() }
    }
}

impl GameView<'_> {
    fn race(self, ending: &Ending) -> String {
        let sight = &self.report.sight;
        match (sight.phase, self.own_entry()) {
            (Phase::Ended { cause, .. }, None) => self.race_result(cause, ending, ROOM),
            (Phase::Ended { cause, .. }, Some((board, _))) => paragraphs([
                self.own_board(board, ROOM / 2),
                self.race_result(cause, ending, ROOM / 2),
            ]),
            (_, None) => self.race_progress(),
            (_, Some((board, entrant))) => self.own_progress(board, entrant),
        }
    }

    fn is_even(self) -> bool {
        self.report.sight.setup.rules.keeper == Keeper::Even
    }

    fn race_ends(self) -> String {
        self.deadline("race-ends")
    }

    fn race_progress(self) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let entrants = match sight.entrants.as_slice() {
            [] => say!(words, "race-nobody-yet"),
            entrants => words.list(entrants.iter().map(|it| self.progress_line(it)), ROOM),
        };
        let (rounds, rules) = (self.rounds(), sight.setup.rules);
        let terms = [
            Some(self.code_rule()),
            (!rules.is_open_ended()).then(|| say!(words, "race-limit", count = rules.limit())),
            (rounds > 1).then(|| say!(words, "race-rounds", rounds = rounds)),
            Some(self.race_ends()),
        ];
        paragraphs([
            say!(words, if self.is_even() { "race-start-even" } else { "race-start" }),
            entrants,
            lines(terms.into_iter().flatten()),
        ])
    }

    fn race_result(self, cause: Cause, ending: &Ending, room: usize) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let headline = match sight.winner {
            Some(winner) => say!(words, "race-won", name = self.side_name(winner)),
            None => say!(words, "race-no-winner"),
        };
        let why = match cause {
            Cause::Downtime if sight.winner.is_some() => say!(words, "race-downtime"),
            Cause::Downtime => say!(words, "ended-downtime"),
            Cause::Stopped => self.stopped("ended-stopped"),
            _ => String::new(),
        };
        let order = (1..).zip(&sight.entrants).map(|(rank, entrant)| {
            if entrant.is_finisher() {
                self.finish_line(rank, entrant, ending)
            } else {
                self.progress_line(entrant)
            }
        });
        let has_penalty =
            sight.entrants.iter().any(|it| it.is_finisher() && it.solved < self.rounds());
        let penalty =
            has_penalty.then(|| say!(words, "race-penalty", count = sight.setup.rules.penalty()));
        let rule = (!ending.awards.is_empty()).then(|| {
            say!(words, "points-rule-race", solved = FOR_FINISHING, most = FOR_BEATING_EVERYONE)
        });
        paragraphs([
            lines([headline, self.what_decided(), why]),
            words.list(order, room),
            lines([penalty, rule].into_iter().flatten()),
        ])
    }

    fn what_decided(self) -> String {
        let (words, entrants) = (self.words, &self.report.sight.entrants);
        let time = |it: &Entrant| stopwatch(it.time.as_secs().max(0).unsigned_abs());
        match &entrants[..] {
            [first, ..] if !first.is_finisher() => String::new(),
            [_, second, ..] if !second.is_finisher() => say!(words, "race-by-solving"),
            [first, second, ..] if first.total < second.total => {
                say!(words, "race-by-guesses", own = first.total, next = second.total)
            }
            [first, second, ..] if time(first) != time(second) => {
                say!(words, "race-by-time", own = time(first), next = time(second))
            }
            [_, _, ..] => say!(words, "race-by-a-moment"),
            _ => String::new(),
        }
    }

    fn finish_line(self, rank: usize, entrant: &Entrant, ending: &Ending) -> String {
        let (words, rounds, solved) = (self.words, self.rounds(), entrant.solved);
        let parts = [
            Some(ranked(rank)),
            Some(self.name(entrant.seat)),
            Some(say!(words, "guesses", count = entrant.total)),
            Some(stopwatch(entrant.time.as_secs().max(0).unsigned_abs())),
            ending.awards.iter().find(|it| it.0 == entrant.seat).map(|it| points_paid(words, it.1)),
            (solved < rounds)
                .then(|| say!(words, "race-solved-some", solved = solved, rounds = rounds)),
        ];
        join(parts.into_iter().flatten(), " · ")
    }

    fn own_progress(self, board: &SeenBoard, entrant: &Entrant) -> String {
        let words = self.words;
        let next = match entrant.progress {
            Progress::Playing { .. } if board.secret.is_none() => {
                self.attempts(board.guesses.len())
            }
            Progress::Playing { board: round } if self.is_even() => {
                say!(words, "race-own-join", round = round)
            }
            Progress::Playing { board: round } => say!(words, "race-own-next", round = round),
            Progress::Done => say!(words, "race-own-done"),
            Progress::Resigned => say!(words, "race-own-resigned"),
        };
        paragraphs([self.own_board(board, ROOM), lines([next, self.race_ends()])])
    }
}
