//! The things that a step can rest on. Each is a count that some claims must add up to.

use crate::{
    rules::{clue::Clue, game::Technique},
    solver::deduction::{
        facts::{Claims, Conclusion, Facts},
        knowledge::Knowledge,
    },
};

/// One of the counts in a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// This count adds the exact and the misplaced symbols together.
    Right,
    InPlace,
}

/// A ground names a clue by its place on the board, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Clue(Count, usize),
    Misplaced(usize),
    /// The secret has a fixed number of symbols.
    Length,
    /// This symbol fills as many places as the number of times that the secret holds it.
    Room(u8),
    /// Some symbol fills this place.
    Place(usize),
    /// The symbols of the secret that a clue misses must be among those outside the clue.
    Outside(usize),
    /// The same holds for two clues together, if they share nothing that could count.
    OutsideBoth(usize, usize),
    /// The first clue's count is at least the second's, and any gap must come from where their
    /// guesses differ.
    Difference(Count, usize, usize),
}

/// What a ground says, given what is known.
pub(super) enum Finding {
    Nothing,
    Follows { given: Facts, found: Facts },
    Broken { given: Facts, misfit: Misfit },
}

/// How a supposition makes a ground's count come out wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    TooMany,
    TooFew,
}

impl Ground {
    pub fn technique(self, clues: &[Clue]) -> Technique {
        match self {
            Self::Clue(_, row) | Self::Misplaced(row) if Count::Right.of(clues[row]) == 0 => {
                Technique::EmptyRow
            }
            Self::Clue(Count::Right, _) | Self::Length => Technique::Counting,
            Self::Clue(Count::InPlace, _) | Self::Misplaced(_) | Self::Room(_) | Self::Place(_) => {
                Technique::Placing
            }
            Self::Outside(_) | Self::OutsideBoth(..) => Technique::Leftovers,
            Self::Difference(..) => Technique::Comparing,
        }
    }
}

impl Count {
    pub fn of(self, (_, score): Clue) -> i32 {
        match self {
            Self::Right => (score.exact + score.misplaced).into(),
            Self::InPlace => score.exact.into(),
        }
    }
}

/// A board's clues, each with the claims that it counts.
pub(super) struct Grounds<'a> {
    clues: &'a [Clue],
    claims: Vec<[Claims; 2]>,
    /// These grounds take one look. The plainest come first.
    pub simple: Vec<Ground>,
    /// These grounds take a comparison.
    pub compared: Vec<Ground>,
}

impl<'a> Grounds<'a> {
    pub fn new(clues: &'a [Clue], knowledge: &Knowledge) -> Self {
        let each = || 0..clues.len();
        let with = |ground: fn(usize) -> Ground| Vec::from_iter(each().map(ground));
        let (right, in_place) = (
            with(|clue| Ground::Clue(Count::Right, clue)),
            with(|clue| Ground::Clue(Count::InPlace, clue)),
        );
        let rooms = Vec::from_iter(knowledge.shape.symbols().map(Ground::Room));
        let (length, places) =
            (vec![Ground::Length], Vec::from_iter((0..knowledge.shape.len()).map(Ground::Place)));
        // Where symbols repeat, asking how often each one occurs is roundabout, so places come
        // first.
        let simple = match knowledge.shape.repeats {
            true => [right, in_place, places, with(Ground::Misplaced), length, rooms],
            false => [right, length, in_place, with(Ground::Misplaced), rooms, places],
        };
        let pairs = || each().flat_map(|second| (0..second).map(move |first| (first, second)));
        let differences = |count: Count| {
            pairs().map(move |(a, b)| match count.of(clues[a]) >= count.of(clues[b]) {
                true => Ground::Difference(count, a, b),
                false => Ground::Difference(count, b, a),
            })
        };
        let compared =
            (each().map(Ground::Outside).chain(pairs().map(|(a, b)| Ground::OutsideBoth(a, b))))
                .chain(differences(Count::Right))
                .chain(differences(Count::InPlace));
        let claims =
            clues.iter().map(|&(guess, _)| [Claims::counts_in(guess), Claims::places_in(guess)]);
        Self {
            clues,
            claims: claims.collect(),
            simple: simple.concat(),
            compared: compared.collect(),
        }
    }

    pub fn examine(&self, ground: Ground, knowledge: &Knowledge) -> Finding {
        let side = |count: Count, clue: usize| {
            (self.claims[clue][count as usize], count.of(self.clues[clue]))
        };
        let (held, length, none) =
            (knowledge.all.of_counts(), knowledge.shape.len() as i32, Claims::default());
        match ground {
            Ground::Clue(count, clue) => {
                let (claims, total) = side(count, clue);
                balance(knowledge, claims, none, total)
            }
            Ground::Misplaced(clue) => self.misplaced(clue, knowledge),
            Ground::Length => balance(knowledge, held, none, length),
            Ground::Room(symbol) => room(knowledge, symbol),
            Ground::Place(place) => balance(knowledge, knowledge.all.of_place(place), none, 1),
            Ground::Outside(clue) => {
                let (claims, total) = side(Count::Right, clue);
                balance(knowledge, held - claims, none, length - total)
            }
            Ground::OutsideBoth(a, b) => {
                let ((a, in_a), (b, in_b)) = (side(Count::Right, a), side(Count::Right, b));
                if !((a & b) - knowledge.known.no).is_empty() {
                    return Finding::Nothing;
                }
                // A reader needs to be told why nothing is counted twice.
                match balance(knowledge, held - a - b, a & b, length - in_a - in_b) {
                    Finding::Follows { given, found } => {
                        Finding::Follows { given: given | Facts::no(a & b), found }
                    }
                    other => other,
                }
            }
            Ground::Difference(count, a, b) => {
                let ((a, in_a), (b, in_b)) = (side(count, a), side(count, b));
                balance(knowledge, a - b, b - a, in_a - in_b)
            }
        }
    }

    /// A symbol's misplaced count is the number of times it is right, minus the number of times it
    /// is in place.
    fn misplaced(&self, clue: usize, knowledge: &Knowledge) -> Finding {
        let ([right, in_place], (_, score)) = (self.claims[clue], self.clues[clue]);
        let (Facts { yes, no }, open, misplaced) =
            (knowledge.known, knowledge.open(), i32::from(score.misplaced));
        let most = (right - no).count() - (in_place & yes).count();
        if (right & yes).count() < misplaced && misplaced < most {
            return Finding::Nothing;
        }
        let (mut least, mut why_least, mut if_least) = (0, Facts::default(), Facts::default());
        for claim in right.iter() {
            let Conclusion::Holds { symbol, times: 1 } = claim else { continue };
            let (right, in_place) = (right.about(symbol), in_place.about(symbol));
            let surely = (right & yes).count() - (in_place - no).count();
            let settled = Facts { yes: in_place & open, no: right & open };
            if surely > 0 || surely == 0 && !settled.is_empty() {
                least += surely;
                why_least = why_least | Facts { yes: right & yes, no: in_place & no };
                if_least = if_least | settled;
            }
        }
        let why_most = Facts { yes: in_place & yes, no: right & no };
        let if_most = Facts { yes: right & open, no: in_place & open };
        squeeze(misplaced, (least, why_least, if_least), (most, why_most, if_most))
    }
}

/// The number of true claims in `plus`, minus the number in `minus`, must equal `total`.
fn balance(knowledge: &Knowledge, plus: Claims, minus: Claims, total: i32) -> Finding {
    let Facts { yes, no } = knowledge.known;
    let least = (plus & yes).count() - (minus - no).count();
    let most = (plus - no).count() - (minus & yes).count();
    // Nearly always nothing follows, so that is checked before the reasons are put together.
    if least < total && total < most || least == total && most == total {
        return Finding::Nothing;
    }
    let if_most = Facts { yes: plus & knowledge.open(), no: minus & knowledge.open() };
    let least = (least, Facts { yes: plus & yes, no: minus & no }, if_most.opposite());
    squeeze(total, least, (most, Facts { yes: minus & yes, no: plus & no }, if_most))
}

fn room(knowledge: &Knowledge, symbol: u8) -> Finding {
    let (Facts { yes, no }, own) = (knowledge.known, knowledge.all.about(symbol));
    let (places, counts) = (own.of_places(), own.of_counts());
    let holds =
        |times: i32| Claims::from_iter([Conclusion::Holds { symbol, times: times as usize }]);
    let (filled, free) = ((places & yes).count(), (places - no).count());
    match balance(knowledge, places, counts, 0) {
        Finding::Nothing if filled > (counts & yes).count() => {
            Finding::Follows { given: Facts::yes(places & yes), found: Facts::yes(holds(filled)) }
        }
        Finding::Nothing if free < (counts - no).count() => {
            Finding::Follows { given: Facts::no(places & no), found: Facts::no(holds(free + 1)) }
        }
        finding => finding,
    }
}

/// A bound holds how far a count could go, the facts that stop it there, and the facts that it
/// needs to get there.
type Bound = (i32, Facts, Facts);

fn squeeze(total: i32, least: Bound, most: Bound) -> Finding {
    match [least, most].into_iter().find(|&(bound, _, found)| bound == total && !found.is_empty()) {
        _ if least.0 > total => Finding::Broken { given: least.1, misfit: Misfit::TooMany },
        _ if most.0 < total => Finding::Broken { given: most.1, misfit: Misfit::TooFew },
        Some((_, given, found)) => Finding::Follows { given, found },
        None => Finding::Nothing,
    }
}
