//! What the bot may do in a channel, worked out as Discord does.

use serde::Deserialize;
use serenity::model::{
    Permissions,
    id::{GenericId, UserId},
};

use crate::rules::ids::{RoleId, ServerId};

#[derive(Deserialize)]
pub(super) struct Overwrite {
    id: GenericId,
    allow: Permissions,
    deny: Permissions,
}

/// The bot as a member of a server.
pub(super) struct OwnMember {
    pub server: ServerId,
    pub user: UserId,
    /// `@everyone` is not among these.
    pub roles: Vec<RoleId>,
    /// Its roles and `@everyone` grant these between them.
    pub granted: Permissions,
}

impl OwnMember {
    /// Applies a channel's overwrites for everyone, then for the roles, and then for the member.
    pub fn under(&self, overwrites: &[Overwrite]) -> Permissions {
        if self.granted.administrator() {
            return Permissions::all();
        }
        let mut granted = self.granted;
        for holders in
            [vec![self.server.0], self.roles.iter().map(|it| it.0).collect(), vec![self.user.get()]]
        {
            let layer = overwrites.iter().filter(|it| holders.contains(&it.id.get()));
            granted.remove(layer.clone().map(|it| it.deny).collect());
            granted.insert(layer.map(|it| it.allow).collect());
        }
        granted
    }
}
