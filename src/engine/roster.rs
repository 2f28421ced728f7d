//! Asking who is still in a server. Discord tells of leavers only with a privileged intent, so
//! people are looked up when it matters: before they win, and before they are reminded.

use futures_util::future::BoxFuture;

use super::App;
use crate::{
    community::{Realm, text::Label},
    rules::ids::{PlayerId, ServerId},
    store::Result,
};

pub type ServerName = Label<100>;

/// A look-up that fails says nothing, and the player then counts as still here.
pub trait Roster: Send + Sync {
    fn has_left(&self, server: ServerId, player: PlayerId) -> BoxFuture<'_, bool>;
    /// Returns at once. The app hears later of each one who has left.
    fn look_for_leavers(&self, _: ServerId, _: Vec<PlayerId>) {}

    fn server_name(&self, server: ServerId) -> BoxFuture<'_, Option<ServerName>>;
}

impl App {
    /// A front end with no roster has no leavers.
    pub fn set_roster(&self, roster: Box<dyn Roster>) {
        let _ = self.roster.set(roster);
    }

    pub async fn server_name(&self, server: ServerId) -> Option<ServerName> {
        self.roster.get()?.server_name(server).await
    }

    /// Looks a player up, and notes it if they have left.
    pub async fn has_left(&self, realm: Realm, player: PlayerId) -> Result<bool> {
        let (Realm::Server(server), Some(roster)) = (realm, self.roster.get()) else {
            return Ok(false);
        };
        let has_left = roster.has_left(server, player).await;
        if has_left {
            self.member_left(server, player).await?;
        }
        Ok(has_left)
    }
}
