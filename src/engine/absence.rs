//! A server that removes the bot and takes it back. Its jobs and deadlines wait meanwhile, and the
//! time away then counts as an outage.

use jiff::Timestamp;

use super::referee::Referee;
use crate::{
    community::Realm,
    rules::{
        game::{Action, Outage},
        ids::ServerId,
    },
    store::{Result, Trouble, Tx},
};

impl Referee {
    /// A server that is in use has not departed, whether or not the bot is a member.
    pub async fn note_use(&self, tx: &mut Tx, realm: Realm, now: Timestamp) -> Result<()> {
        tx.note_use(realm, now).await?;
        self.end_absence(tx, realm, now).await
    }

    pub async fn note_arrivals(&self, tx: &mut Tx, servers: &[ServerId]) -> Result<()> {
        let now = self.now();
        tx.note_arrivals(servers.to_vec(), now).await?;
        for realm in tx.interrupted_among(servers.to_vec()).await? {
            self.end_absence(tx, realm, now).await?;
            // An invitation sets the bot's permissions afresh.
            retry_troubles(tx, realm, now).await?;
        }
        Ok(())
    }

    async fn end_absence(&self, tx: &mut Tx, realm: Realm, now: Timestamp) -> Result<()> {
        let Some(since) = tx.take_departure(realm).await? else { return Ok(()) };
        let span = Outage { since: since.min(now), until: now };
        for feature in self.catalog.features {
            feature.server_returned(tx, realm, span).await?;
        }
        for id in tx.live_games_in(realm).await? {
            if let Some(mut stored) = self.game_to_play(tx, id).await? {
                self.pass_time(tx, &mut stored, Action::Excuse(span), now).await?;
            }
        }
        Ok(())
    }
}

/// Tries again whatever Discord has refused here.
pub async fn retry_troubles(tx: &mut Tx, realm: Realm, now: Timestamp) -> Result<()> {
    for trouble in tx.troubles(realm, now).await? {
        match trouble {
            Trouble::Role(role) => tx.retry_role(realm, role, now).await?,
            Trouble::RegularPost(_) | Trouble::Post(_) => tx.clear_trouble(realm, trouble).await?,
        }
    }
    Ok(())
}
