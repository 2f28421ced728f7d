//! What the ending of a channel's game tells beyond its winner.

use crate::{
    features::{
        prelude::*,
        results::{
            NewAccounts, new_accounts_line,
            points::{Award, MOST_FROM_PAIRS},
        },
    },
    rules::game::SeatNo,
};

/// All of it is empty while the game goes on.
#[derive(Default)]
pub struct Ending {
    /// The highest come first.
    pub awards: Vec<(SeatNo, Award)>,
    /// Whether the game has counted or paid less because new accounts are not company.
    new_accounts_mattered: bool,
    /// These are the wins of the evening so far, the most first.
    evening: Vec<(Name, usize)>,
}

impl Ending {
    pub async fn of(db: &mut Reader, Viewing { stored, sight, .. }: Viewing<'_>) -> Result<Self> {
        if !sight.is_over() {
            return Ok(Self::default());
        }
        let mut evening = db.evening_wins(stored.place.channel, stored.id).await?;
        Name::tell_apart(evening.iter_mut().map(|(name, _)| name));
        let could_pay = sight.unranked.is_none() && sight.seats.len() > 1;
        let awards = if could_pay { db.awards(stored.id).await? } else { vec![] };
        let awards = awards
            .into_iter()
            .filter_map(|it| Some((stored.game.seat_of(it.player)?, it)))
            .collect();
        let players = Vec::from_iter(stored.game.results().iter().map(|it| it.player));
        let new_accounts_mattered =
            could_pay && NewAccounts::of(&stored.game).matter_among(&players);
        Ok(Self { awards, new_accounts_mattered, evening })
    }

    /// Writes what follows the mode's own account of the game.
    pub fn after(&self, words: Words, account: String) -> String {
        let lowered = why_lowered(words, &Vec::from_iter(self.awards.iter().map(|it| it.1)));
        let list = join(
            self.evening.iter().map(|(name, wins)| format!("{} {wins}", words.name(Some(name)))),
            " · ",
        );
        let evening = (!list.is_empty()).then(|| say!(words, "board-evening", list = list));
        let new = self.new_accounts_mattered.then(|| new_accounts_line(words));
        paragraphs([Some(account), Some(lowered), new, evening].into_iter().flatten())
    }
}

/// This is empty if everyone got all that they earned.
pub fn why_lowered(words: Words, awards: &[Award]) -> String {
    let worn = awards.iter().any(|it| it.points < it.earned && !it.is_limited);
    let limited = awards.iter().any(|it| it.is_limited);
    let reasons = [
        worn.then(|| say!(words, "points-worn")),
        limited.then(|| say!(words, "points-limited", most = MOST_FROM_PAIRS)),
    ];
    paragraphs(reasons.into_iter().flatten())
}

pub fn points_paid(words: Words, Award { points, earned, .. }: Award) -> String {
    if points < earned {
        say!(words, "points-lowered", points = points, earned = earned)
    } else {
        format!("⭐ +{points}")
    }
}
