//! What a manager typed into an edit that was refused, kept so that the form can open with it.

use crate::{
    features::{
        events::{edit::EventDraft, event::EventId},
        prelude::*,
    },
    store::column,
};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);

impl Reader {
    pub async fn draft(
        &mut self,
        realm: Realm,
        player: PlayerId,
        event: EventId,
    ) -> Result<EventDraft> {
        let query = "SELECT json_array(name, prize, time, '' || channel, '' || contact) FROM drafts
                     WHERE player = ?1 AND server = ?2 AND event = ?3";
        let stored: Option<String> =
            self.first(sql!(query, player, realm, event.to_string())).await?;
        Ok(stored.map(|json| column::parse(&json)).transpose()?.map(EventDraft).unwrap_or_default())
    }
}

impl Tx {
    pub async fn save_draft(
        &mut self,
        (realm, player): (Realm, PlayerId),
        event: EventId,
        draft: &EventDraft,
        now: Timestamp,
    ) -> Result<()> {
        let [name, prize, time, channel, contact] = draft.0.clone();
        // A part that was cleared is stored as 0, which is nobody's id.
        let id = |text: Option<String>| text.map(|it| it.parse::<i64>().unwrap_or(0));
        let replace = "REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.run(sql!(
            replace,
            player,
            realm,
            event.to_string(),
            now,
            name,
            prize,
            time,
            id(channel),
            id(contact)
        ))
        .await
    }

    pub async fn drop_draft(&mut self, realm: Realm, player: PlayerId) -> Result<()> {
        self.run(sql!("DELETE FROM drafts WHERE player = ?1 AND server = ?2", player, realm)).await
    }

    pub async fn drop_old_drafts(&mut self, now: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM drafts WHERE at < ?1", now - KEPT_FOR)).await
    }
}
