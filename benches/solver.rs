//! How long puzzles and keepers take, how long hints and reviews take over positions that imperfect players reach, and how many
//! guesses each level of the bot needs. Run with `cargo bench --bench solver`.

use std::{
    cell::Cell,
    hint::black_box,
    sync::Mutex,
    time::{Duration, Instant},
};

use cowbull::{
    internals::*,
    rules::{Code, Preset, Shape},
};
use divan::Bencher;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

const PRESETS: [&str; 11] = [
    "cowbull", "1a2b", "colours", "baseball", "hitblow", "words", "words-es", "words-pt",
    "words-fr", "words-de", "words-ru",
];
const VARIANTS: [&str; 4] =
    ["words,digits=5", "1a2b,digits=3", "1a2b,repeats=true", "1a2b,digits=6,repeats=true"];
const SAMPLES: u32 = 300;

/// divan gives the median and the slowest. The 95th percentile is printed after its table.
static PERCENTILES: Mutex<Vec<String>> = Mutex::new(vec![]);

fn main() {
    divan::main();
    PERCENTILES.lock().unwrap().iter().for_each(|line| println!("{line}"));
    for preset in [Preset::Cowbull, Preset::OneATwoB] {
        for level in [Level::Easy, Level::Normal, Level::Perfect] {
            let (codes, mut rng) = (preset.shape().codes(), StdRng::seed_from_u64(1));
            let games: Vec<_> =
                codes.map(|it| bot_game(level, preset.shape(), it, &mut rng)).collect();
            let mean = games.iter().sum::<usize>() as f64 / games.len() as f64;
            println!("{level:?} bot, {preset:?}: {mean:.3} guesses on average over every secret");
        }
    }
}

#[divan::bench(args = PRESETS.into_iter().chain(VARIANTS), sample_count = SAMPLES, sample_size = 1)]
fn hint(bencher: Bencher, game: &str) {
    let shape = rules(game).shape;
    let boards = boards(shape);
    let positions = boards.iter().flat_map(|board| (0..board.len()).map(|turn| &board[..turn]));
    // Past this point a position has so few candidates that it would flatter the figures.
    let positions: Vec<_> = positions.filter(|clues| clues.len() <= 5).collect();
    measure(bencher, &format!("hint, {game}"), &positions, |clues| {
        black_box(Position::after(shape, clues).advice());
    });
}

#[divan::bench(args = PRESETS.into_iter().chain(VARIANTS), sample_count = 100, sample_size = 1)]
fn review_of_ten_guesses(bencher: Bencher, game: &str) {
    let shape = rules(game).shape;
    let boards = boards(shape);
    let boards: Vec<_> = boards.iter().map(Vec::as_slice).collect();
    measure(bencher, &format!("review, {game}"), &boards, |clues| {
        drop(black_box(review(rules(game), clues)))
    });
}

#[divan::bench(args = PRESETS.into_iter().filter(|it| !it.starts_with("words")), consts = [0, 1, 2, 3], sample_count = 200, sample_size = 1)]
fn puzzle_with_its_explanation<const LEVEL: usize>(bencher: Bencher, game: &str) {
    let (shape, level) = (rules(game).shape, <Difficulty as strum::VariantArray>::VARIANTS[LEVEL]);
    measure(bencher, &format!("puzzle, {game}, {level:?}"), &Vec::from_iter(0..200), |seed| {
        let composed = puzzle::compose(shape, level, &mut StdRng::seed_from_u64(seed));
        black_box(puzzle::explain(shape, &composed.clues));
    });
}

/// Times a board's first answer, which has the most codes to sort.
#[divan::bench(args = PRESETS, consts = [false, true], sample_count = 200, sample_size = 1)]
fn kept_answer<const EVEN: bool>(bencher: Bencher, game: &str) {
    let (keeper, now) =
        (if EVEN { Keeper::Even } else { Keeper::Evasive }, jiff::Timestamp::UNIX_EPOCH);
    let (rules, player) = (Rules { keeper, ..rules(game) }, PlayerId(1));
    let setup = Setup::new(Mode::Race { rounds: Rounds::of::<1>() }, rules, None, Venue::Company);
    let guess = |game: &mut Game, secrets: &mut StdRng| {
        let typed = &secrets.draw(rules.shape).to_string();
        black_box(game.apply(
            Action::Guess { player, typed },
            &mut Moment { now, pace: Pace::of::<0>(), secrets },
        ))
        .is_ok()
    };
    measure(
        bencher,
        &format!("first answer, {game}, {keeper:?}"),
        &Vec::from_iter(0..200),
        |seed| {
            guess(
                &mut Game::race(setup, player, Luck(seed), now).0,
                &mut StdRng::seed_from_u64(seed),
            );
        },
    );
}

fn measure<T: Copy>(bencher: Bencher, name: &str, inputs: &[T], work: impl Fn(T)) {
    let (next, mut times) = (Cell::new(0), Vec::<Duration>::new());
    bencher.with_inputs(|| inputs[next.replace(next.get() + 1) % inputs.len()]).bench_local_values(
        |clues| {
            let began = Instant::now();
            work(clues);
            times.push(began.elapsed());
        },
    );
    times.sort();
    PERCENTILES.lock().unwrap().push(format!("{name}: p95 {:.1?}", times[times.len() * 95 / 100]));
}

fn rules(game: &str) -> Rules {
    game.parse::<Variant>().unwrap().rules(Preset::Cowbull).unwrap()
}

/// Makes boards of ten guesses. Half the time the player guesses a code that fits the last three
/// scores, and otherwise any code at all.
fn boards(shape: Shape) -> Vec<Vec<Clue>> {
    let (codes, mut rng): (Vec<_>, _) = (shape.codes().collect(), StdRng::seed_from_u64(1));
    let mut board = || {
        let (secret, mut clues) = (*codes.choose(&mut rng).unwrap(), Vec::<Clue>::new());
        while clues.len() < 10 {
            let guess = match rng.random_bool(0.5) {
                true => bot_guess(Level::Easy, shape, &clues, usize::MAX, &mut rng),
                false => codes.choose(&mut rng).copied(),
            };
            clues.extend(guess.filter(|&guess| guess != secret).map(|it| (it, secret.score(it))));
        }
        clues
    };
    (0..100).map(|_| board()).collect()
}

fn bot_game(level: Level, shape: Shape, secret: Code, rng: &mut StdRng) -> usize {
    let mut clues: Vec<Clue> = vec![];
    while clues.last().is_none_or(|clue| clue.0 != secret) {
        let guess = bot_guess(level, shape, &clues, usize::MAX, rng).unwrap();
        clues.push((guess, secret.score(guess)));
    }
    clues.len()
}
