//! What good play earns. `docs/ranking.md` gives the reasons for these figures.

use std::collections::HashMap;

use crate::rules::ids::PlayerId;

const FOR_NARROWING: f64 = 54.0;
const FOR_THE_LAST_GUESS: f64 = 6.0;
/// Each solved board of a race earns this many points.
const FOR_FINISHING: f64 = 20.0;
const FOR_BEATING_EVERYONE: f64 = 60.0;
/// A game keeps this share of its worth after one more game with the same people.
const WEAR: f64 = 0.7;
/// The daily's secret can be passed on, so a solve in fewer guesses than this earns no more.
pub const FEWEST_THAT_COUNT: usize = 4;

/// A game in which fewer than this many people earn anything could be one person with a spare account.
const FEWEST_FOR_A_GROUP: usize = 3;
/// A player earns at most this much in a day from such games. It is three times the daily's best.
pub const MOST_FROM_PAIRS: u32 = 240;
const MOST_TOURNAMENT_BOARDS: usize = 3;

/// Everyone who took part in a game, with what they would earn among strangers.
pub type Earnings = HashMap<PlayerId, f64>;

/// Takes each guess of a solved board with the bits that it told. Its guesser may have been erased.
pub fn for_shared_board(guesses: &[(Option<PlayerId>, f64)]) -> Earnings {
    let mut earnings = Earnings::new();
    let Some((&(solver, _), earlier)) = guesses.split_last() else { return earnings };
    let in_all = earlier.iter().map(|&(_, bits)| bits).sum::<f64>().max(f64::MIN_POSITIVE);
    let shares = earlier.iter().map(|&(player, bits)| (player, FOR_NARROWING * bits / in_all));
    for (player, points) in shares.chain([(solver, FOR_THE_LAST_GUESS)]) {
        if let Some(player) = player {
            *earnings.entry(player).or_default() += points;
        }
    }
    earnings
}

/// Only those who solved a board are `solvers`, or count as `beaten`.
pub fn for_place(beaten: usize, solvers: usize, boards: usize) -> f64 {
    let share = beaten as f64 / (solvers.max(2) - 1) as f64;
    (FOR_FINISHING + FOR_BEATING_EVERYONE * share) * boards as f64
}

/// A tournament pays twice for each of its first boards, and the same number for everyone, so that
/// a bye costs nothing.
pub fn tournament_boards(length: usize) -> usize {
    2 * length.min(MOST_TOURNAMENT_BOARDS)
}

pub fn for_daily(guesses: usize) -> u32 {
    10 * (12 - guesses.clamp(FEWEST_THAT_COUNT, 10) as u32)
}

/// A game that paid earlier on the same day.
#[derive(Clone)]
pub struct Meeting {
    pub company: usize,
    /// The list is shorter than `company` if some players have been erased.
    pub paid: Vec<(PlayerId, u32)>,
    pub boards: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub player: PlayerId,
    pub points: u32,
    /// Whether [`MOST_FROM_PAIRS`] has cut it.
    pub is_limited: bool,
}

impl Meeting {
    fn is_of_a_group(&self) -> bool {
        is_group(self.paid.iter().map(|&(_, points)| points))
    }
}

fn is_group(points: impl Iterator<Item = u32>) -> bool {
    points.filter(|&points| points > 0).count() >= FEWEST_FOR_A_GROUP
}

/// Pays each player less the more they have played with the others today. A game alone pays nothing.
pub fn pay(earnings: &Earnings, earlier: &[Meeting]) -> Vec<Award> {
    let others = earnings.len().saturating_sub(1);
    if others == 0 {
        return vec![];
    }
    let mut familiarity: HashMap<PlayerId, f64> = HashMap::new();
    let mut from_pairs: HashMap<PlayerId, u32> = HashMap::new();
    for meeting @ Meeting { company, paid, boards } in earlier {
        let again = Vec::from_iter(paid.iter().filter(|it| earnings.contains_key(&it.0)));
        // Whoever was erased may be back.
        let known = (again.len() + company.saturating_sub(paid.len())).saturating_sub(1);
        let closeness = known.min(others) as f64 / others as f64 / (company.max(&2) - 1) as f64;
        let is_of_a_pair = !meeting.is_of_a_group();
        for &(player, points) in again {
            *familiarity.entry(player).or_default() += closeness * *boards as f64;
            *from_pairs.entry(player).or_default() += if is_of_a_pair { points } else { 0 };
        }
    }
    let worth = |player| WEAR.powf(familiarity.get(player).copied().unwrap_or_default());
    let worn = Vec::from_iter(
        earnings.iter().map(|(player, points)| (*player, (points * worth(player)).round() as u32)),
    );
    let is_of_a_group = is_group(worn.iter().map(|&(_, points)| points));
    let award = |(player, points): (PlayerId, u32)| {
        let left =
            MOST_FROM_PAIRS.saturating_sub(from_pairs.get(&player).copied().unwrap_or_default());
        let is_limited = !is_of_a_group && points > left;
        Award { player, points: if is_limited { left } else { points }, is_limited }
    };
    worn.into_iter().map(award).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn ids(ids: &[u64]) -> Vec<PlayerId> {
        ids.iter().copied().map(PlayerId).collect()
    }

    fn paid_to_1(company: &[u64], earlier: &[(usize, &[u64])]) -> u32 {
        let earnings = ids(company).into_iter().map(|player| (player, 100.0)).collect();
        let meeting = |&(company, players): &(usize, &[u64])| Meeting {
            company,
            paid: ids(players).into_iter().map(|it| (it, 10)).collect(),
            boards: 1,
        };
        let paid = pay(&earnings, &Vec::from_iter(earlier.iter().map(meeting)));
        paid.into_iter().find(|it| it.player == PlayerId(1)).map_or(0, |it| it.points)
    }

    /// A game of so many boards, with its players in order of place and how many of them solve.
    type Race = (usize, Vec<u64>, usize);

    /// Plays a race after the day's earlier ones, and gives what player 1 is paid.
    fn play(day: &mut Vec<Meeting>, (boards, players, solvers): &Race) -> u32 {
        let earned = |(place, &id)| {
            let solved = if place < *solvers { *boards } else { 0 };
            (PlayerId(id), for_place(solvers.saturating_sub(place + 1), *solvers, solved))
        };
        let awards = pay(&players.iter().enumerate().map(earned).collect(), day);
        let paid = Vec::from_iter(awards.iter().map(|it| (it.player, it.points)));
        let own = paid.iter().find(|it| it.0 == PlayerId(1)).map_or(0, |it| it.1);
        if paid.iter().any(|it| it.1 > 0) {
            day.push(Meeting { company: players.len(), paid, boards: *boards });
        }
        own
    }

    /// Searches for the best day of 30 games, and keeps the 40 best beginnings at each step.
    fn best_farm(spares: &[&[u64]]) -> u32 {
        let lengths = [1, 2, 3, 5, tournament_boards(5)];
        let fields = spares.iter().map(|spares| [&[1], *spares].concat());
        let fields =
            fields.flat_map(|field| (1..=field.len()).map(move |solvers| (field.clone(), solvers)));
        let races =
            Vec::from_iter(fields.flat_map(|(field, solvers)| {
                lengths.map(|boards| (boards, field.clone(), solvers))
            }));
        let mut best: Vec<(u32, Vec<Meeting>)> = vec![(0, vec![])];
        for _ in 0..30 {
            let extend = |(total, day): &(u32, Vec<Meeting>), race| {
                let mut day = day.clone();
                (total + play(&mut day, race), day)
            };
            best =
                best.iter().flat_map(|it| races.iter().map(move |race| extend(it, race))).collect();
            // A beginning is judged by what it has earned, and by what one more long game would add.
            let outlook = |it: &(u32, Vec<Meeting>)| extend(it, &races[races.len() - 1]).0;
            best.sort_by_cached_key(|it| std::cmp::Reverse(outlook(it)));
            best.dedup_by_key(|it| it.0);
            best.truncate(40);
        }
        best.into_iter().map(|it| it.0).max().unwrap()
    }

    #[test]
    fn one_spare_account_earns_the_limit_and_two_earn_less_than_twice_an_honest_evening() {
        let mut evening = vec![];
        let race = |game: u64| (1, Vec::from_iter((0..5).map(|place| 1 + (game + place) % 5)), 5);
        let honest = Vec::from_iter((0..25).map(|game| play(&mut evening, &race(game))));
        let (one, two) = (best_farm(&[&[2]]), best_farm(&[&[2], &[3], &[2, 3]]));

        assert!(honest.iter().all(|&points| points > 0), "{honest:?}");
        assert_eq!((one, two, honest.iter().sum()), (MOST_FROM_PAIRS, 769, 524));
    }

    #[test]
    fn the_same_few_pay_less_and_less_and_a_crowd_hardly_does() {
        assert_eq!(paid_to_1(&[1], &[]), 0);
        assert_eq!(paid_to_1(&[1, 2], &[(2, &[1, 3]), (2, &[2, 3])]), 100);
        assert_eq!(paid_to_1(&[1, 2], &[(2, &[1, 2]), (2, &[1, 2])]), 49);
        assert_eq!(paid_to_1(&[1, 2], &[(2, &[1])]), 70, "the other was erased");
        let crowd = Vec::from_iter(1..=21);
        assert_eq!(paid_to_1(&crowd, &[(21, &crowd), (21, &crowd)]), 96);
    }

    #[test]
    fn places_pay_down_to_the_last_finisher_and_the_daily_by_guesses() {
        assert_eq!([40, 20, 0].map(|beaten| for_place(beaten, 41, 1)), [80.0, 50.0, 20.0]);
        assert_eq!(for_place(1, 41, 0), 0.0);
        assert_eq!([1, 4, 5, 10, 100].map(for_daily), [80, 80, 70, 20, 20]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(7), ..Default::default() })]

        #[test]
        fn a_board_pays_the_same_in_all_and_a_tenth_for_its_last_guess(
            earlier in prop::collection::vec((1..5_u64, 0.01..4.0), 1..10),
            last in 0.0..12.0,
        ) {
            let guesses = earlier.into_iter().chain([(9, last)]).map(|(id, bits)| (Some(PlayerId(id)), bits));
            let earnings = for_shared_board(&Vec::from_iter(guesses));
            prop_assert!((earnings.values().sum::<f64>() - 60.0).abs() < 1e-9);
            prop_assert_eq!(earnings[&PlayerId(9)], 6.0);
        }
    }
}
