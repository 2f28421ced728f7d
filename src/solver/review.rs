//! Judging a finished board: how good each choice was, and how kind each answer.

use rustc_hash::FxHashMap;

use super::{Advice, Certainty, Clue, Position};
use crate::rules::{Code, Score, Shape, clue::Breach, variant::Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// One or two codes were left, and the guess was one of them.
    Forced,
    Best,
    /// No better guess was found, but that is not proved.
    BestKnown,
    Good,
    Doubtful,
    Blunder,
}

/// Why another guess was better.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The guess could not be the secret, and the best guess could.
    RuledOut(Breach),
    /// With two guesses left, the guess could lead to `played` of the possible secrets, and the
    /// better guess to `better`.
    Chance { played: usize, better: usize },
    /// The guess splits the codes less usefully.
    Weaker,
}

/// With the unkindest score, the guess leaves `played` codes, and the better guess `better`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AtWorst {
    pub played: usize,
    pub better: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// This many codes were possible before the guess. `after` counts those left after its answer.
    pub before: usize,
    pub after: usize,
    /// The best guess is the played one if none was better.
    pub best: Code,
    pub certainty: Certainty,
    /// This choice needed this many more guesses on average than the best one, from 0 to 1. In the endgame it
    /// is the share of the best chance to win that was lost.
    pub loss: f64,
    pub is_endgame: bool,
    /// Luck is the share of possible secrets that would have left more codes, with ties counting
    /// half.
    pub luck: u8,
    /// A guess that lost nothing has no reason.
    pub reason: Option<Reason>,
    pub at_worst: AtWorst,
    /// The best guess could itself have been the secret.
    pub best_could_win: bool,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self.skill() {
            100 if self.before <= 2 => Verdict::Forced,
            100 if self.certainty == Certainty::Exact => Verdict::Best,
            100 => Verdict::BestKnown,
            90.. => Verdict::Good,
            60.. => Verdict::Doubtful,
            _ => Verdict::Blunder,
        }
    }

    pub fn is_blamed(&self) -> bool {
        matches!(self.verdict(), Verdict::Doubtful | Verdict::Blunder)
    }

    /// Rates the guess. Only a guess that loses nothing gets 100, and one that tells nothing gets
    /// 0.
    pub fn skill(&self) -> u8 {
        let skill = (100.0 * (1.0 - self.loss)).round() as u8;
        if self.loss > 0.0 { skill.min(99) } else { skill }
    }
}

pub fn review(rules: Rules, clues: &[Clue]) -> Vec<Judgement> {
    let mut position = Position::under(rules, &[]);
    let mut advice: Option<Advice> = None;
    let mut judgements = vec![];
    for &(guess, score) in clues {
        let Some(best) = advice.or_else(|| position.advice()) else { break };
        let judgement = judge(&position, best, guess, score);
        position.learn(guess, score);
        // A board can hold a hundred guesses that tell nothing. They share one search.
        advice = (judgement.after == judgement.before && !position.is_endgame()).then_some(best);
        judgements.push(judgement);
    }
    judgements
}

/// Judges the latest guess alone.
pub fn judge_last(rules: Rules, clues: &[Clue]) -> Option<Judgement> {
    let (&(guess, score), earlier) = clues.split_last()?;
    let position = Position::under(rules, earlier);
    Some(judge(&position, position.advice()?, guess, score))
}

/// Counts the codes that each answer would leave.
fn parts(position: &Position, guess: Code) -> FxHashMap<Score, usize> {
    let mut parts: FxHashMap<Score, usize> = FxHashMap::default();
    for secret in &position.candidates {
        *parts.entry(secret.score(guess)).or_default() += 1;
    }
    parts
}

fn reason(position: &Position, guess: Code, best: Code, at_worst: AtWorst) -> Reason {
    if position.guesses_left() == 2
        && let [played, better] = [guess, best].map(|it| position.wins_after(it))
        && played < better
    {
        return Reason::Chance { played, better };
    }
    let ignoring_it_cost =
        at_worst.played == position.possible() || position.candidates.contains(&best);
    let breach = Breach::find(guess, position.clues.iter().copied()).filter(|_| ignoring_it_cost);
    breach.map_or(Reason::Weaker, Reason::RuledOut)
}

fn judge(position: &Position, best: Advice, guess: Code, score: Score) -> Judgement {
    let parts = parts(position, guess);
    let wins = |score: Score| usize::from(score.exact) == position.shape.len();
    let (before, after) = (position.possible(), parts.get(&score).copied().unwrap_or_default());
    let loss = match guess {
        _ if guess == best.guess => 0.0,
        _ if after == before && !wins(score) => 1.0,
        _ => position.loss(guess, best).min(1.0),
    };
    // An estimate can be beaten, and then the guess that was played is the best one known.
    let (loss, best_known) = if loss < 1e-9 { (0.0, guess) } else { (loss, best.guess) };

    let left = |score, size| if wins(score) { 0 } else { size };
    let halves =
        parts.iter().map(|(&other, &size)| match left(other, size).cmp(&left(score, after)) {
            std::cmp::Ordering::Greater => 2 * size,
            std::cmp::Ordering::Equal => size,
            std::cmp::Ordering::Less => 0,
        });
    let luck = (50.0 * halves.sum::<usize>() as f64 / before as f64).round() as u8;
    let largest = |parts: FxHashMap<Score, usize>| parts.into_values().max().unwrap_or_default();
    let at_worst =
        AtWorst { played: largest(parts), better: largest(self::parts(position, best_known)) };
    let reason = (loss > 0.0).then(|| reason(position, guess, best.guess, at_worst));
    let best_could_win = position.candidates.contains(&best_known);
    let (certainty, is_endgame) = (best.certainty, position.is_endgame());
    Judgement {
        before,
        after,
        best: best_known,
        certainty,
        loss,
        is_endgame,
        luck,
        reason,
        at_worst,
        best_could_win,
    }
}

pub fn mean_skill(judgements: &[Judgement]) -> Option<u8> {
    mean(judgements, Judgement::skill)
}

pub fn mean_luck(judgements: &[Judgement]) -> Option<u8> {
    mean(judgements, |it| it.luck)
}

fn mean(judgements: &[Judgement], figure: fn(&Judgement) -> u8) -> Option<u8> {
    let sum: usize = judgements.iter().map(|it| usize::from(figure(it))).sum();
    sum.checked_div(judgements.len()).map(|mean| mean as u8)
}

/// The guess that mattered most, by its place on the board. It is never the opener.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningPoint {
    /// This choice cost the most, and it cost at least a quarter of a guess.
    Slip(usize),
    /// There was no slip, and this answer cut the candidates by the largest factor. A blamed guess is never one.
    Breakthrough(usize),
}

pub fn turning_point(judgements: &[Judgement]) -> Option<TurningPoint> {
    // The order is reversed so that the earliest guess wins a tie.
    let most = |by: fn(&Judgement) -> f64| {
        judgements.iter().enumerate().skip(1).rev().max_by(|a, b| by(a.1).total_cmp(&by(b.1)))
    };
    match most(|it| it.loss)? {
        (place, worst) if worst.loss >= 0.25 => Some(TurningPoint::Slip(place)),
        _ => most(|it| it.before as f64 / it.after as f64)
            .filter(|(_, it)| it.after < it.before && !it.is_blamed())
            .map(|it| TurningPoint::Breakthrough(it.0)),
    }
}

/// Returns how much each clue told, in bits: halving the candidates is 1 bit. It needs no search.
pub fn narrowing(shape: Shape, clues: &[Clue]) -> Vec<f64> {
    let mut survivors = vec![0_u32; clues.len() + 1];
    for code in shape.codes() {
        let fitted = clues.iter().take_while(|&&(guess, score)| code.score(guess) == score).count();
        survivors[..=fitted].iter_mut().for_each(|count| *count += 1);
    }
    survivors
        .windows(2)
        .map(|pair| (f64::from(pair[0]) / f64::from(pair[1].max(1))).log2())
        .collect()
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::{Preset, limits::Digits};

    fn free(shape: Shape) -> Rules {
        Rules { shape, ..Preset::Cowbull.into() }
    }

    fn clues(shape: Shape, secret: &str, guesses: &[&str]) -> Vec<Clue> {
        let secret = shape.read(secret).unwrap();
        guesses.iter().map(|it| shape.read(it).unwrap()).map(|it| (it, secret.score(it))).collect()
    }

    #[test]
    fn a_board_is_judged_as_a_player_could_check_it() {
        let shape = Preset::OneATwoB.shape();
        // Ruling out 0 to 3 twice tells nothing the second time.
        let clues = clues(shape, "9876", &["0123", "3210", "9876"]);
        let judged = review(free(shape), &clues);
        let [opener, wasted, winner] = &judged[..] else { panic!() };
        // 3,900 secrets would have left more than 360 codes, and 360 secrets would have left
        // exactly 360.
        assert_eq!(
            (opener.before, opener.after, opener.skill(), opener.luck),
            (5040, 360, 100, 81)
        );
        assert_eq!((wasted.after, wasted.skill(), wasted.luck), (360, 0, 50));
        assert_eq!((winner.after, winner.luck), (1, 100));
        assert_eq!(turning_point(&judged), Some(TurningPoint::Slip(1)));
        assert_eq!([opener, wasted].map(Judgement::verdict), [Verdict::Best, Verdict::Blunder]);
        assert!(matches!(wasted.reason, Some(Reason::RuledOut(_))));
        assert_eq!(turning_point(&judged[..1]), None);
        assert_eq!(narrowing(shape, &clues), [14_f64.log2(), 0.0, 360_f64.log2()]);
    }

    #[test]
    fn following_the_advice_gets_full_skill_in_any_variant() {
        let (classic, mut rng) = (Preset::Cowbull.shape(), StdRng::seed_from_u64(4));
        let three = classic.with_digits(Digits::of::<3>());
        let five = classic.with_digits(Digits::of::<5>());
        for shape in Preset::ALL.map(Preset::shape).into_iter().chain([
            three,
            five,
            classic.with_repeats(true),
        ]) {
            let (secret, mut position) = (shape.draw(&mut rng), Position::after(shape, &[]));
            while position.clues.last().is_none_or(|clue| clue.0 != secret) {
                let guess = position.advice().unwrap().guess;
                position.learn(guess, secret.score(guess));
                assert!(position.clues.len() <= 10, "{shape:?} {secret}");
            }
            assert_eq!(
                mean_skill(&review(free(shape), &position.clues)),
                Some(100),
                "{shape:?} {secret}"
            );
        }
    }

    #[test]
    fn openers_that_are_alike_all_get_full_skill() {
        for (digits, openers) in
            [(3, ["012", "974"]), (5, ["01234", "97420"]), (6, ["012345", "974203"])]
        {
            let shape = Preset::OneATwoB.shape().with_digits(digits.try_into().unwrap());
            for opener in openers {
                assert_eq!(
                    review(free(shape), &clues(shape, openers[0], &[opener]))[0].skill(),
                    100,
                    "{opener}"
                );
            }
        }
    }

    #[test]
    fn an_optimal_guess_other_than_the_hint_gets_full_skill() {
        let shape = Preset::OneATwoB.shape();
        let position = Position::after(shape, &clues(shape, "5678", &["0123"]));
        // Swapping two places, in every guess and secret alike, changes nothing here.
        let hint = position.advice().unwrap().guess;
        let mut twin = hint.digits().to_vec();
        twin.swap(0, 3);
        let twin = shape.check(&twin).unwrap().to_string();
        assert_eq!(
            mean_skill(&review(free(shape), &clues(shape, "5678", &["0123", &twin]))),
            Some(100)
        );
    }
}
