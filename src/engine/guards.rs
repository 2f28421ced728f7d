//! Who may do what, and where. Checked here as well as by Discord, since a button outlives the
//! permission that led to it.

use super::{
    context::{Context, Handled},
    refusal::Refusal,
};
use crate::{community::Realm, store::Reader};

impl Context<'_> {
    pub fn require_server(self) -> Result<(), Refusal> {
        match self.realm() {
            Realm::Server(_) => Ok(()),
            Realm::Chat(_) | Realm::Direct => Err(Refusal::ServersOnly),
        }
    }

    /// Guards anything that needs other people.
    pub fn require_company(self) -> Result<(), Refusal> {
        match self.realm() {
            Realm::Server(_) | Realm::Chat(_) => Ok(()),
            Realm::Direct => Err(Refusal::ServersOnly),
        }
    }

    pub fn require_manager(self) -> Result<(), Refusal> {
        self.require_server()?;
        self.request.authority.manages.then_some(()).ok_or(Refusal::ManagersOnly)
    }

    /// Guards the running of contests and tournaments.
    pub fn require_organiser(self) -> Result<(), Refusal> {
        match self.settings.organisers {
            Some(role) if self.request.roles.contains(&role) => Ok(()),
            Some(role) => self.require_manager().or(Err(Refusal::OrganisersOnly(role))),
            None => self.require_manager(),
        }
    }

    pub fn require_allowed_channel(self) -> Result<(), Refusal> {
        let allowed = self.settings.allows(self.request.place.channel, self.request.parent);
        allowed.then_some(()).ok_or(Refusal::ChannelNotAllowed)
    }

    pub async fn require_unblocked(self, db: &mut Reader) -> Handled<()> {
        if self.has_restrictions
            && let Some(block) = db.block(self.realm(), self.caller(), self.now).await?
        {
            return Err(Refusal::Blocked { until: block.until }.into());
        }
        Ok(())
    }
}
