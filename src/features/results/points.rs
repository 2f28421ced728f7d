//! What good play earns. `docs/ranking.md` gives the reasons for these figures.

use std::collections::HashMap;

use super::NewAccounts;
use crate::rules::ids::PlayerId;

pub const FOR_NARROWING: f64 = 54.0;
pub const FOR_THE_LAST_GUESS: f64 = 6.0;
/// Each solved board of a race earns this many points.
pub const FOR_FINISHING: f64 = 20.0;
pub const FOR_BEATING_EVERYONE: f64 = 60.0;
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

/// Works back from what a shared board earned someone to their share of what was found out, in percent.
pub fn share_found_out(earned: u32, made_last_guess: bool) -> u32 {
    let narrowing = f64::from(earned) - if made_last_guess { FOR_THE_LAST_GUESS } else { 0.0 };
    (100.0 * narrowing / FOR_NARROWING).round() as u32
}

/// Where someone came in a race or a tournament.
#[derive(Clone, Copy)]
pub struct Finish {
    pub player: PlayerId,
    pub rank: usize,
    /// They are paid for this many boards, which is none unless they solved one.
    pub boards: usize,
}

/// Only those who solved a board count as beaten.
pub fn for_places(field: &[Finish], new: NewAccounts) -> Earnings {
    let earned = |own: &Finish| {
        let is_rival =
            |it: &&Finish| it.boards > 0 && it.player != own.player && !new.has(it.player);
        let rivals = field.iter().filter(is_rival);
        let beaten = rivals.clone().filter(|it| it.rank > own.rank).count();
        let share = beaten as f64 / rivals.count().max(1) as f64;
        (own.player, (FOR_FINISHING + FOR_BEATING_EVERYONE * share) * own.boards as f64)
    };
    field.iter().map(earned).collect()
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
    /// This many played, not counting new accounts. Some may have been erased since.
    pub company: usize,
    pub paid: Vec<(PlayerId, u32)>,
    pub boards: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub player: PlayerId,
    pub points: u32,
    /// The game would have paid this much among strangers.
    pub earned: u32,
    /// Whether [`MOST_FROM_PAIRS`] has cut it.
    pub is_limited: bool,
    /// This many of the game's players count for this one, who is among them.
    pub company: usize,
}

impl Meeting {
    fn is_of_a_group(&self) -> bool {
        is_group(self.paid.iter().map(|&(_, points)| points))
    }
}

fn is_group(points: impl Iterator<Item = u32>) -> bool {
    points.filter(|&points| points > 0).count() >= FEWEST_FOR_A_GROUP
}

/// Pays each player as if no other new account had ever played.
pub fn pay(earnings: &Earnings, earlier: &[Meeting], new: NewAccounts) -> Vec<Award> {
    let pay_with = |newcomer: Option<PlayerId>| {
        let counts = |player: PlayerId| !new.has(player) || Some(player) == newcomer;
        let as_it_counts = |Meeting { company, paid, boards }: &Meeting| {
            let paid = Vec::from_iter(paid.iter().copied().filter(|it| counts(it.0)));
            let company = company + usize::from(paid.iter().any(|it| Some(it.0) == newcomer));
            Meeting { company, paid, boards: *boards }
        };
        let mut earnings = earnings.clone();
        earnings.retain(|&player, _| counts(player));
        pay_among(&earnings, &Vec::from_iter(earlier.iter().map(as_it_counts)))
    };
    let newcomers = earnings.keys().copied().filter(|&player| new.has(player));
    let own_award = |player| pay_with(Some(player)).into_iter().find(|it| it.player == player);
    pay_with(None).into_iter().chain(newcomers.filter_map(own_award)).collect()
}

/// Pays each player less the more they have played with the others today. A game alone pays nothing.
fn pay_among(earnings: &Earnings, earlier: &[Meeting]) -> Vec<Award> {
    let (company, others) = (earnings.len(), earnings.len().saturating_sub(1));
    if others == 0 {
        return earnings
            .keys()
            .map(|&player| Award { player, points: 0, earned: 0, is_limited: false, company })
            .collect();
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
        let earned = earnings[&player].round() as u32;
        Award {
            player,
            points: if is_limited { left } else { points },
            earned,
            is_limited,
            company,
        }
    };
    worn.into_iter().map(award).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn none_is_new() -> NewAccounts {
        NewAccounts::at("2026-03-02T12:00Z".parse().unwrap())
    }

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
        let paid = pay(&earnings, &Vec::from_iter(earlier.iter().map(meeting)), none_is_new());
        paid.into_iter().find(|it| it.player == PlayerId(1)).map_or(0, |it| it.points)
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
        let finish =
            |rank| Finish { player: PlayerId(rank as u64), rank, boards: usize::from(rank <= 41) };
        let earnings = for_places(&Vec::from_iter((1..=42).map(finish)), none_is_new());
        assert_eq!([1, 21, 41, 42].map(|rank| earnings[&PlayerId(rank)]), [80.0, 50.0, 20.0, 0.0]);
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
