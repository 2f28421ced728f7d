//! A server's settings.

use crate::{
    community::{
        Realm,
        settings::{AllowedChannels, Settings},
    },
    rules::ids::ChannelId,
    store::{
        Reader, Result, Tx,
        column::{self, Column},
    },
};

/// Selects the settings of server `?1` as one JSON value, so that a wider query can include them.
macro_rules! select_settings {
    () => {
        "SELECT json_array(rules, wording, pace, language, timezone, tidy, chosen, organisers, iif(limits_channels, channels, NULL)) FROM settings WHERE server = ?1"
    };
}
pub(in crate::store) use select_settings;

/// A server that has changed nothing has no row.
pub fn decode(selected: Option<String>) -> Result<Settings> {
    let Some(json) = selected else { return Ok(Settings::default()) };
    let (rules, wording, pace, language, zone, tidy, chosen, organisers, channels) =
        column::parse(&json)?;

    Ok(Settings {
        rules: Column::from_raw(rules)?,
        wording: Column::from_raw(wording)?,
        pace: Column::from_raw(pace)?,
        language: Column::from_raw(language)?,
        zone: Column::from_raw(zone)?,
        tidy: u8::from_raw(tidy)? != 0,
        chosen: column::parse(&String::from_raw(chosen)?)?,
        organisers: Column::from_raw(organisers)?,
        channels: Option::from_raw(channels)?.map_or(AllowedChannels::All, AllowedChannels::Only),
    })
}

impl Reader {
    pub async fn settings(&mut self, realm: Realm) -> Result<Settings> {
        decode(self.first(sql!(select_settings!(), realm)).await?)
    }
}

impl Tx {
    pub async fn drop_allowed_channel(&mut self, realm: Realm, channel: ChannelId) -> Result<()> {
        let mut settings = self.settings(realm).await?;
        if let AllowedChannels::Only(listed) = &mut settings.channels {
            listed.retain(|&allowed| allowed != channel);
        }
        self.save_settings(realm, &settings).await
    }

    pub async fn save_settings(&mut self, realm: Realm, settings: &Settings) -> Result<()> {
        self.run(sql!(
            "REPLACE INTO settings (server, rules, wording, pace, channels, language, timezone, tidy, chosen, organisers, limits_channels)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            realm,
            settings.rules,
            settings.wording,
            settings.pace,
            settings.channels.listed().to_vec(),
            settings.language,
            settings.zone,
            settings.tidy, serde_json::json!(settings.chosen).to_string(), settings.organisers,
            settings.channels != AllowedChannels::All,
        ))
        .await
    }
}
