//! An event's one list of results. A contest's is added up while it runs, and frozen at its end.

use super::contest::{Contest, Placing, close_ranks};
use crate::{
    community::settings::Settings,
    features::{events::Event, prelude::*, results::Counted},
    store,
};

pub const EVERYONE: usize = u32::MAX as usize;

#[derive(Clone)]
pub struct Standings {
    pub event: Event,
    /// The name is gone once its owner is erased.
    pub contact: Option<Name>,
    pub placings: Vec<Placing>,
}

impl Standings {
    /// The list has those who are out, and at least `most` others if there are so many.
    pub async fn of(db: &mut Reader, event: Event, most: usize) -> Result<Self> {
        let placings = match &event {
            Event::Contest(it) if !it.frozen => add_up(db, it, most).await?,
            _ => db.frozen_placings(&event, most).await?,
        };
        let contact = db.names(event.place().realm, Vec::from_iter(event.contact())).await?;
        Ok(Self { event, contact: contact.into_values().next(), placings })
    }

    /// Gives the list without those who are out.
    pub fn closed(self) -> Self {
        Self { placings: close_ranks(self.placings), ..self }
    }

    pub fn winners(&self) -> impl Iterator<Item = &Placing> {
        self.placings.iter().filter(|it| self.event.rewards(it))
    }
}

async fn add_up(db: &mut Reader, contest: &Contest, most: usize) -> Result<Vec<Placing>> {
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
