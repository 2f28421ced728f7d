//! Who answers a guess: a fixed secret, an evasive one, or even luck.

use std::{borrow::Cow, collections::BTreeMap, sync::OnceLock};

use super::{Board, Luck, luck};
use crate::rules::{Code, Preset, Score, Shape, variant::Keeper};

impl Keeper {
    /// Gives the secret that the next guess is scored against. It must fit every score so far:
    /// scores are not stored, and follow from the secret when a game is loaded.
    pub(super) fn secret_for(
        self,
        shape: Shape,
        board: &Board,
        guess: Code,
        round: impl Fn() -> Luck,
    ) -> Code {
        let left = match self {
            Self::Fixed => return board.secret,
            Self::Evasive => answers(shape, board, guess)
                .into_values()
                .min_by_key(|left| (std::cmp::Reverse(left.len()), left[0] == guess)),
            Self::Even => evenly(answers(shape, board, guess), board, guess, round()),
        };
        // The first secret was drawn at random, so the one that is shown at the end looks random
        // too.
        let pick = |left: Vec<Code>| left[round().of(board.secret).below(left.len())];
        left.map_or(board.secret, pick)
    }
}

/// Picks the opener that leaves about as many secrets as everyone else's in the round. Only words
/// differ in that.
pub(super) fn fairest_opener(
    shape: Shape,
    round: Luck,
    mut openers: impl Iterator<Item = Code>,
) -> Option<Code> {
    const WORDS_COMPARED: usize = 12;
    if !shape.is_of_words() {
        return openers.next();
    }
    let left = |guess: Code| {
        let board = Board { owner: None, secret: guess, guesses: vec![] };
        evenly(answers(shape, &board, guess), &board, guess, round).map_or(0, |left| left.len())
    };
    let usual = left(luck::opener(shape, round.of("opener"))?);
    openers.take(WORDS_COMPARED).min_by_key(|&guess| left(guess).abs_diff(usual))
}

/// Gives each answer that is still possible, with the codes that it would leave.
fn answers(shape: Shape, board: &Board, guess: Code) -> BTreeMap<Score, Vec<Code>> {
    let mut answers = BTreeMap::<_, Vec<_>>::new();
    for &code in codes(shape).iter().filter(|&&code| board.breach(code).is_none()) {
        answers.entry(code.score(guess)).or_default().push(code);
    }
    answers
}

/// A preset's codes are listed once, since a round may ask for them hundreds of times at once.
fn codes(shape: Shape) -> Cow<'static, [Code]> {
    static LISTS: [OnceLock<Vec<Code>>; Preset::ALL.len()] =
        [const { OnceLock::new() }; Preset::ALL.len()];
    let list = || Vec::from_iter(shape.codes());
    match Preset::ALL.iter().position(|preset| preset.shape() == shape) {
        Some(preset) => LISTS[preset].get_or_init(list).into(),
        None => list().into(),
    }
}

/// Lines the answers up from the luckiest, each as wide as the number of codes it leaves, and takes
/// the one at the turn's hidden number. Each is then exactly as likely as with a random secret.
fn evenly(
    answers: BTreeMap<Score, Vec<Code>>,
    board: &Board,
    guess: Code,
    round: Luck,
) -> Option<Vec<Code>> {
    let (turn, is_opener) = (round.of(board.guesses.len()), board.guesses.is_empty());
    let ties = if is_opener { turn } else { turn.of(board.secret) };
    let mut answers =
        Vec::from_iter(answers.into_iter().filter(|(_, left)| !(is_opener && left[0] == guess)));
    answers.sort_by_cached_key(|(score, left)| {
        (
            left[0] != guess,
            left.len(),
            ties.of(format_args!("{} {}", score.exact, score.misplaced)).0,
        )
    });
    let mut number = turn.below(answers.iter().map(|(_, left)| left.len()).sum());
    answers.into_iter().map(|(_, left)| left).find(|left| {
        let is_here = number < left.len();
        number = number.saturating_sub(left.len());
        is_here
    })
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::rules::{
        Preset,
        game::{SeatNo, Secrets, luck, testing::START},
    };

    struct Player {
        shape: Shape,
        codes: Vec<Code>,
        rng: StdRng,
    }

    impl Player {
        fn new(preset: Preset) -> Self {
            Self {
                shape: preset.shape(),
                codes: preset.shape().codes().collect(),
                rng: StdRng::seed_from_u64(11),
            }
        }

        fn opener(&mut self, round: Luck) -> Code {
            let openers = std::iter::from_fn(|| luck::opener(self.shape, self.rng.luck()));
            fairest_opener(self.shape, round, openers).unwrap()
        }

        /// After an opener that does not win, guesses any code that fits the last `memory` scores.
        fn play(&mut self, keeper: Keeper, round: Luck, memory: usize) -> Board {
            let mut guess = self.opener(round);
            let secret = std::iter::repeat_with(|| self.rng.draw(self.shape))
                .find(|&it| it != guess)
                .unwrap();
            let mut board = Board { owner: None, secret, guesses: vec![] };
            loop {
                board.secret = keeper.secret_for(self.shape, &board, guess, || round);
                assert_eq!(board.breach(board.secret), None);
                board.push(SeatNo::STARTER, guess, START);
                if board.is_solved() {
                    return board;
                }
                let recent = &board.guesses[board.guesses.len().saturating_sub(memory)..];
                let fits = |code: &&Code| {
                    recent.iter().all(|it| code.score(it.code) == it.score) && !board.holds(**code)
                };
                guess =
                    **Vec::from_iter(self.codes.iter().filter(fits)).choose(&mut self.rng).unwrap();
            }
        }
    }

    #[test]
    fn an_evasive_secret_leaves_the_most_codes_and_yields_only_to_the_last() {
        let mut player = Player::new(Preset::OneATwoB);
        let mut board = player.play(Keeper::Evasive, Luck(0), usize::MAX);
        assert_eq!(board.guesses[0].score, Score { exact: 0, misplaced: 1 });
        board.guesses.pop();
        assert_eq!(player.codes.iter().filter(|&&code| board.breach(code).is_none()).count(), 1);
    }

    #[test]
    fn the_openers_of_a_round_differ_and_score_alike() {
        for preset in Preset::ALL.into_iter().filter(|it| !it.shape().is_of_words()) {
            let mut player = Player::new(preset);
            for round in (0..20).map(Luck) {
                let openers =
                    [(); 4].map(|()| player.play(Keeper::Even, round, usize::MAX).guesses[0]);
                assert!(openers.iter().all(|it| it.score == openers[0].score && !it.solves()));
                assert!(openers.iter().any(|it| it.code != openers[0].code));
            }
        }
    }

    #[test]
    fn in_a_word_game_luck_is_nearly_even_and_copying_a_friend_wins_nothing() {
        const ROUNDS: u64 = 200;
        let (mut player, mut wins, mut gaps) = (Player::new(Preset::Words), 0, vec![]);
        for round in (0..ROUNDS).map(Luck) {
            let [friend, mut own] = [(); 2].map(|()| player.play(Keeper::Even, round, usize::MAX));
            let left = |Board { guesses, .. }: &Board| {
                player
                    .codes
                    .iter()
                    .filter(|it| it.score(guesses[0].code) == guesses[0].score)
                    .count()
            };
            gaps.push(100 * left(&friend).abs_diff(left(&own)) / left(&own));
            own.guesses.truncate(1);
            for guess in &friend.guesses[1..] {
                own.secret = Keeper::Even.secret_for(player.shape, &own, guess.code, || round);
                own.push(SeatNo::STARTER, guess.code, START);
            }
            wins += u64::from(own.is_solved());
        }
        gaps.sort_unstable();
        let gap = gaps[gaps.len() / 2];
        println!("copying won {wins} of {ROUNDS} boards, and openers differed by {gap}%");
        assert!(wins <= ROUNDS / 20 && gap <= 10, "{wins} {gap}");
    }

    #[test]
    fn one_players_games_are_as_long_under_even_luck_as_against_a_random_secret() {
        let mut player = Player::new(Preset::Baseball);
        let [fixed, even] = [Keeper::Fixed, Keeper::Even].map(|keeper| {
            let mut lengths = [0.0_f64; 7];
            for round in (0..6000).map(Luck) {
                lengths[player.play(keeper, round, usize::MAX).guesses.len().min(8) - 2] += 1.0;
            }
            lengths
        });
        let chi_squared: f64 =
            fixed.iter().zip(even).map(|(a, b)| (a - b).powi(2) / (a + b).max(1.0)).sum();
        // With 6 degrees of freedom, chance exceeds this bound once in a hundred times.
        assert!(chi_squared < 16.8, "{chi_squared}: {fixed:?} {even:?}");
    }

    #[test]
    fn a_weaker_player_wins_far_less_often_under_even_luck() {
        const RACES: u64 = 1500;
        let mut player = Player::new(Preset::Cowbull);
        let [own, even] = [Keeper::Fixed, Keeper::Even].map(|keeper| {
            let races = (0..RACES).map(|round| {
                [3, usize::MAX].map(|memory| player.play(keeper, Luck(round), memory).guesses.len())
            });
            100 * races.filter(|[weaker, stronger]| weaker < stronger).count() as u64 / RACES
        });
        println!("the weaker player wins {own}% with own secrets, and {even}% with even luck");
        assert!((20..=28).contains(&own) && (3..=9).contains(&even), "{own} {even}");
    }
}
