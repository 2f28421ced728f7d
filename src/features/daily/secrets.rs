//! What a day's players have to find. That is fixed when its first board is opened.

use super::variety::daily_rules;
use crate::{
    community::settings::Settings,
    features::{events::wants_own_secrets, prelude::*},
    rules::Code,
};

#[derive(Clone, Copy)]
pub struct DayPlan {
    pub preset: Preset,
    /// There is none if each player has their own.
    pub shared_secret: Option<Code>,
}

/// Says whether each player has their own secret on this day, as things stand.
pub async fn has_own_secrets(
    db: &mut Reader,
    realm: Realm,
    settings: &Settings,
    day: Date,
    now: Timestamp,
) -> Result<bool> {
    match db.day_plan(realm, day).await? {
        Some(plan) => Ok(plan.shared_secret.is_none()),
        None => wants_own_secrets(db, realm, daily_rules(settings, day), now).await,
    }
}

/// Gives the preset and the secret for a new board of that day, and fixes the day's plan. A mistyped
/// first guess is refused before that.
pub async fn deal(
    ctx: Context<'_>,
    tx: &mut Tx,
    day: Date,
    typed: Option<&str>,
) -> Handled<(Preset, Code)> {
    let (realm, known) = (ctx.realm(), tx.day_plan(ctx.realm(), day).await?);
    let preset = known.map_or(daily_rules(ctx.settings, day), |plan| plan.preset);
    if let Some(Err(error)) = typed.map(|typed| preset.shape().read(typed)) {
        return Err(Refusal::Foul(Foul::BadGuess(error)).under(Some(preset.into()), []).into());
    }
    let shared = known.and_then(|plan| plan.shared_secret);
    let secret = shared.unwrap_or_else(|| ctx.referee.secrets().draw(preset.shape()));
    if known.is_none() {
        let is_shared = !wants_own_secrets(tx, realm, preset, ctx.now).await?;
        tx.fix_day(realm, day, DayPlan { preset, shared_secret: is_shared.then_some(secret) })
            .await?;
    }
    Ok((preset, secret))
}
