//! One player's record, added up from their results.

use crate::{
    features::{daily::Streak, results::Counted},
    rules::{Preset, game::results::Outcome},
};

pub const BARS: usize = 12;
/// The last bar counts boards that were not solved. The one before it counts those that took its
/// number of attempts or more.
pub const FAILED: usize = BARS - 1;

/// Boards, counted by the attempts that they took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Histogram(pub [usize; BARS]);

impl Histogram {
    pub fn add(&mut self, attempts: usize, boards: usize) {
        self.0[attempts.clamp(1, FAILED) - 1] += boards;
    }

    pub fn boards(&self) -> usize {
        self.0.iter().sum()
    }

    /// Gives each bar's share of all boards, from 0 to 1.
    pub fn shares(&self) -> [f64; BARS] {
        self.0.map(|count| count as f64 / self.boards().max(1) as f64)
    }

    pub fn label(bar: usize) -> String {
        match bar + 1 {
            BARS => "✗".into(),
            FAILED => format!("{FAILED}+"),
            attempts => attempts.to_string(),
        }
    }
}

/// One result.
pub struct Played {
    pub outcome: Outcome,
    /// Each entry is the number of attempts that one solved board took.
    pub solves: Vec<usize>,
    pub failures: usize,
    pub preset: Preset,
    pub is_unchanged: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Only games that were won, lost or drawn are counted.
    pub games: usize,
    pub wins: usize,
    pub helped: usize,
    pub win_streak: Streak,
    /// The histogram holds the boards of this preset.
    pub charted: Preset,
    pub histogram: Histogram,
    pub fewest_attempts: Option<usize>,
    attempts: usize,
    solved: usize,
}

impl Record {
    /// Takes results from the oldest to the newest.
    pub fn of(played: &[Played], counted: Counted) -> Self {
        let games_of =
            |preset| played.iter().filter(|it| it.preset == preset && it.is_unchanged).count();
        let usual = Some(counted.usual).filter(|&usual| games_of(usual) > 0);
        let charted =
            counted.only.or(usual).or(Preset::ALL.into_iter().max_by_key(|&it| games_of(it)));
        let mut record = Self { charted: charted.unwrap_or_default(), ..Self::default() };
        for game in played.iter().filter(|game| counted.only.is_none_or(|only| only == game.preset))
        {
            record.add_outcome(game.outcome);
            if game.is_unchanged {
                record.add_boards(game, counted);
            }
        }
        record
    }

    pub fn average_attempts(&self) -> f64 {
        self.attempts as f64 / self.solved.max(1) as f64
    }

    fn add_outcome(&mut self, outcome: Outcome) {
        self.helped += usize::from(outcome == Outcome::Helped);
        if matches!(outcome, Outcome::Helped | Outcome::Void) {
            return;
        }
        let (won, streak) = (outcome == Outcome::Won, &mut self.win_streak);
        streak.current = if won { streak.current + 1 } else { 0 };
        streak.best = streak.best.max(streak.current);
        self.games += 1;
        self.wins += usize::from(won);
    }

    fn add_boards(&mut self, game: &Played, counted: Counted) {
        if game.preset == self.charted {
            game.solves.iter().for_each(|&attempts| self.histogram.add(attempts, 1));
            self.histogram.0[FAILED] += game.failures;
        }
        if counted.averaged().contains(&game.preset) {
            self.attempts += game.solves.iter().sum::<usize>();
            self.solved += game.solves.len();
            self.fewest_attempts = game.solves.iter().copied().chain(self.fewest_attempts).min();
        }
    }
}
