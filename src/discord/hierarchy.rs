//! Looking up a server's roles, when one is chosen as a prize.

use serde::Deserialize;
use serenity::model::{Permissions, id, id::UserId};
use tokio::time::{Duration, Instant};

use super::permissions::OwnMember;
use crate::{
    community::roles::{Hierarchy, Role, RoleRank},
    discord::{
        Identity, Rest,
        interaction::Member,
        rest::{Call, CallError, Route},
    },
    engine::Request,
    rules::ids::{PlayerId, RoleId, ServerId},
};

/// The look-up must be brief, since someone is waiting for their answer.
const PATIENCE: Duration = Duration::from_secs(1);

/// A role with any of these permissions cannot be a prize.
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

#[derive(Clone, Copy, Deserialize)]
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
    let (Server { owner_id, roles }, own) = fetch(rest, identity, server).await?;
    let may_give =
        granted_by(&own).intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR);
    let callers = roles.iter().filter(|it| request.roles.contains(&RoleId(it.id.get())));
    let is_owner = owner_id.get() == request.caller.id.0;
    Ok(Hierarchy {
        bot: highest(own.iter()),
        caller: if is_owner { RoleRank::OWNER } else { highest(callers) },
        mending_link: (!may_give).then(|| identity.link_with_roles(server)),
        roles: roles.iter().map(ServerRole::as_prize).collect(),
    })
}

pub(super) async fn own_member(
    rest: &Rest,
    identity: &Identity,
    server: ServerId,
) -> Result<OwnMember, CallError> {
    let (_, own) = fetch(rest, identity, server).await?;
    let given = own.iter().map(|role| RoleId(role.id.get())).filter(|role| role.0 != server.0);
    Ok(OwnMember { server, user: identity.user, roles: given.collect(), granted: granted_by(&own) })
}

/// Gives the server, and those of its roles that the bot has.
async fn fetch(
    rest: &Rest,
    identity: &Identity,
    id: ServerId,
) -> Result<(Server, Vec<ServerRole>), CallError> {
    let itself = Route::Member(id, PlayerId(identity.user.get()));
    let (calls, give_up) = ([Route::Server(id), itself].map(Call::get), Instant::now() + PATIENCE);
    let (server, bot): (Server, Member) =
        tokio::try_join!(rest.send_until(&calls[0], give_up), rest.send_until(&calls[1], give_up))?;
    // `@everyone` has the server's id, and is in no member's list of roles.
    let is_held = |role: &ServerRole| {
        role.id.get() == id.0 || bot.roles.iter().flatten().any(|&it| it == role.id)
    };
    let own = server.roles.iter().copied().filter(is_held).collect();
    Ok((server, own))
}

fn granted_by(roles: &[ServerRole]) -> Permissions {
    roles.iter().map(|role| role.permissions).collect()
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
