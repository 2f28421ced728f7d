//! A contest's standings, while it runs and once they are frozen.

use super::contest::{Contest, Placing};
use crate::{
    community::settings::Settings,
    features::{prelude::*, results::Counted},
    store,
};

pub const EVERYONE: usize = u32::MAX as usize;

/// Lists the standings with those who are out. It has at least `most` others, if there are so many.
pub async fn placings(db: &mut Reader, contest: &Contest, most: usize) -> Result<Vec<Placing>> {
    if contest.frozen {
        return db.frozen_placings(contest, most).await;
    }
    let realm = contest.place.realm;
    let Settings { zone, rules: usual, .. } = db.settings(realm).await?;
    let (terms, counted) = (contest.terms.clone(), Counted { only: contest.terms.rules, usual });
    let earned = db.earned_in(contest, counted).await?;
    let mut ranked = store::aside(move || terms.rank(&earned, &zone)).await?;
    let out = db.out_of(contest, &Vec::from_iter(ranked.iter().map(|line| line.player))).await?;
    ranked.truncate(most + out.len());
    let mut names = db.names(realm, ranked.iter().map(|line| line.player).collect()).await?;
    let placings = ranked.into_iter().map(|line| Placing {
        rank: line.rank,
        player: Some(line.player),
        name: names.remove(&line.player),
        merit: line.merit,
        is_out: out.contains(&line.player),
    });
    Ok(placings.collect())
}
