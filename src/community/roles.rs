//! Which roles may be given as prizes.

use strum::IntoStaticStr;

use crate::rules::ids::RoleId;

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub id: RoleId,
    pub position: u16,
    /// By an integration, such as a bot's own role or the boosters'.
    pub is_managed: bool,
    pub can_moderate: bool,
}

/// A server's roles, and where the bot and the caller stand among them.
#[derive(Clone, Debug)]
pub struct Hierarchy {
    pub roles: Vec<Role>,
    /// The position of its highest role.
    pub bot: u16,
    pub caller: u16,
    /// Set if the bot lacks Manage Roles: the link that adds that.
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
            _ if role.position >= self.caller => Unfit::AboveCaller,
            Some(link) => Unfit::NoPermission { link: link.clone() },
            None if role.position >= self.bot => Unfit::AboveBot,
            None => return Ok(()),
        })
    }
}
