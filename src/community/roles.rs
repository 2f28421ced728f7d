//! Which roles may be given as prizes.

use std::cmp::Reverse;

use strum::IntoStaticStr;

use crate::rules::ids::RoleId;

/// How high a role stands. Among roles at one position, the one with the lower id is higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoleRank(u16, Reverse<RoleId>);

impl RoleRank {
    /// A server's owner stands above every role.
    pub const OWNER: Self = Self(u16::MAX, Reverse(RoleId(0)));
    pub const LOWEST: Self = Self(0, Reverse(RoleId(u64::MAX)));
}

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub id: RoleId,
    pub position: u16,
    /// The role is managed by an integration, as a bot's own role or the boosters' is.
    pub is_managed: bool,
    pub can_moderate: bool,
}

impl Role {
    pub fn rank(&self) -> RoleRank {
        RoleRank(self.position, Reverse(self.id))
    }
}

/// A server's roles, and where the bot and the caller stand among them.
#[derive(Clone, Debug)]
pub struct Hierarchy {
    pub roles: Vec<Role>,
    /// The rank of the bot's highest role.
    pub bot: RoleRank,
    pub caller: RoleRank,
    /// If the bot lacks Manage Roles, this link adds that permission.
    pub mending_link: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unfit {
    Unknown,
    Managed,
    Powerful,
    AboveCaller,
    AboveBot,
    NoPermission { link: String },
}

impl Hierarchy {
    pub fn check(&self, id: RoleId) -> Result<(), Unfit> {
        let role = self.roles.iter().find(|role| role.id == id).ok_or(Unfit::Unknown)?;
        Err(match &self.mending_link {
            _ if role.is_managed => Unfit::Managed,
            _ if role.can_moderate => Unfit::Powerful,
            _ if role.rank() >= self.caller => Unfit::AboveCaller,
            Some(link) => Unfit::NoPermission { link: link.clone() },
            None if role.rank() >= self.bot => Unfit::AboveBot,
            None => return Ok(()),
        })
    }
}
