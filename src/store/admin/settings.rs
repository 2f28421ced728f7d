//! A server's settings.

use sqlx::sqlite::SqliteRow;

use crate::{
    community::{Realm, settings::Settings},
    rules::ids::ChannelId,
    store::{
        Reader, Result, Tx,
        column::{Columns, FromRow},
    },
};

impl FromRow for Settings {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            rules: row.take("rules")?,
            wording: row.take("wording")?,
            pace: row.take("pace")?,
            language: row.take("language")?,
            zone: row.take("timezone")?,
            tidy: row.take("tidy")?,
            turns: row.take("turns")?,
            variety: row.take("variety")?,
            max_minutes: row.take("max_minutes")?,
            organisers: row.take("organisers")?,
            channels: row.take("channels")?,
        })
    }
}

impl Reader {
    pub async fn settings(&mut self, realm: Realm) -> Result<Settings> {
        let query = sql!("SELECT * FROM settings WHERE server = ?1", realm);
        Ok(self.first(query).await?.unwrap_or_default())
    }
}

impl Tx {
    pub async fn drop_allowed_channel(&mut self, realm: Realm, channel: ChannelId) -> Result<()> {
        let mut settings = self.settings(realm).await?;
        settings.channels.retain(|&allowed| allowed != channel);
        self.save_settings(realm, &settings).await
    }

    pub async fn save_settings(&mut self, realm: Realm, settings: &Settings) -> Result<()> {
        self.run(sql!(
            "REPLACE INTO settings (server, rules, wording, pace, channels, language, timezone, tidy,
                                    turns, variety, max_minutes, organisers)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            realm,
            settings.rules,
            settings.wording,
            settings.pace,
            settings.channels,
            settings.language,
            settings.zone,
            settings.tidy, settings.turns, settings.variety, settings.max_minutes, settings.organisers,
        ))
        .await
    }
}
