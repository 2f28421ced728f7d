//! Looking up a server's roles, when one is chosen as a prize.

use serde::Deserialize;
use serenity::model::{
    Permissions,
    id::{self, UserId},
};

use super::{
    Identity, Rest,
    interaction::Member,
    rest::{Call, CallError, Route},
};
use crate::{
    app::Request,
    community::roles::{Hierarchy, Role, RoleRank},
    rules::ids::{PlayerId, RoleId, ServerId},
};

/// A role with any of these is no prize.
const POWERS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG)
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS);

#[derive(Deserialize)]
struct Server {
    owner_id: UserId,
    roles: Vec<ServerRole>,
}

#[derive(Deserialize)]
struct ServerRole {
    id: id::RoleId,
    position: u16,
    managed: bool,
    permissions: Permissions,
}

pub(super) async fn look_up(
    rest: &Rest,
    identity: &Identity,
    server: ServerId,
    request: &Request,
) -> Result<Hierarchy, CallError> {
    let itself = Route::Member(server, PlayerId(identity.user.get()));
    let calls = (Call::get(Route::Server(server)), Call::get(itself));
    let (Server { owner_id, roles }, bot): (_, Member) =
        tokio::try_join!(rest.send(&calls.0), rest.send(&calls.1))?;

    // `@everyone` has the server's id, and is in nobody's list.
    let own = roles
        .iter()
        .filter(|it| it.id.get() == server.0 || bot.roles.iter().flatten().any(|&id| id == it.id));
    let may_give = own.clone().any(|it| {
        it.permissions.intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR)
    });
    let callers = roles.iter().filter(|it| request.roles.contains(&RoleId(it.id.get())));
    let is_owner = owner_id.get() == request.caller.id.0;
    Ok(Hierarchy {
        bot: highest(own),
        caller: if is_owner { RoleRank::OWNER } else { highest(callers) },
        mending_link: (!may_give).then(|| identity.link_with_roles(server)),
        roles: roles.iter().map(ServerRole::as_prize).collect(),
    })
}

fn highest<'a>(roles: impl Iterator<Item = &'a ServerRole>) -> RoleRank {
    roles.map(|role| role.as_prize().rank()).max().unwrap_or(RoleRank::LOWEST)
}

impl ServerRole {
    fn as_prize(&self) -> Role {
        Role {
            id: RoleId(self.id.get()),
            position: self.position,
            is_managed: self.managed,
            can_moderate: self.permissions.intersects(POWERS),
        }
    }
}
