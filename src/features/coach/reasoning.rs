//! Reasons, as a person would give them. Each line is a whole sentence or a label with a list, so
//! that no language has to join fragments.

use std::collections::BTreeMap;

use crate::{
    engine::screens::{Rows, board::bare_row, symbols},
    features::prelude::*,
    rules::{Code, Shape, clue::Clue, game::Technique},
    solver::deduction::{Claims, Conclusion, Count, Facts, Ground, Misfit, Step, Supposition},
};

#[derive(Clone, Copy)]
pub struct Reasoning<'a> {
    pub words: Words,
    pub shape: Shape,
    pub clues: &'a [Clue],
    pub rows: Rows,
}

pub fn technique_name(words: Words, technique: Technique) -> String {
    say!(words, &format!("technique-{technique}"))
}

impl Reasoning<'_> {
    /// Writes a step under the name of its technique, with every fact that it uses.
    pub fn step(self, step: &Step) -> String {
        let name = technique_name(self.words, step.technique(self.clues));
        lines([format!("🧩 **{name}**"), self.argument(step)])
    }

    /// Sums up in one line what these steps have found.
    pub fn so_far(self, steps: &[Step]) -> String {
        let Facts { yes, no } = steps.iter().fold(Facts::default(), |all, it| all | it.found);
        let (words, shape) = (self.words, self.shape);
        let at = |place| shape.symbols().find(|&symbol| yes.has(Conclusion::At { place, symbol }));
        let pattern = (0..shape.len())
            .map(|place| at(place).map_or('_', |it| shape.alphabet.sign(it)).to_string());
        let holds = |symbol| Conclusion::Holds { symbol, times: 1 };
        let is_placed = |symbol| !yes.about(symbol).of_places().is_empty();
        let barred = |symbol| {
            (0..shape.len()).filter(move |&place| {
                at(place).is_none() && no.has(Conclusion::At { place, symbol })
            })
        };
        let listed = |key, write: &dyn Fn(u8) -> Option<String>| {
            let list = join(shape.symbols().filter_map(write), ", ");
            (!list.is_empty()).then(|| say!(words, key, list = list))
        };
        let sign = |symbol| symbols::symbol(shape.alphabet, symbol);
        let not_at = |symbol| {
            let places = join(barred(symbol).map(|place| (place + 1).to_string()), ", ");
            let matters = !places.is_empty()
                && !no.has(holds(symbol))
                && (shape.repeats || !is_placed(symbol));
            matters.then(|| say!(words, "known-barred", symbol = sign(symbol), places = places))
        };
        let parts = [
            Some(code(join(pattern, " "))),
            listed("known-in", &|it| {
                (!yes.about(it).is_empty() && !is_placed(it)).then(|| sign(it))
            }),
            listed("known-out", &|it| no.has(holds(it)).then(|| sign(it))),
            Some(join(shape.symbols().filter_map(not_at), " · ")),
        ];
        say!(words, "known-so-far", facts = join(parts.into_iter().flatten(), " · "))
    }

    fn argument(self, step: &Step) -> String {
        let found = say!(self.words, "step-so", facts = self.facts(step.found));
        let Some(Supposition { supposed, chain, misfit }) = &step.supposition else {
            return lines([self.grounds(step), found]);
        };
        let link = |it: &Step| {
            lines([self.grounds(it), say!(self.words, "step-then", facts = self.facts(it.found))])
        };
        let mut inner = Vec::from_iter(chain.iter().map(link));
        let clash = match (step.ground, misfit) {
            (Ground::Room(_) | Ground::Place(_), Misfit::TooFew) => "step-none-left",
            (_, Misfit::TooFew) => "step-too-few",
            (_, Misfit::TooMany) => "step-too-many",
        };
        inner.push(lines([self.grounds(step), say!(self.words, clash)]));
        let quoted = lines(inner).lines().map(|line| format!("┃ {line}")).collect::<Vec<_>>();
        lines([
            say!(self.words, "step-suppose", facts = self.facts(*supposed)),
            lines(quoted),
            found,
        ])
    }

    /// Quotes the rows that a step uses, and says what they show and what was known before.
    fn grounds(self, step: &Step) -> String {
        let quoted = match step.ground {
            Ground::Length | Ground::Room(_) | Ground::Place(_) => vec![],
            Ground::Clue(_, row) | Ground::Misplaced(row) | Ground::Outside(row) => vec![row],
            Ground::OutsideBoth(first, second) | Ground::Difference(_, first, second) => {
                vec![first, second]
            }
        };
        let quote = |row: usize| {
            let key = format!("step-quote-{}", <&str>::from(self.rows));
            say!(
                self.words,
                &key,
                number = row + 1,
                row = bare_row(self.words, self.clues[row].0, self.clues[row].1)
            )
        };
        let known = match step.supposition {
            _ if step.given.is_empty() => String::new(),
            Some(_) => say!(self.words, "step-but", facts = self.facts(step.given)),
            None => say!(self.words, "step-known", facts = self.facts(step.given)),
        };
        let zero_first = Conclusion::At { place: 0, symbol: 0 };
        let rule = (!self.shape.leading_zero && step.given.no.has(zero_first))
            .then(|| say!(self.words, "step-no-leading-zero"));
        lines(quoted.into_iter().map(quote).chain([self.premise(step)]).chain(rule).chain([known]))
    }

    fn premise(self, step: &Step) -> String {
        let (words, length) = (self.words, self.shape.len() as i32);
        let of = |count: Count, row: usize| count.of(self.clues[row]);
        let (right, guess) = (|row| of(Count::Right, row), |row: usize| code(self.clues[row].0));
        let one_row = |key, row, count: i32| {
            say!(
                words,
                key,
                guess = guess(row),
                count = count,
                rest = length - count,
                symbols = words.symbols()
            )
        };
        match step.ground {
            Ground::Room(symbol) => {
                let counts_free_places = match &step.supposition {
                    Some(supposition) => supposition.misfit == Misfit::TooFew,
                    None => !(step.found.yes.of_places() | step.found.no.of_counts()).is_empty(),
                };
                say!(
                    words,
                    if counts_free_places { "premise-room" } else { "premise-placed" },
                    symbol = self.symbol(symbol)
                )
            }
            Ground::Clue(Count::Right, row) => one_row("premise-right", row, right(row)),
            Ground::Clue(Count::InPlace, row) => {
                one_row("premise-in-place", row, of(Count::InPlace, row))
            }
            Ground::Misplaced(row) if self.clues[row].1.misplaced == 0 => {
                say!(words, "premise-none-misplaced", guess = guess(row))
            }
            Ground::Misplaced(row) => {
                one_row("premise-misplaced", row, self.clues[row].1.misplaced.into())
            }
            Ground::Outside(row) => {
                lines([one_row("premise-outside", row, right(row)), self.others(&[row])])
            }
            Ground::Length => say!(words, "premise-length", count = length),
            Ground::Place(place) => say!(words, "premise-place", place = place + 1),
            Ground::OutsideBoth(first, second) => {
                let count = right(first) + right(second);
                let sum = say!(words, "premise-outside-both", count = count, rest = length - count);
                lines([self.total(first), self.total(second), sum, self.others(&[first, second])])
            }
            Ground::Difference(count, first, second) => {
                let gap = of(count, first) - of(count, second);
                let totals = [first, second]
                    .map(|row| self.total(row))
                    .into_iter()
                    .filter(|_| count == Count::Right);
                lines(totals.chain([self.difference(
                    count,
                    self.clues[first].0,
                    self.clues[second].0,
                    gap,
                )]))
            }
        }
    }

    /// Lists what is in none of these rows. With repeats, a row's own symbols could come again too.
    fn others(self, rows: &[usize]) -> String {
        if self.shape.repeats || self.shape.is_of_words() {
            return String::new();
        }
        let is_other =
            |symbol: &u8| rows.iter().all(|&row| !self.clues[row].0.digits().contains(symbol));
        let others = self.shape.symbols().filter(is_other).map(|it| self.symbol(it));
        say!(self.words, "premise-rest", list = join(others, ", "))
    }

    fn total(self, row: usize) -> String {
        let (guess, count) = (code(self.clues[row].0), Count::Right.of(self.clues[row]));
        say!(self.words, "premise-total", guess = guess, count = count)
    }

    fn difference(self, count: Count, first: Code, second: Code, gap: i32) -> String {
        let (words, guess, other) = (self.words, code(first), code(second));
        if count == Count::InPlace {
            let differing =
                (1..).zip(first.digits().iter().zip(second.digits())).filter(|(_, (a, b))| a != b);
            let places = join(differing.map(|(place, _): (usize, _)| place.to_string()), ", ");
            return say!(
                words,
                "premise-more-in-place",
                guess = guess,
                other = other,
                count = gap,
                places = places
            );
        }
        let only_in = |one, another| {
            let extra = (Claims::counts_in(one) - Claims::counts_in(another)).iter();
            join(
                extra.map(|(Conclusion::Holds { symbol, .. } | Conclusion::At { symbol, .. })| {
                    self.symbol(symbol)
                }),
                ", ",
            )
        };
        let (added, dropped) = (only_in(first, second), only_in(second, first));
        say!(
            words,
            "premise-more-right",
            guess = guess,
            other = other,
            count = gap,
            added = added,
            dropped = dropped
        )
    }

    pub fn facts(self, Facts { yes, no }: Facts) -> String {
        let words = self.words;
        let holds = |symbol| Conclusion::Holds { symbol, times: 1 };
        let listed = |key: &str, is_meant: &dyn Fn(u8) -> bool| {
            let held = Vec::from_iter(
                self.shape.symbols().filter(|&it| is_meant(it)).map(|it| self.symbol(it)),
            );
            (!held.is_empty())
                .then(|| say!(words, key, count = held.len(), symbols = held.join(", ")))
        };
        let held =
            listed("fact-in", &|it| yes.about(it).of_counts() == Claims::from_iter([holds(it)]));
        let out = listed("fact-out", &|it| no.has(holds(it)));
        let affirmed = yes.iter().filter_map(|claim| match claim {
            Conclusion::At { place, symbol } => {
                Some(say!(words, "fact-at", symbol = self.symbol(symbol), place = place + 1))
            }
            Conclusion::Holds { symbol, times } => (times > 1)
                .then(|| say!(words, "fact-at-least", symbol = self.symbol(symbol), count = times)),
        });
        let capped = no.iter().filter_map(|claim| match claim {
            Conclusion::Holds { symbol, times: times @ 2.. } if !no.has(holds(symbol)) => {
                Some(say!(words, "fact-at-most", symbol = self.symbol(symbol), count = times - 1))
            }
            _ => None,
        });
        let mut barred = BTreeMap::<Vec<usize>, Vec<String>>::new();
        for symbol in self.shape.symbols() {
            let places =
                (0..self.shape.len()).filter(|&place| no.has(Conclusion::At { place, symbol }));
            barred.entry(places.collect()).or_default().push(self.symbol(symbol));
        }
        let barred =
            barred.into_iter().filter(|(places, _)| !places.is_empty()).map(|(places, symbols)| {
                let key = if places.len() == 1 { "fact-not-at" } else { "fact-not-at-any" };
                let places = join(places.iter().map(|place| (place + 1).to_string()), ", ");
                say!(
                    words,
                    key,
                    count = symbols.len(),
                    symbols = symbols.join(", "),
                    places = places
                )
            });
        join(held.into_iter().chain(affirmed).chain(out).chain(capped).chain(barred), " ")
    }

    fn symbol(self, symbol: u8) -> String {
        format!("**{}**", symbols::symbol(self.shape.alphabet, symbol))
    }
}
