//! A tournament's entrants: their names, their table and their matches.

use super::{
    entry::{Seed, seeds_in},
    knockout,
    tournament::{Format, Stage},
    view::TournamentView,
};
use crate::{
    engine::screens::markdown::{fitting, ranked, stopwatch},
    features::{play::points_paid, prelude::*},
    rules::variant::Rules,
};

/// A phone shows about this much without scrolling for long. `My standing` tells the rest.
const ROOM: usize = 1400;

impl TournamentView<'_> {
    pub fn name(self, seed: Seed) -> String {
        self.words.name(self.report.entries[seed.0].name.as_ref())
    }

    /// Writes the entrant's name with the number by which the bracket shows them.
    fn seeded(self, seed: Seed) -> String {
        format!("`{}` {}", seed.0 + 1, self.name(seed))
    }

    pub fn names(self) -> String {
        let (names, left_out) =
            fitting(seeds_in(&self.report.entries).map(|seed| self.name(seed)), ROOM / 2);
        join(names.into_iter().chain((left_out > 0).then(|| format!("+{left_out}"))), ", ")
    }

    /// Shows how far the entrant is in the round under way.
    fn progress(self, seed: Seed) -> &'static str {
        let Some(round) = &self.report.round else { return "" };
        match self.report.entries[seed.0].player.and_then(|player| round.sight.entrant(player)) {
            None => "⏳",
            Some(entrant) if entrant.is_playing() => "✏️",
            Some(entrant) if entrant.solved > 0 => "✅",
            Some(_) => "❌",
        }
    }

    fn line(self, (rank, seed): (usize, Seed)) -> String {
        let (words, total) = (self.words, self.report.entries[seed.0].total());
        let parts = match self.tournament.terms.format {
            Format::Knockout => vec![ranked(rank), self.seeded(seed)],
            Format::League if self.tournament.played == 0 => vec![self.name(seed)],
            Format::League => vec![
                ranked(rank),
                self.name(seed),
                say!(words, "guesses", count = total.guesses),
                stopwatch(total.millis / 1000),
                if total.missed > 0 {
                    say!(words, "tournament-missed-rounds", count = total.missed)
                } else {
                    String::new()
                },
            ],
        };
        let player = self.report.entries[seed.0].player;
        let award = self.report.awards.iter().find(|it| Some(it.player) == player);
        let parts = parts.into_iter().chain(award.map(|&it| points_paid(words, it)));
        join([self.progress(seed).into(), join(parts, " · ")], " ")
    }

    pub fn table(self) -> String {
        let (words, entries) = (self.words, &self.report.entries);
        let has_penalty = self.tournament.terms.format == Format::League
            && entries.iter().any(|it| it.total().solved < self.tournament.played);
        let penalty = has_penalty.then(|| {
            say!(
                words,
                "tournament-penalty",
                count = Rules::from(self.tournament.terms.rules).penalty()
            )
        });
        let table = self.tournament.standings(entries).into_iter().map(|line| self.line(line));
        paragraphs([words.list(table, ROOM), penalty.unwrap_or_default()])
    }

    /// Lists the matches of a round, with their results if it is over. Rounds are counted from 0.
    pub fn matches(self, round: usize) -> String {
        let entries = &self.report.entries;
        let columns = knockout::columns(entries, self.tournament.played);
        let side = |seed: Seed| match entries[seed.0].marks.get(round).copied().flatten() {
            None => format!("{} {}", self.progress(seed), self.seeded(seed)),
            Some(mark) => {
                let goes_on = columns.get(round + 1).is_some_and(|next| next.contains(&Some(seed)));
                let result = match mark.missed {
                    0 => format!(
                        "{} · {}",
                        say!(self.words, "guesses", count = mark.guesses),
                        stopwatch(mark.millis / 1000)
                    ),
                    _ => say!(self.words, "tournament-absent"),
                };
                format!("{} {} · {result}", if goes_on { "▶️" } else { "✖️" }, self.seeded(seed))
            }
        };
        let matches = knockout::matches(entries, round);
        let is_over = round < self.tournament.played;
        let line = |pair: &[Seed; 2]| {
            if is_over { lines(pair.map(side)) + "\n" } else { join(pair.map(side), " 🆚 ") }
        };
        let byes =
            columns[round].iter().flatten().filter(|it| !entries[it.0].is_out_in(round)).count()
                - 2 * matches.len();
        let byes = (byes > 0).then(|| say!(self.words, "tournament-byes", count = byes));
        paragraphs([
            self.words.list(matches.iter().map(line), ROOM).trim_end().into(),
            byes.unwrap_or_default(),
        ])
    }

    /// Tells the reader of a private copy where they stand.
    pub fn own_part(self) -> String {
        let Self { words, report, tournament } = self;
        let Viewer::Player(player) = report.viewer else { return String::new() };
        let Some(seed) = report.entries.iter().position(|it| it.player == Some(player)).map(Seed)
        else {
            return say!(words, "tournament-not-entered");
        };
        if report.entries[seed.0].out_from.is_some() {
            return say!(words, "refused-taken-out");
        }
        let standings = tournament.standings(&report.entries);
        let own = standings.into_iter().find(|it| it.1 == seed).unwrap_or((1, seed));
        let rival = tournament
            .line_up(&report.entries)
            .into_iter()
            .find(|it| it.0 == seed)
            .and_then(|it| it.1);
        match (tournament.stage, tournament.terms.format, rival) {
            (Stage::Round | Stage::Break, Format::Knockout, Some(rival)) => {
                say!(words, "round-rival", name = self.seeded(rival))
            }
            (Stage::Round | Stage::Break, Format::Knockout, None) if own.0 == 1 => {
                say!(words, "tournament-own-bye")
            }
            (Stage::Round | Stage::Break, Format::Knockout, None) => {
                say!(words, "tournament-own-out")
            }
            _ if tournament.played > 0 => self.line(own),
            _ => say!(words, "tournament-entered"),
        }
    }
}

/// The picture cannot draw every name, so its pairs are also given in text.
impl TournamentView<'_> {
    pub fn next_pairs(self) -> String {
        let slots = knockout::columns(&self.report.entries, self.tournament.played)
            .pop()
            .unwrap_or_default();
        let is_in = |seed: &&Seed| self.report.entries[seed.0].out_from.is_none();
        let pairs = slots.chunks(2).map(|pair| {
            join(pair.iter().flatten().filter(is_in).map(|&it| self.seeded(it)), " 🆚 ")
        });
        lines([say!(self.words, "tournament-next-pairs"), self.words.list(pairs, ROOM)])
    }

    /// The final comes first, so that only early rounds are left out to fit.
    pub fn past_pairs(self) -> String {
        let entries = &self.report.entries;
        let rounds = (0..self.tournament.played)
            .rev()
            .filter(|_| self.tournament.terms.format == Format::Knockout);
        let round_lines = |round: usize| {
            let side = move |seed: Seed| match entries[seed.0].marks.get(round).copied().flatten() {
                Some(mark) if mark.missed == 0 => format!("{} ({})", self.name(seed), mark.guesses),
                _ => format!("{} (–)", self.name(seed)),
            };
            let pairs = knockout::matches(entries, round)
                .into_iter()
                .map(move |pair| join(pair.map(side), " 🆚 "));
            [say!(self.words, "tournament-past-round", round = round + 1)].into_iter().chain(pairs)
        };
        self.words.list(rounds.flat_map(round_lines), ROOM - 400)
    }
}
