//! Asking who is still in a server. Discord tells of leavers only with a privileged intent, so
//! people are looked up when it matters: before they win, and before they are reminded.

use futures_util::future::BoxFuture;

use crate::{
    community::{Realm, text::Label},
    engine::App,
    rules::ids::{PlayerId, RoleId, ServerId},
    store::Result,
};

pub type ServerName = Label<100>;

#[derive(Clone, PartialEq, Eq)]
pub enum Lookup {
    /// The player is a member, with these roles.
    Here(Vec<RoleId>),
    Left,
    /// This says nothing, and the player counts as still here.
    Failed,
}

pub trait Roster: Send + Sync {
    fn look_up(&self, server: ServerId, player: PlayerId) -> BoxFuture<'_, Lookup>;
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

    pub async fn has_left(&self, realm: Realm, player: PlayerId) -> Result<bool> {
        Ok(self.look_up(realm, player).await? == Lookup::Left)
    }

    /// Looks a player up, and notes it if they have left.
    pub async fn look_up(&self, realm: Realm, player: PlayerId) -> Result<Lookup> {
        let (Realm::Server(server), Some(roster)) = (realm, self.roster.get()) else {
            return Ok(Lookup::Failed);
        };
        let found = roster.look_up(server, player).await;
        if found == Lookup::Left {
            self.member_left(server, player).await?;
        }
        Ok(found)
    }
}
