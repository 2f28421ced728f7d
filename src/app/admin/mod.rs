//! What a server's managers do: settings and resets.

mod membership;

use super::{Call, Handled, Refusal, Reply};
use crate::{
    community::{
        Member,
        calendar::Zone,
        language::Language,
        settings::{MAX_ALLOWED_CHANNELS, Settings, Wording},
    },
    rules::{
        Preset,
        ids::{ChannelId, PlayerId},
        limits::Pace,
    },
    store::Tx,
};

#[derive(Clone)]
pub enum AdminChange {
    Settings(SettingsChange),
    /// Of this player, or else of everyone.
    OfferReset(Option<Member>),
    Reset(Option<PlayerId>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub rules: Option<Preset>,
    pub wording: Option<Wording>,
    pub pace: Option<Pace>,
    /// `Some(None)` goes back to the server's Discord language.
    pub language: Option<Option<Language>>,
    pub zone: Option<Zone>,
    pub tidy: Option<bool>,
    pub clear_channels: bool,
    pub allow_channel: Option<ChannelId>,
    pub remove_channel: Option<ChannelId>,
}

#[derive(Clone, Debug)]
pub enum AdminReply {
    Settings(Settings),
    ConfirmReset(Option<Member>),
    ResetDone,
}

impl Call<'_> {
    pub(super) async fn administer(self, tx: &mut Tx, change: &AdminChange) -> Handled {
        self.require_manager()?;
        Ok(Reply::Admin(match change {
            AdminChange::Settings(change) => {
                AdminReply::Settings(self.change_settings(tx, change).await?)
            }
            AdminChange::OfferReset(member) => AdminReply::ConfirmReset(member.clone()),
            AdminChange::Reset(player) => {
                tx.unrank(self.request.place.realm, *player).await?;
                AdminReply::ResetDone
            }
        }))
    }

    async fn change_settings(self, tx: &mut Tx, change: &SettingsChange) -> Handled<Settings> {
        let mut settings = self.settings.clone();
        settings.rules = change.rules.unwrap_or(settings.rules);
        settings.wording = change.wording.unwrap_or(settings.wording);
        settings.tidy = change.tidy.unwrap_or(settings.tidy);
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
        if settings.zone != self.settings.zone {
            let cut_short = self.settings.zone.days_cut_short_by(&settings.zone, self.now);
            tx.excuse_days(self.request.place.realm, cut_short).await?;
        }
        if settings != *self.settings {
            tx.save_settings(self.request.place.realm, &settings).await?;
        }
        Ok(settings)
    }
}
