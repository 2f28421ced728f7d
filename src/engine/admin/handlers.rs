//! Changing settings, blocking people and resetting standings.

use jiff::SignedDuration;

use super::{AdminChange, AdminReply, Overview, SettingsChange, absence::retry_troubles};
use crate::{
    community::{
        log::{LogEntry, LogKind},
        settings::{AllowedChannels, MAX_ALLOWED_CHANNELS, Settings},
    },
    engine::{
        context::{Context, Handled},
        refusal::Refusal,
        reply::Reply,
    },
    rules::limits::Minutes,
    store::{Block, Tx},
};

impl Context<'_> {
    pub async fn administer(self, tx: &mut Tx, change: &AdminChange) -> Handled {
        self.require_manager()?;
        Ok(Reply::from(match change {
            AdminChange::Settings(change) => {
                let settings = self.change_settings(tx, change).await?;
                AdminReply::Settings(self.overview(tx, settings).await?.into())
            }
            AdminChange::Block(member, hours) => {
                let until =
                    hours.map(|hours| self.now + SignedDuration::from_hours(hours.get().into()));
                tx.set_block(self.realm(), member.id, Some(Block { until })).await?;
                self.log(tx, LogKind::Blocked.to_player(member.id)).await?;
                self.take_out_of_events(tx, member.id).await?;
                self.referee.withdraw_from_realm(tx, self.realm(), member.id).await?;
                AdminReply::Blocked(member.name.clone(), Block { until })
            }
            AdminChange::Unblock(member) => {
                tx.set_block(self.realm(), member.id, None).await?;
                self.log(tx, LogKind::Unblocked.to_player(member.id)).await?;
                AdminReply::Unblocked(member.name.clone())
            }
            AdminChange::Retry => {
                retry_troubles(tx, self.realm(), self.now).await?;
                AdminReply::Settings(self.overview(tx, self.settings.clone()).await?.into())
            }
            AdminChange::OfferReset(member) => AdminReply::ConfirmReset(member.clone()),
            AdminChange::Reset(player) => {
                tx.unrank(self.realm(), *player).await?;
                self.log(
                    tx,
                    player.map_or(LogKind::ResetEveryone.into(), |it| {
                        LogKind::ResetPlayer.to_player(it)
                    }),
                )
                .await?;
                AdminReply::ResetDone
            }
        }))
    }

    async fn overview(self, tx: &mut Tx, settings: Settings) -> Handled<Overview> {
        let realm = self.realm();
        Ok(Overview {
            settings,
            events: tx.live_events(realm).await?,
            blocked: tx.blocked(realm, self.now).await?,
            troubles: tx.troubles(realm, self.now).await?,
            morning: tx.morning(realm).await?,
            closed_inboxes: tx.closed_inboxes(realm).await?,
        })
    }

    async fn change_settings(self, tx: &mut Tx, change: &SettingsChange) -> Handled<Settings> {
        let mut settings = self.settings.clone();
        settings.rules = change.rules.unwrap_or(settings.rules);
        settings.wording = change.wording.unwrap_or(settings.wording);
        settings.tidy = change.tidy.unwrap_or(settings.tidy);
        settings.turns = change.turns.unwrap_or(settings.turns);
        settings.variety = change.variety.unwrap_or(settings.variety);
        settings.organisers = change.organisers.unwrap_or(settings.organisers);
        // The highest value counts as no limit, since no game is longer than that anyway.
        settings.max_minutes = change
            .max_minutes
            .or(settings.max_minutes)
            .filter(|most| most.get() < *Minutes::RANGE.end());
        settings.pace = change.pace.unwrap_or(settings.pace);
        settings.language = change.language.unwrap_or(settings.language);
        settings.zone = change.zone.clone().unwrap_or(settings.zone);
        settings.channels = changed_channels(&settings.channels, change)?;
        if settings.zone != self.settings.zone {
            tx.hasten_bulk_jobs(self.realm(), self.now).await?;
            for feature in self.referee.catalog.features {
                feature
                    .zone_changed(tx, self.realm(), [&self.settings.zone, &settings.zone], self.now)
                    .await?;
            }
        }
        if settings != *self.settings {
            tx.save_settings(self.realm(), &settings).await?;
            let detail = settings.changes_from(self.settings).join(", ");
            self.log(tx, LogEntry { detail, ..LogKind::Settings.into() }).await?;
        }
        Ok(settings)
    }
}

/// A manager who empties the list means to allow every channel.
fn changed_channels(before: &AllowedChannels, change: &SettingsChange) -> Handled<AllowedChannels> {
    let mut listed = before.listed().to_vec();
    if let Some(channel) = change.remove_channel {
        listed
            .remove(listed.iter().position(|&it| it == channel).ok_or(Refusal::ChannelNotListed)?);
    }
    if change.clear_channels {
        listed.clear();
    }
    if let Some(channel) = change.allow_channel.filter(|it| !listed.contains(it)) {
        if listed.len() >= MAX_ALLOWED_CHANNELS {
            return Err(Refusal::TooManyChannels.into());
        }
        listed.push(channel);
    }
    Ok(match listed[..] {
        [] if change.clear_channels || change.remove_channel.is_some() => AllowedChannels::All,
        [] => before.clone(),
        _ => AllowedChannels::Only(listed),
    })
}
