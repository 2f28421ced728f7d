//! How long hints and reviews take, over positions that imperfect players reach, and how many
//! guesses each level of the bot needs. Run with `cargo bench --bench solver`.

use std::{
    cell::Cell,
    hint::black_box,
    sync::Mutex,
    time::{Duration, Instant},
};

use cowbull::{
    internals::{Clue, Digits, Level, Position, Variant, bot_guess, review},
    rules::{Code, Preset, Shape},
};
use divan::Bencher;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const GAMES: [&str; 5] = ["cowbull", "1a2b", "3 digits", "4 with repeats", "6 with repeats"];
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

#[divan::bench(args = GAMES, sample_count = SAMPLES, sample_size = 1)]
fn hint(bencher: Bencher, game: &str) {
    let shape = shape(game);
    let boards = boards(shape);
    let positions = boards.iter().flat_map(|board| (0..board.len()).map(|turn| &board[..turn]));
    // Past this point a position has so few candidates that it would flatter the figures.
    let positions: Vec<_> = positions.filter(|clues| clues.len() <= 5).collect();
    measure(bencher, &format!("hint, {game}"), &positions, |clues| {
        black_box(Position::after(shape, clues).advice());
    });
}

#[divan::bench(args = GAMES, sample_count = 100, sample_size = 1)]
fn review_of_ten_guesses(bencher: Bencher, game: &str) {
    let shape = shape(game);
    let boards = boards(shape);
    let boards: Vec<_> = boards.iter().map(Vec::as_slice).collect();
    measure(bencher, &format!("review, {game}"), &boards, |clues| {
        drop(black_box(review(shape, clues)))
    });
}

fn measure(bencher: Bencher, name: &str, inputs: &[&[Clue]], work: impl Fn(&[Clue])) {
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

fn shape(game: &str) -> Shape {
    let (preset, digits, repeats) = match game {
        "cowbull" => (Preset::Cowbull, None, None),
        "1a2b" => (Preset::OneATwoB, None, None),
        "3 digits" => (Preset::OneATwoB, Some(Digits::of::<3>()), None),
        "4 with repeats" => (Preset::OneATwoB, None, Some(true)),
        _ => (Preset::OneATwoB, Some(Digits::of::<6>()), Some(true)),
    };
    Variant { digits, repeats, ..Variant::default() }.rules(preset).shape
}

/// Boards of ten guesses by a player who, half the time, guesses a code that fits the last three
/// scores, and otherwise any code at all.
fn boards(shape: Shape) -> Vec<Vec<Clue>> {
    let (codes, mut rng): (Vec<_>, _) = (shape.codes().collect(), StdRng::seed_from_u64(1));
    let mut board = || {
        let (secret, mut clues) = (*codes.choose(&mut rng).unwrap(), Vec::<Clue>::new());
        while clues.len() < 10 {
            let guess = match rng.random_bool(0.5) {
                true => bot_guess(Level::Easy, shape, &clues, &mut rng),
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
        let guess = bot_guess(level, shape, &clues, rng).unwrap();
        clues.push((guess, secret.score(guess)));
    }
    clues.len()
}
