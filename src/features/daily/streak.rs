//! Days solved in a row, and the savers that bridge a missed one.

use jiff::ToSpan;

use crate::features::prelude::*;

const DAYS_FOR_A_SAVER: usize = 7;
pub const MOST_SAVERS: usize = 2;
/// A streak of one of these lengths is celebrated.
pub const MILESTONES: [usize; 4] = [7, 30, 100, 365];

/// Someone's streak, as their latest finished daily left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyStreak {
    pub day: Date,
    /// The length is zero if that daily was not solved.
    pub length: usize,
    pub savers: usize,
}

impl DailyStreak {
    /// Gives the days after the streak that must be solved. The `excused` days were cut short by a
    /// change of time zone, or by an outage.
    fn days_due(self, excused: &[Date]) -> impl Iterator<Item = Date> {
        self.day.series(1.day()).skip(1).filter(|day| !excused.contains(day))
    }

    /// Gives the first day from `today` on which missing the daily would cost a saver or the streak.
    pub fn next_at_stake(self, today: Date, excused: &[Date]) -> Option<Date> {
        self.days_due(excused)
            .find(|&day| day >= today)
            .filter(|&day| Some(day) <= self.last_chance(excused))
    }

    /// Gives the last day on which a solve continues the streak.
    pub fn last_chance(self, excused: &[Date]) -> Option<Date> {
        self.days_due(excused).nth(self.savers).filter(|_| self.length > 0)
    }

    pub fn length_on(self, today: Date, excused: &[Date]) -> usize {
        if Some(today) <= self.last_chance(excused) { self.length } else { 0 }
    }

    /// Counts the savers that keep the streak alive until `day`. A streak that has ended uses none.
    pub fn savers_used_by(self, day: Date, excused: &[Date]) -> usize {
        let is_alive = self.length_on(day, excused) > 0;
        self.days_due(excused).take_while(|&due| is_alive && due < day).count()
    }

    /// Gives the streak that follows from `earlier` and a solve on `day`.
    pub fn after(earlier: Option<Self>, day: Date, excused: &[Date]) -> Self {
        let Some(streak) = earlier.filter(|streak| streak.length_on(day, excused) > 0) else {
            return Self { day, length: 1, savers: 1 };
        };
        let (length, missed) = (streak.length + 1, streak.savers_used_by(day, excused));
        let earned = usize::from(length.is_multiple_of(DAYS_FOR_A_SAVER));
        Self { day, length, savers: (streak.savers - missed + earned).min(MOST_SAVERS) }
    }
}

pub fn streak_line(words: Words, days: usize) -> String {
    match days {
        0 => String::new(),
        _ if MILESTONES.contains(&days) => {
            say!(words, "daily-milestone", days = days)
        }
        _ => say!(words, "daily-streak", count = days),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each sign stands for a day: `x` is solved, `.` is missed, and `z` is missed but excused.
    fn streak(days: &str) -> (usize, usize) {
        let dates = || jiff::civil::date(2026, 3, 1).series(1.day()).zip(days.chars());
        let excused = Vec::from_iter(dates().filter(|it| it.1 == 'z').map(|it| it.0));
        let solved = dates().filter(|it| it.1 == 'x');
        let streak = solved
            .fold(None, |streak, (day, _)| Some(DailyStreak::after(streak, day, &excused)))
            .unwrap();
        (streak.length, streak.savers)
    }

    #[test]
    fn a_run_that_has_ended_uses_no_saver() {
        let day = |number| jiff::civil::date(2026, 3, number);
        let streak = DailyStreak { day: day(1), length: 7, savers: 1 };
        assert_eq!([2, 3, 4].map(|it| streak.savers_used_by(day(it), &[])), [0, 1, 0]);
    }

    #[test]
    fn the_first_day_and_each_seventh_earn_a_saver_for_one_missed_day_up_to_two() {
        assert_eq!(streak("x"), (1, 1));
        assert_eq!(streak("x.x"), (2, 0));
        assert_eq!(streak("x.x.x"), (1, 1));
        assert_eq!(streak("xxxxxx..x"), (1, 1));
        assert_eq!(streak("xxxxxxx"), (7, 2));
        assert_eq!(streak("xxxxxxx..x"), (8, 0));
        assert_eq!(streak("xxxxxxx...x"), (1, 1));
        assert_eq!(streak("xz.x"), (2, 0));
        assert_eq!(streak("xzx"), (2, 1));
        assert_eq!(streak(&"x".repeat(21)), (21, 2));
    }
}
