//! The order of a leaderboard, and its shared ranks.

use std::cmp::Ordering;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::rating::rating_text;
use crate::features::prelude::*;

/// An average needs this many wins, so that one lucky guess does not top the list by attempts.
pub const WINS_FOR_AN_AVERAGE: u32 = 5;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Sort {
    #[default]
    Wins,
    Attempts,
}

/// Which presets a list is about.
#[derive(Clone, Copy, Debug)]
pub struct Counted {
    /// If no preset is given, wins under every preset count.
    pub only: Option<Preset>,
    /// The usual preset is the server's default.
    pub usual: Preset,
}

impl Counted {
    /// Some games are shorter than others, so not all are averaged together.
    pub fn averaged(self) -> [Preset; 3] {
        self.only.map_or([Preset::Cowbull, Preset::OneATwoB, self.usual], |only| [only; 3])
    }
}

/// What a line of a leaderboard is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Wins(Wins),
    Rating {
        is_provisional: bool,
        points: i64,
        duels: usize,
    },
    Streak(usize),
    Points(u32),
    /// A tournament's list shows guesses, though it ranks by more than these.
    Guesses(u32),
}

impl Merit {
    pub fn add(&mut self, more: Self) {
        match (self, more) {
            (Self::Wins(own), Self::Wins(more)) => *own += more,
            (Self::Points(own), Self::Points(more)) => *own += more,
            _ => {}
        }
    }

    pub fn order(&self, other: &Self, sort: Sort) -> Ordering {
        match (self, other, sort) {
            (Self::Wins(own), Self::Wins(other), Sort::Wins) => own.by_wins(other),
            (Self::Wins(own), Self::Wins(other), Sort::Attempts) => {
                own.by_average(other).then(other.count.cmp(&own.count))
            }
            (Self::Rating { points: own, .. }, Self::Rating { points: other, .. }, _) => {
                other.cmp(own)
            }
            (Self::Streak(own), Self::Streak(other), _) => other.cmp(own),
            (Self::Points(own), Self::Points(other), _) => other.cmp(own),
            _ => Ordering::Equal,
        }
    }

    pub fn is_listed(&self, sort: Sort) -> bool {
        !matches!((self, sort), (Self::Wins(wins), Sort::Attempts) if wins.count.min(wins.boards) < WINS_FOR_AN_AVERAGE)
    }
}

/// Someone's ranked wins, and the attempts and boards of those that are averaged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub count: u32,
    pub attempts: u32,
    pub boards: u32,
}

impl std::ops::AddAssign for Wins {
    fn add_assign(&mut self, more: Self) {
        self.count += more.count;
        self.attempts += more.attempts;
        self.boards += more.boards;
    }
}

impl Wins {
    /// The average is per board, so that a race of five rounds weighs like any other win.
    pub fn average(self) -> Option<f64> {
        (self.boards > 0).then(|| f64::from(self.attempts) / f64::from(self.boards))
    }

    fn by_average(&self, other: &Self) -> Ordering {
        self.average().unwrap_or(f64::MAX).total_cmp(&other.average().unwrap_or(f64::MAX))
    }

    /// Orders by the most wins first, and then by the lowest average.
    pub fn by_wins(&self, other: &Self) -> Ordering {
        other.count.cmp(&self.count).then_with(|| self.by_average(other))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked<T> {
    pub rank: usize,
    pub player: PlayerId,
    pub merit: T,
}

/// Sorts players, best first. Equals share a rank, and the next rank skips: 1, 2, 2, 4.
pub fn rank<T>(
    mut players: Vec<(PlayerId, T)>,
    order: impl Fn(&T, &T) -> Ordering,
) -> Vec<Ranked<T>> {
    players.sort_unstable_by(|a, b| order(&a.1, &b.1).then(a.0.cmp(&b.0)));
    let mut ranked: Vec<Ranked<T>> = Vec::with_capacity(players.len());
    for (player, merit) in players {
        let equal = ranked.last().filter(|above| order(&above.merit, &merit).is_eq());
        let rank = equal.map_or(ranked.len() + 1, |above| above.rank);
        ranked.push(Ranked { rank, player, merit });
    }
    ranked
}

fn wins_line(words: Words, wins: Wins) -> String {
    let average =
        wins.average().map(|it| say!(words, "leaderboard-average", average = format!("{it:.2}")));
    join([say!(words, "leaderboard-wins", wins = wins.count), average.unwrap_or_default()], " · ")
}

pub fn merit(words: Words, merit: Merit) -> String {
    match merit {
        Merit::Wins(wins) => wins_line(words, wins),
        Merit::Rating { points, duels, is_provisional } => {
            say!(
                words,
                "leaderboard-rating",
                rating = rating_text(words, points, is_provisional),
                duels = duels
            )
        }
        Merit::Streak(days) => say!(words, "leaderboard-streak", count = days),
        Merit::Guesses(count) => say!(words, "guesses", count = count),
        Merit::Points(count) => say!(words, "points", count = count),
    }
}

pub const COUNTED_RULES: OptionSpec =
    option("rules", "option-counted-rules", Kind::Choice(Preset::VARIANTS));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_players_share_a_rank() {
        let wins = [(2, 10, 2), (3, 21, 3), (2, 20, 4), (2, 11, 2), (2, 10, 2)];
        let wins = wins.map(|(wins, attempts, boards)| Wins { count: wins, attempts, boards });
        let ranked = rank((1..).map(PlayerId).zip(wins).collect(), Wins::by_wins);
        let order: Vec<_> = ranked.iter().map(|line| (line.rank, line.player.0)).collect();
        assert_eq!(order, [(1, 2), (2, 1), (2, 3), (2, 5), (5, 4)]);
    }
}
