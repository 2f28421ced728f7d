//! A channel's run of games, and who has won most in it.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use crate::rules::ids::PlayerId;

/// A game that starts within this time of the last one's end belongs to its evening.
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_hours(1);
pub const MOST_GAMES: usize = 50;

pub struct EveningGame {
    pub started_at: Timestamp,
    pub ended_at: Timestamp,
    pub winners: Vec<PlayerId>,
}

/// Counts each player's wins in the evening of the first game. The games go from the latest to the
/// earliest. One game alone is no evening.
pub fn wins(games: &[EveningGame]) -> BTreeMap<PlayerId, usize> {
    let follows_on = |pair: &&[EveningGame]| {
        pair[0].started_at.duration_since(pair[1].ended_at) <= LONGEST_PAUSE
    };
    let earlier = games.windows(2).take_while(follows_on).count();
    let evening = if earlier == 0 { &[] } else { &games[..=earlier] };
    let mut wins = BTreeMap::new();
    for &winner in evening.iter().flat_map(|game| &game.winners) {
        *wins.entry(winner).or_default() += 1;
    }
    wins
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each game takes ten minutes from the given minute, and is won by the given player.
    fn wins_after(games: &[(i64, u64)]) -> Vec<(u64, usize)> {
        let at = |minute| Timestamp::UNIX_EPOCH + SignedDuration::from_mins(minute);
        let game = |&(start, winner): &(i64, u64)| EveningGame {
            started_at: at(start),
            ended_at: at(start + 10),
            winners: vec![PlayerId(winner)],
        };
        let games = Vec::from_iter(games.iter().rev().map(game));
        wins(&games).into_iter().map(|(player, wins)| (player.0, wins)).collect()
    }

    #[test]
    fn an_evening_reaches_back_to_the_last_pause_of_over_an_hour() {
        assert_eq!(wins_after(&[(0, 1)]), []);
        assert_eq!(wins_after(&[(0, 1), (70, 2), (140, 1)]), [(1, 2), (2, 1)]);
        assert_eq!(wins_after(&[(0, 1), (71, 2), (141, 1)]), [(1, 1), (2, 1)]);
        assert_eq!(wins_after(&[(0, 1), (70, 2), (141, 1)]), []);
    }
}
