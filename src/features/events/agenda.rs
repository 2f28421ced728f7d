//! What is on today, for a post that begins the day.

use jiff::{ToSpan, civil::Weekday};

use super::{activity::Week, event::Event};
use crate::features::prelude::*;

pub struct Agenda {
    /// These tournaments start today, and these contests end today.
    events: Vec<Event>,
    /// Only Monday's post sums up the week.
    last_week: Option<Week>,
}

impl Agenda {
    pub async fn of(db: &mut Reader, realm: Realm, zone: &Zone, today: Date) -> Result<Self> {
        let mut events = db.live_events(realm).await?;
        events.retain(|event| match event {
            Event::Tournament(it) => it.stage.takes_entrants() && it.due_at < zone.end_of(today),
            Event::Contest(it) => it.ends_at <= zone.end_of(today),
        });
        if today.weekday() != Weekday::Monday {
            return Ok(Self { events, last_week: None });
        }
        let monday = today.saturating_sub(1.week());
        let (players, games) =
            db.players_and_games(realm, zone.start_of(monday)..zone.start_of(today)).await?;
        Ok(Self { events, last_week: (games > 0).then_some(Week { monday, players, games }) })
    }

    pub fn say(&self, words: Words) -> String {
        let line = |event: &Event| {
            let (name, when) = (escape(&event.title()), relative(event.time()));
            match event {
                Event::Tournament(it) => say!(
                    words,
                    "morning-tournament",
                    name = name,
                    when = when,
                    channel = channels(&[it.place.channel])
                ),
                Event::Contest(_) => say!(words, "morning-last-day", name = name, when = when),
            }
        };
        let week = self
            .last_week
            .map(|it| say!(words, "morning-week", players = it.players, games = it.games));
        paragraphs([words.list(self.events.iter().map(line), 1000), week.unwrap_or_default()])
    }
}
