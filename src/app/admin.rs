//! What a server's managers do: settings and resets.

use super::{Call, Handled, Member, Refusal, Reply, SettingsChange};
use crate::{
    community::{Realm, settings::MAX_ALLOWED_CHANNELS},
    rules::ids::PlayerId,
    store::Tx,
};

impl Call<'_> {
    pub(super) async fn change_settings(self, tx: &mut Tx, change: &SettingsChange) -> Handled {
        self.require_manager()?;
        let mut settings = self.settings.clone();
        settings.rules = change.rules.unwrap_or(settings.rules);
        settings.wording = change.wording.unwrap_or(settings.wording);
        settings.pace = change.pace.unwrap_or(settings.pace);
        settings.language = change.language.unwrap_or(settings.language);
        settings.zone = change.zone.clone().unwrap_or(settings.zone);
        if let Some(channel) = change.remove_channel {
            let listed = settings.channels.iter().position(|&listed| listed == channel);
            settings.channels.remove(listed.ok_or(Refusal::ChannelNotListed)?);
        }
        if change.clear_channels {
            settings.channels.clear();
        }
        if let Some(channel) = change.allow_channel.filter(|it| !settings.channels.contains(it)) {
            if settings.channels.len() >= MAX_ALLOWED_CHANNELS {
                return Err(Refusal::TooManyChannels.into());
            }
            settings.channels.push(channel);
        }
        if settings != *self.settings {
            tx.save_settings(self.request.place.realm, &settings).await?;
        }
        Ok(Reply::Settings(settings))
    }

    pub(super) fn offer_reset(self, member: Option<&Member>) -> Handled {
        self.require_manager()?;
        Ok(Reply::ConfirmReset(member.cloned()))
    }

    pub(super) async fn reset(self, tx: &mut Tx, player: Option<PlayerId>) -> Handled {
        self.require_manager()?;
        tx.unrank(self.request.place.realm, player).await?;
        Ok(Reply::ResetDone)
    }

    pub(super) fn require_server(self) -> Result<(), Refusal> {
        match self.request.place.realm {
            Realm::Server(_) => Ok(()),
            Realm::Direct => Err(Refusal::ServersOnly),
        }
    }

    /// Checked here as well as by Discord, since a button outlives the permission that led to it.
    pub(super) fn require_manager(self) -> Result<(), Refusal> {
        self.require_server()?;
        self.request.authority.manages.then_some(()).ok_or(Refusal::ManagersOnly)
    }
}
