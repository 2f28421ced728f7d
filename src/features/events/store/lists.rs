//! A server's contests and tournaments, as events.

use crate::features::{
    events::event::{Event, EventId},
    prelude::*,
};

impl Reader {
    /// An event is found only from its own server.
    pub async fn event(&mut self, realm: Realm, id: EventId) -> Result<Option<Event>> {
        Ok(match id {
            EventId::Contest(id) => self
                .contest(id)
                .await?
                .filter(|it| it.place.realm == realm && it.tournament.is_none())
                .map(Event::Contest),
            EventId::Tournament(id) => self
                .tournament(id)
                .await?
                .filter(|it| it.place.realm == realm)
                .map(Event::Tournament),
        })
    }

    pub async fn live_events(&mut self, realm: Realm) -> Result<Vec<Event>> {
        let running = "SELECT * FROM named_contests WHERE server = ?1 AND NOT frozen";
        let mut events =
            Vec::from_iter(self.all(sql!(running, realm)).await?.into_iter().map(Event::Contest));
        events.extend(self.live_tournaments(realm).await?.into_iter().map(Event::Tournament));
        events.sort_by_key(Event::order);
        Ok(events)
    }

    /// Lists the running events, then the coming ones, and then the finished ones.
    pub async fn events(&mut self, realm: Realm) -> Result<Vec<Event>> {
        let finished = "SELECT * FROM named_contests WHERE server = ?1 AND frozen AND NOT cancelled AND tournament IS NULL";
        let mut events = self.live_events(realm).await?;
        events.extend(self.all(sql!(finished, realm)).await?.into_iter().map(Event::Contest));
        events.extend(self.finished_tournaments(realm).await?.into_iter().map(Event::Tournament));
        events.sort_by_key(Event::order);
        Ok(events)
    }
}
