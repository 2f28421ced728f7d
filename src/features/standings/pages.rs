//! Which leaderboard is asked for, and cutting a page from it.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{
    community::calendar::Period,
    engine::catalog::{Argument, Word},
    features::{
        prelude::*,
        results::{Ranked, Sort},
    },
    rules::limits::bounded,
};

const PAGE_LENGTH: usize = 10;

/// Which games a leaderboard counts.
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
pub enum Category {
    /// The list counts together games and races.
    #[default]
    All,
    Together,
    Race,
    /// Duellists are ranked by rating.
    Duel,
    /// Daily players are ranked by streak.
    Daily,
    Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardQuery {
    pub category: Category,
    pub rules: Option<Preset>,
    pub period: Period,
    pub sort: Sort,
    pub page: PageNo,
}

impl Default for LeaderboardQuery {
    fn default() -> Self {
        Self {
            category: Category::All,
            rules: None,
            period: Period::All,
            sort: Sort::Wins,
            page: PageNo::of::<1>(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<T> {
    pub number: usize,
    pub of: usize,
    pub lines: Vec<Ranked<T>>,
    /// The reader's own line is included when it is on another page.
    pub own: Option<Ranked<T>>,
}

bounded! {
    PageNo: "page" in 1..=65_000;
}

impl Word for PageNo {}
impl Word for Category {}
impl Word for Period {}
impl Word for Sort {}

impl Argument for LeaderboardQuery {
    fn write(&self) -> String {
        (self.page, self.category, (self.period, self.sort, self.rules)).write()
    }

    fn read(text: &str) -> Option<Self> {
        let (page, category, (period, sort, rules)) = Argument::read(text)?;
        Some(Self { category, rules, period, sort, page })
    }
}

impl<T: Clone> Page<T> {
    /// A page past the end is the last page: the list may have shrunk under an old button.
    pub fn cut(ranked: &[Ranked<T>], wanted: PageNo, reader: PlayerId) -> Self {
        let of = ranked.len().div_ceil(PAGE_LENGTH).max(1);
        let number = usize::from(wanted.get()).min(of);
        let lines = ranked.chunks(PAGE_LENGTH).nth(number - 1).unwrap_or_default();
        let is_reader = |line: &&Ranked<T>| line.player == reader;
        let own = ranked.iter().find(is_reader).filter(|_| !lines.iter().any(|it| is_reader(&it)));
        Self { number, of, lines: lines.to_vec(), own: own.cloned() }
    }

    pub fn players(&self) -> Vec<PlayerId> {
        self.lines.iter().chain(&self.own).map(|line| line.player).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::results::rank;

    #[test]
    fn the_reader_is_added_only_when_off_the_page() {
        let ranked = rank((1..=25).map(|n| (PlayerId(n), n)).collect(), u64::cmp);
        let first = Page::cut(&ranked, PageNo::of::<1>(), PlayerId(23));
        assert_eq!((first.lines.len(), first.of, first.own.unwrap().rank), (10, 3, 23));
        let past_the_end = Page::cut(&ranked, PageNo::of::<9>(), PlayerId(23));
        assert_eq!((past_the_end.number, past_the_end.lines.len(), past_the_end.own), (3, 5, None));
    }
}
