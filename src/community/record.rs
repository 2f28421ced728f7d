//! One player's record, added up from their results.

use crate::rules::game::Outcome;

/// The last bar stands for this many attempts or more.
pub const BARS: usize = 11;

/// Solved boards, counted by the attempts that they took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Histogram(pub [usize; BARS]);

impl Histogram {
    pub fn add(&mut self, attempts: usize, boards: usize) {
        self.0[attempts.clamp(1, BARS) - 1] += boards;
    }

    pub fn boards(&self) -> usize {
        self.0.iter().sum()
    }

    /// Each bar's share of all boards, from 0 to 1.
    pub fn shares(&self) -> [f64; BARS] {
        self.0.map(|count| count as f64 / self.boards().max(1) as f64)
    }

    pub fn label(bar: usize) -> String {
        if bar + 1 == BARS { format!("{BARS}+") } else { (bar + 1).to_string() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub games: usize,
    pub wins: usize,
    pub win_streak: Streak,
    pub histogram: Histogram,
    pub fewest_attempts: Option<usize>,
    attempts: usize,
}

impl Record {
    /// Takes results from the oldest to the newest. `solves` is the attempts of each solved board.
    pub fn add(&mut self, outcome: Outcome, solves: &[usize]) {
        for &attempts in solves {
            self.histogram.add(attempts, 1);
            self.attempts += attempts;
            self.fewest_attempts = Some(attempts.min(self.fewest_attempts.unwrap_or(attempts)));
        }
        if outcome == Outcome::Void {
            return;
        }
        let (won, streak) = (outcome == Outcome::Won, &mut self.win_streak);
        streak.current = if won { streak.current + 1 } else { 0 };
        streak.best = streak.best.max(streak.current);
        self.games += 1;
        self.wins += usize::from(won);
    }

    pub fn average_attempts(&self) -> f64 {
        self.attempts as f64 / self.histogram.boards().max(1) as f64
    }
}
