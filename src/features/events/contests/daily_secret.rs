//! Whether everyone has the same daily secret. A spare account can learn a shared one, so it is not
//! shared while it can win something.

use strum::{EnumString, VariantNames};

use super::contest::{Scoring, Terms};
use crate::{community::settings::Settings, engine::catalog::Word, features::prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum DailySecret {
    Auto,
    Same,
    Own,
}

impl Word for DailySecret {}

pub static DAILY_SECRET: Setting<DailySecret> = Setting {
    option: option("daily-secret", "option-daily-secret", Kind::Choice(DailySecret::VARIANTS)),
    default: DailySecret::Auto,
    say: |words, chosen| {
        let value = words.choice("daily-secret", &chosen.to_string());
        (chosen != DailySecret::Auto).then(|| say!(words, "settings-daily-secret", value = value))
    },
};

impl Terms {
    fn rewards_dailies(&self) -> bool {
        self.scoring != Scoring::Wins && (self.prize.is_some() || self.role.is_some())
    }

    /// Tells players, where it matters to the contest, whether the daily's secret can be passed on.
    pub fn secrets_line(&self, words: Words, settings: &Settings) -> String {
        match DAILY_SECRET.get(settings) {
            _ if !self.rewards_dailies() => String::new(),
            DailySecret::Same => say!(words, "contest-same-secret"),
            DailySecret::Auto | DailySecret::Own => say!(words, "contest-own-secrets"),
        }
    }
}

/// Says whether a daily of this preset that is first begun now gives each player their own secret.
pub async fn wants_own_secrets(
    db: &mut Reader,
    realm: Realm,
    preset: Preset,
    now: Timestamp,
) -> Result<bool> {
    let chosen = DAILY_SECRET.get(&db.settings(realm).await?);
    if chosen != DailySecret::Auto {
        return Ok(chosen == DailySecret::Own);
    }
    // The first daily of a season can be begun before the last season has been closed.
    Ok(db.live_contests(realm).await?.iter().any(|it| {
        let goes_on = it.ends_at > now || it.terms.every.is_some();
        goes_on && it.terms.rewards_dailies() && it.terms.rules.is_none_or(|only| only == preset)
    }))
}
