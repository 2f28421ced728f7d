//! The answer of every candidate to every guess, worked out once for a search.

use multiversion::multiversion;

use crate::rules::{Code, MAX_SYMBOLS, Shape, variant::Guessing};

/// This many guesses are counted side by side. They fill four 256-bit vectors of bytes.
pub const LANES: usize = 128;
/// With four digits there are 13 answers that do not win, numbered from 0.
pub const ANSWERS: usize = 13;
/// The winning answer has a higher number than every other answer.
pub const WIN: u8 = 14;
/// There are too many longer codes to search.
pub const MAX_DIGITS: usize = 4;
const MAX_BYTES: usize = 16 << 20;

/// A candidate's place in the table. A set of candidates is a sorted slice of these.
pub type CandidateNo = u16;
/// A guess's place in the table.
pub type GuessNo = u16;
pub type Lanes = [u8; LANES];

/// One candidate's answers to a block of guesses, aligned so that no load straddles a cache line.
#[repr(align(64))]
pub struct Block(pub Lanes);

pub struct Table {
    /// The guesses are in rising order.
    guesses: Vec<Code>,
    /// Each candidate is also a guess, and this list gives its column.
    own: Vec<GuessNo>,
    /// Each candidate has a row, which is padded to whole blocks with copies of its last answer.
    answers: Vec<Block>,
    /// In hard mode the guesses are the candidates, and only a set's own members may be played on
    /// it.
    pub guessing: Guessing,
}

impl Table {
    pub fn is_affordable(shape: Shape, guessing: Guessing, candidates: usize) -> bool {
        let guesses = if guessing == Guessing::Hard { candidates } else { shape.count() };
        shape.len() <= MAX_DIGITS && guesses * candidates <= MAX_BYTES
    }

    pub fn of(shape: Shape, guessing: Guessing, candidates: &[Code]) -> Self {
        let guesses =
            if guessing == Guessing::Hard { candidates.into() } else { shape.guess_pool() };
        Self { guessing, ..Self::new(guesses, candidates) }
    }

    /// Every candidate must be among the guesses.
    pub fn new(guesses: Vec<Code>, candidates: &[Code]) -> Self {
        let own = candidates.iter().filter_map(|code| guesses.binary_search(code).ok());
        let own: Vec<_> = own.map(|column| column as GuessNo).collect();
        let spread = (0..stride(guesses.len())).map(|block| Spread::new(&guesses, block));
        let spread: Vec<_> = spread.collect();
        let mut answers = Vec::with_capacity(candidates.len() * spread.len());
        for &candidate in candidates {
            push_row(&mut answers, &spread, candidate);
        }
        Self { guesses, own, answers, guessing: Guessing::Free }
    }

    pub fn all(&self) -> Vec<CandidateNo> {
        (0..self.own.len() as CandidateNo).collect()
    }

    pub fn columns(&self) -> usize {
        self.guesses.len()
    }

    pub fn guess(&self, column: GuessNo) -> Code {
        self.guesses[usize::from(column)]
    }

    pub fn column_of(&self, guess: Code) -> Option<GuessNo> {
        self.guesses.binary_search(&guess).ok().map(|column| column as GuessNo)
    }

    pub fn own_column(&self, row: CandidateNo) -> GuessNo {
        self.own[usize::from(row)]
    }

    /// Returns the most parts that a guess can leave.
    pub fn branching(&self) -> u32 {
        let digits = self.guesses[0].digits().len() as u32;
        // If all digits but one are exact, the last cannot be misplaced. The win leaves no part
        // either.
        (digits + 1) * (digits + 2) / 2 - 2
    }

    pub fn row(&self, row: CandidateNo) -> &[Block] {
        let blocks = stride(self.columns());
        &self.answers[usize::from(row) * blocks..][..blocks]
    }

    pub fn answer(&self, row: CandidateNo, column: GuessNo) -> u8 {
        self.row(row)[usize::from(column) / LANES].0[usize::from(column) % LANES]
    }

    /// Groups the candidates by their answer to a guess, smallest group first. The candidate that
    /// the guess would find is in no group.
    pub fn split(&self, set: &[CandidateNo], column: GuessNo) -> Parts {
        let (mut rows, mut sizes) = (vec![0; set.len()], [0; WIN as usize + 1]);
        let answer = |row| usize::from(self.answer(row, column));
        set.iter().for_each(|&row| sizes[answer(row)] += 1);
        let mut used = 0;
        let mut ends = sizes.map(|size| {
            used += size;
            used - size
        });
        for &row in set {
            let end = &mut ends[answer(row)];
            rows[*end] = row;
            *end += 1;
        }
        let mut spans: [_; ANSWERS] = std::array::from_fn(|it| (sizes[it], ends[it]));
        spans.sort_unstable();
        Parts { rows, spans }
    }
}

/// Returns the number of blocks in a row. It is odd, since an even number would crowd the rows into
/// a few sets of the cache.
fn stride(columns: usize) -> usize {
    columns.div_ceil(LANES) | 1
}

/// Groups of candidates that share one allocation, as the search splits millions of sets.
pub struct Parts {
    rows: Vec<CandidateNo>,
    /// Each span holds a group's length and where the group ends.
    spans: [(usize, usize); ANSWERS],
}

impl Parts {
    pub fn iter(&self) -> impl Iterator<Item = &[CandidateNo]> {
        let empty = self.spans.partition_point(|&(length, _)| length == 0);
        self.spans[empty..].iter().map(|&(length, end)| &self.rows[end - length..end])
    }
}

/// A block of guesses, laid out so that one secret can score them all at once.
struct Spread {
    digit_at: [Lanes; MAX_DIGITS],
    count_of: [Lanes; MAX_SYMBOLS],
}

impl Spread {
    fn new(guesses: &[Code], block: usize) -> Self {
        let mut spread =
            Self { digit_at: [[0; LANES]; MAX_DIGITS], count_of: [[0; LANES]; MAX_SYMBOLS] };
        for lane in 0..LANES {
            let guess = guesses[(block * LANES + lane).min(guesses.len() - 1)];
            for (place, &digit) in guess.digits().iter().enumerate() {
                spread.digit_at[place][lane] = digit;
                spread.count_of[usize::from(digit)][lane] += 1;
            }
        }
        spread
    }
}

/// Numbers each answer by the digits in common, then by the exact ones among them.
#[multiversion(targets("x86_64+avx2"))]
fn push_row(answers: &mut Vec<Block>, guesses: &[Spread], secret: Code) {
    let digits = secret.digits();
    // A secret's second 7 counts as in common only with a guess that has more than one 7.
    let earlier: [u8; MAX_DIGITS] = std::array::from_fn(|place| {
        digits.iter().take(place).filter(|&it| Some(it) == digits.get(place)).count() as u8
    });
    for spread in guesses {
        let (mut exact, mut common) = ([0_u8; LANES], [0_u8; LANES]);
        for ((&digit, here), earlier) in digits.iter().zip(&spread.digit_at).zip(earlier) {
            let anywhere = &spread.count_of[usize::from(digit)];
            for lane in 0..LANES {
                exact[lane] += u8::from(here[lane] == digit);
                common[lane] += u8::from(anywhere[lane] > earlier);
            }
        }
        let mut block = [0; LANES];
        for lane in 0..LANES {
            let answer = common[lane] * (common[lane] + 1) / 2 + exact[lane];
            block[lane] = if exact[lane] == digits.len() as u8 { WIN } else { answer };
        }
        answers.push(Block(block));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Preset, limits::Digits};

    #[test]
    fn answers_match_the_games_own_scorer() {
        let classic = Preset::Cowbull.shape();
        for shape in [classic, classic.with_repeats(true), classic.with_digits(Digits::of::<3>())] {
            let secrets: Vec<_> = shape.codes().step_by(37).collect();
            let table = Table::new(shape.codes().collect(), &secrets);
            for (row, secret) in (0..).zip(secrets) {
                for (column, guess) in (0..).zip(shape.codes()) {
                    let score = secret.score(guess);
                    let common = score.exact + score.misplaced;
                    let numbered = common * (common + 1) / 2 + score.exact;
                    assert_eq!(
                        table.answer(row, column),
                        if secret == guess { WIN } else { numbered }
                    );
                }
            }
        }
    }
}
