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

/// `rank` counts from 1, and `solved` is how many boards they finished.
pub fn for_place(rank: usize, entrants: usize, solved: usize) -> f64 {
    let beaten = entrants.saturating_sub(rank) as f64 / (entrants.max(2) - 1) as f64;
    (FOR_FINISHING + FOR_BEATING_EVERYONE * beaten) * solved as f64
}

/// `boards` is the tournament's length, the same for all, so that a bye costs nothing.
pub fn for_tournament(beaten: usize, entrants: usize, boards: usize) -> f64 {
    2.0 * for_place(entrants - beaten, entrants, boards.min(3))
}

pub fn for_daily(guesses: usize) -> u32 {
    10 * (12 - guesses.clamp(FEWEST_THAT_COUNT, 10) as u32)
}

/// A game that paid earlier on the same day.
pub struct Meeting {
    pub company: usize,
    /// The list is shorter than `company` if some players have been erased.
    pub players: Vec<PlayerId>,
}

/// Gives each player's pay, which shrinks the more they have played with the others today. Someone
/// who played alone gets nothing.
pub fn pay(earnings: &Earnings, earlier: &[Meeting]) -> Vec<(PlayerId, u32)> {
    let others = earnings.len().saturating_sub(1);
    if others == 0 {
        return vec![];
    }
    let mut familiarity: HashMap<PlayerId, f64> = HashMap::new();
    for Meeting { company, players } in earlier {
        let again = Vec::from_iter(players.iter().filter(|it| earnings.contains_key(it)));
        // An erased player may be back, so each counts as known.
        let known = (again.len() + company.saturating_sub(players.len())).saturating_sub(1);
        let closeness = known.min(others) as f64 / others as f64 / (company.max(&2) - 1) as f64;
        again.into_iter().for_each(|&player| *familiarity.entry(player).or_default() += closeness);
    }
    let worth = |player| WEAR.powf(familiarity.get(player).copied().unwrap_or_default());
    earnings
        .iter()
        .map(|(player, points)| (*player, (points * worth(player)).round() as u32))
        .collect()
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
        let earlier =
            earlier.iter().map(|&(company, players)| Meeting { company, players: ids(players) });
        let paid = pay(&earnings, &Vec::from_iter(earlier));
        paid.into_iter().find(|it| it.0 == PlayerId(1)).map_or(0, |it| it.1)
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
        assert_eq!([1, 21, 41].map(|rank| for_place(rank, 41, 1)), [80.0, 50.0, 20.0]);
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
