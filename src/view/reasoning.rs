//! A deduction's steps, as a person would say them.

use std::collections::BTreeMap;

use super::{
    Words,
    markdown::{code, lines},
    symbols,
};
use crate::{
    rules::{
        Shape,
        clue::{Breach, Clue},
    },
    solver::deduction::{Claims, Conclusion, Count, Facts, Ground, Step, Supposition},
};

impl Words {
    pub(super) fn breach(
        self,
        Breach { code: candidate, place, clue: (guess, score) }: Breach,
    ) -> String {
        let (scored, would) = (self.score(score), self.score(candidate.score(guess)));
        say!(
            self,
            "breach",
            code = code(candidate),
            clue = place + 1,
            guess = code(guess),
            would = would,
            scored = scored
        )
    }

    /// `last` is the message that joins the last item to the rest.
    fn series(self, items: impl IntoIterator<Item = String>, last: &str) -> String {
        let mut items = Vec::from_iter(items);
        match items.pop() {
            Some(item) if !items.is_empty() => {
                let most = items
                    .into_iter()
                    .reduce(|most, next| say!(self, "series-comma", most = most, last = next));
                say!(self, last, most = most.unwrap_or_default(), last = item)
            }
            only => only.unwrap_or_default(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reasoning<'a> {
    pub words: Words,
    pub shape: Shape,
    pub clues: &'a [Clue],
}

impl Reasoning<'_> {
    /// Writes a paragraph for each step.
    pub fn steps(self, steps: &[Step]) -> Vec<String> {
        steps.iter().map(|step| format!("▸ {}", self.step(step))).collect()
    }

    pub fn step(self, step: &Step) -> String {
        let words = self.words;
        let (premise, given, found) =
            (self.premise(step.ground), self.facts(step.given), self.facts(step.found));
        let Some(Supposition { supposed, chain }) = &step.supposition else {
            return match premise {
                Some(premise) if given.is_empty() => {
                    say!(words, "step-plain", premise = premise, found = found)
                }
                Some(premise) => {
                    say!(words, "step-given", premise = premise, given = given, found = found)
                }
                None => say!(words, "step-bare", given = given, found = found),
            };
        };
        let broken = match premise {
            Some(premise) => {
                say!(words, "step-broken", premise = premise, given = given, found = found)
            }
            None => say!(words, "step-broken-bare", given = given, found = found),
        };
        let chain = chain.iter().map(|step| format!("├ {}", self.step(step)));
        let supposition = say!(words, "step-suppose", fact = self.facts(*supposed));
        lines([supposition].into_iter().chain(chain).chain([format!("└ {broken}")]))
    }

    /// Says what one clue makes certain, even if no symbol is yet known to be in or out.
    pub fn count(self, clue: usize) -> String {
        let (guess, right) = (self.clues[clue].0, Count::Right.of(self.clues[clue]));
        let rest = self.shape.len() as i32 - right;
        say!(
            self.words,
            "nudge-count",
            clue = clue + 1,
            count = right,
            guess = code(guess),
            rest = rest
        )
    }

    fn premise(self, ground: Ground) -> Option<String> {
        let (words, length) = (self.words, self.shape.len() as i32);
        let of = |count: Count, clue: usize| count.of(self.clues[clue]);
        let right = |clue| of(Count::Right, clue);
        Some(match ground {
            Ground::Room(_) => return None,
            Ground::Clue(Count::Right, clue) if right(clue) == 0 => {
                say!(words, "premise-nothing", clue = clue + 1)
            }
            Ground::Clue(Count::Right, clue) => {
                say!(words, "premise-right", clue = clue + 1, count = right(clue))
            }
            Ground::Clue(Count::InPlace, clue) => {
                say!(words, "premise-in-place", clue = clue + 1, count = of(Count::InPlace, clue))
            }
            Ground::Misplaced(clue) => say!(
                words,
                "premise-misplaced",
                clue = clue + 1,
                count = self.clues[clue].1.misplaced
            ),
            Ground::Length => say!(words, "premise-length", count = length),
            Ground::Place(place) => say!(words, "premise-place", place = self.place(place)),
            Ground::Outside(clue) => say!(
                words,
                "premise-outside",
                clue = clue + 1,
                count = right(clue),
                rest = length - right(clue)
            ),
            Ground::OutsideBoth(a, b) => {
                let count = right(a) + right(b);
                say!(
                    words,
                    "premise-outside-both",
                    clue = a + 1,
                    other = b + 1,
                    count = count,
                    rest = length - count
                )
            }
            Ground::Difference(count, a, b) => {
                let key = if count == Count::Right {
                    "premise-more-right"
                } else {
                    "premise-more-in-place"
                };
                say!(words, key, clue = a + 1, other = b + 1, count = of(count, a) - of(count, b))
            }
        })
    }

    fn facts(self, Facts { yes, no }: Facts) -> String {
        let words = self.words;
        let once = |claims: Claims, key: &str| {
            let held = self.shape.symbols().filter(|&symbol| {
                claims.about(symbol).of_counts()
                    == Claims::from_iter([Conclusion::Holds { symbol, times: 1 }])
            });
            let held = Vec::from_iter(held.map(|symbol| self.symbol(symbol)));
            (!held.is_empty()).then(|| {
                say!(
                    words,
                    key,
                    count = held.len(),
                    symbols = words.series(held.clone(), "series-and")
                )
            })
        };
        let affirmed = yes.iter().filter_map(|claim| match claim {
            Conclusion::At { place, symbol } => Some(say!(
                words,
                "fact-at",
                symbol = self.symbol(symbol),
                place = self.place(place)
            )),
            Conclusion::Holds { symbol, times } => (times > 1)
                .then(|| say!(words, "fact-at-least", symbol = self.symbol(symbol), count = times)),
        });
        let capped = no.iter().filter_map(|claim| match claim {
            Conclusion::Holds { symbol, times: times @ 2.. } => {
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
                let places =
                    words.series(places.into_iter().map(|place| self.place(place)), "series-or");
                say!(
                    words,
                    "fact-not-at",
                    count = symbols.len(),
                    symbols = words.series(symbols.clone(), "series-and"),
                    places = places
                )
            });
        let clauses = once(yes, "fact-in")
            .into_iter()
            .chain(affirmed)
            .chain(once(no, "fact-out"))
            .chain(capped)
            .chain(barred);
        words.series(clauses, "series-clauses")
    }

    fn symbol(self, symbol: u8) -> String {
        format!("**{}**", symbols::symbol(self.shape.alphabet, symbol))
    }

    fn place(self, place: usize) -> String {
        say!(self.words, "ordinal", number = place + 1)
    }
}
