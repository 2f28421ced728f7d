//! A search for the most points that spare accounts can bring their owner in a day.
//! `docs/ranking.md` gives its figures.

use super::{
    NewAccounts,
    points::{Finish, MOST_FROM_PAIRS, Meeting, for_places, pay, tournament_boards},
};
use crate::rules::ids::PlayerId;

const MAIN: PlayerId = PlayerId(1);
/// Accounts from this id on were made after the day that is played.
const NEW: u64 = 1 << 62;

/// A race or a tournament.
struct Race {
    boards: usize,
    /// The players are in order of place.
    players: Vec<u64>,
    solvers: usize,
}

/// Plays a race after the day's earlier ones, and gives what the main account is paid.
fn play(day: &mut Vec<Meeting>, Race { boards, players, solvers }: &Race) -> u32 {
    let new = NewAccounts::at("2026-03-02T12:00Z".parse().unwrap());
    let finish = |(rank, &id)| Finish {
        player: PlayerId(id),
        rank,
        boards: if rank <= *solvers { *boards } else { 0 },
    };
    let awards = pay(&for_places(&Vec::from_iter((1..).zip(players).map(finish)), new), day, new);
    if awards.iter().any(|it| it.points > 0) {
        let company = awards.iter().map(|it| it.company).min().unwrap();
        let paid = awards.iter().map(|it| (it.player, it.points)).collect();
        day.push(Meeting { company, paid, boards: *boards });
    }
    awards.iter().find(|it| it.player == MAIN).unwrap().points
}

/// Searches for the best day of 30 games. Any of the spare accounts can join any game, and solve its
/// boards or not. The search keeps the 12 best beginnings at each step.
fn best_day(spares: &[u64]) -> u32 {
    let field = |chosen: usize| {
        let joined = spares.iter().enumerate().filter(|(place, _)| chosen >> place & 1 == 1);
        Vec::from_iter([MAIN.0].into_iter().chain(joined.map(|it| *it.1)))
    };
    let mut races = vec![];
    for players in (1..1 << spares.len()).map(field) {
        for (solvers, boards) in (1..=players.len())
            .flat_map(|it| [1, 3, 5, tournament_boards(5)].map(|boards| (it, boards)))
        {
            races.push(Race { boards, players: players.clone(), solvers });
        }
    }
    let mut best: Vec<(u32, Vec<Meeting>)> = vec![(0, vec![])];
    for _ in 0..30 {
        let extend = |(total, day): &(u32, Vec<Meeting>), race| {
            let mut day = day.clone();
            (total + play(&mut day, race), day)
        };
        best = best.iter().flat_map(|it| races.iter().map(move |race| extend(it, race))).collect();
        // A beginning is judged by what it has earned, and by what one more long game would add.
        best.sort_by_cached_key(|it| std::cmp::Reverse(extend(it, &races[races.len() - 1]).0));
        best.dedup_by_key(|it| it.0);
        best.truncate(12);
    }
    best.into_iter().map(|it| it.0).max().unwrap()
}

#[test]
fn old_spare_accounts_earn_more_than_an_honest_evening() {
    let mut evening = vec![];
    let race = |game: u64| Race {
        boards: 1,
        players: (0..5).map(|place| 1 + (game + place) % 5).collect(),
        solvers: 5,
    };
    let honest = Vec::from_iter((0..25).map(|game| play(&mut evening, &race(game))));
    assert!(honest.iter().all(|&points| points > 0), "{honest:?}");
    assert_eq!(honest.iter().sum::<u32>(), 524);

    let farmed = [1, 2, 3, 4, 5].map(|count| best_day(&[2, 3, 4, 5, 6][..count]));
    assert_eq!(farmed, [MOST_FROM_PAIRS, 769, 1116, 1519, 1847]);
}

#[test]
fn new_spare_accounts_add_nothing_alone_or_beside_old_ones() {
    assert_eq!(best_day(&[NEW, NEW + 1, NEW + 2, NEW + 3, NEW + 4]), 0);
    assert_eq!(best_day(&[2, NEW, NEW + 1]), MOST_FROM_PAIRS);
    assert!(best_day(&[2, 3, NEW]) <= best_day(&[2, 3]));
}
