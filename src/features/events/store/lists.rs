//! A server's contests and tournaments, as events.

use crate::features::{
    events::event::{Event, EventId},
    prelude::*,
};

impl Reader {
    pub async fn event(&mut self, id: EventId) -> Result<Option<Event>> {
        Ok(match id {
            EventId::Contest(id) => self.contest(id).await?.map(Event::Contest),
            EventId::Tournament(id) => self.tournament(id).await?.map(Event::Tournament),
        })
    }

    /// Lists the events that have standings: the running contests, and then all that are over. The
    /// latest comes first in each group.
    pub async fn events_with_standings(&mut self, realm: Realm) -> Result<Vec<Event>> {
        let mut events =
            Vec::from_iter(self.contests(realm).await?.into_iter().map(Event::Contest));
        events.extend(self.finished_tournaments(realm).await?.into_iter().map(Event::Tournament));
        events.sort_by_key(|it| (!it.is_live()).then(|| std::cmp::Reverse(it.time())));
        Ok(events)
    }

    pub async fn live_events(&mut self, realm: Realm) -> Result<Vec<Event>> {
        let mut events =
            Vec::from_iter(self.live_contests(realm).await?.into_iter().map(Event::Contest));
        events.extend(self.live_tournaments(realm).await?.into_iter().map(Event::Tournament));
        events.sort_by_key(Event::order);
        Ok(events)
    }

    /// Lists the running events, then the coming ones, and then the finished ones.
    pub async fn events(&mut self, realm: Realm) -> Result<Vec<Event>> {
        let finished = "SELECT * FROM contests WHERE server = ?1 AND frozen AND NOT cancelled ";
        let mut events = self.live_events(realm).await?;
        events.extend(self.all(sql!(finished, realm)).await?.into_iter().map(Event::Contest));
        events.extend(self.finished_tournaments(realm).await?.into_iter().map(Event::Tournament));
        events.sort_by_key(Event::order);
        Ok(events)
    }
}
