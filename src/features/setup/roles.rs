//! The two roles that the bot makes. They are made from the outbox, so a kill makes neither twice,
//! and each is put to use once Discord has made it.

use super::{plan::Plan, standing::Standing};
use crate::{
    engine::{NewRole, messages::OutboxTask},
    features::{
        daily::Morning,
        events::{contests::Terms, tournaments::save_edit},
        prelude::*,
    },
    store::{TopicSpec, Urgency, topic},
};

pub const MAKE_ROLE: TopicSpec<(ServerId, Honour)> = topic("make-role", Urgency::Eventually);

pub fn register(catalog: &mut Catalog) {
    catalog.topic(MAKE_ROLE, async |app, (server, honour)| {
        let roles = app.read().await?.made_roles(Realm::Server(server)).await?;
        let asked =
            roles.into_iter().find(|it| it.honour == honour && it.role.is_none() && it.is_wanted);
        Ok(asked.map(|MadeRole { name, asked_at, .. }| {
            OutboxTask::MakeRole(NewRole { server, name, asked_at })
        }))
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum Honour {
    /// The morning post gives it to yesterday's best.
    Crown = 0,
    /// The season gives it to its winner, or the tournament does if there is no season.
    Champion = 1,
}

impl Honour {
    pub fn name(self, language: Language) -> String {
        let key = if self == Self::Crown { "setup-crown-name" } else { "setup-champion-name" };
        say!(Words::plain(language), key)
    }
}

#[derive(Clone, Debug)]
pub struct MadeRole {
    pub honour: Honour,
    pub name: String,
    pub asked_at: Timestamp,
    /// There is none until Discord has made it.
    pub role: Option<RoleId>,
    /// A role that was turned off is kept, so that turning it on again makes no second one.
    pub is_wanted: bool,
}

pub async fn arrange_roles(ctx: Context<'_>, tx: &mut Tx, plan: &Plan) -> Result<()> {
    let (realm @ Realm::Server(server), honours) = (ctx.realm(), plan.honours()) else {
        return Ok(());
    };
    let is_deleted = |role| {
        ctx.request.hierarchy.as_ref().is_some_and(|it| it.roles.iter().all(|it| it.id != role))
    };
    let mut missing = if plan.draft.mending_link.is_none() { honours.clone() } else { vec![] };
    for made in &plan.standing.roles {
        let is_wanted = honours.contains(&made.honour) && !made.role.is_some_and(is_deleted);
        if is_wanted && (made.role.is_some() || made.is_wanted) {
            missing.retain(|&it| it != made.honour);
        }
        tx.save_made_role(realm, &MadeRole { is_wanted, ..made.clone() }).await?;
        if let Some(role) = made.role.filter(|&it| made.is_wanted && !is_wanted && !is_deleted(it))
        {
            tx.move_role(realm, role, vec![], None, ctx.now).await?;
        }
    }
    put_to_use(tx, realm, ctx.now).await?;
    for honour in missing {
        let name = honour.name(plan.language);
        tx.save_made_role(
            realm,
            &MadeRole { honour, name, asked_at: ctx.now, role: None, is_wanted: true },
        )
        .await?;
        tx.enqueue(MAKE_ROLE.of((server, honour)), ctx.now).await?;
    }
    Ok(())
}

/// If Discord refused, the form shows `Roles` as off, and ticking it tries again.
pub async fn role_made(
    tx: &mut Tx,
    realm: Realm,
    honour: Honour,
    role: Option<RoleId>,
    now: Timestamp,
) -> Result<()> {
    for asked in tx.made_roles(realm).await?.into_iter().filter(|it| it.honour == honour) {
        let is_wanted = asked.is_wanted && role.is_some();
        tx.save_made_role(realm, &MadeRole { role, is_wanted, ..asked }).await?;
    }
    put_to_use(tx, realm, now).await
}

/// A role that a manager has chosen instead stays in its place.
async fn put_to_use(tx: &mut Tx, realm: Realm, now: Timestamp) -> Result<()> {
    let Standing { morning, tournament, season, roles } = Standing::of(tx, realm).await?;
    let role_for = |honour, held: Option<RoleId>, is_its_place: bool| {
        let Some(made) = roles.iter().find(|it| it.honour == honour) else { return held };
        if made.is_wanted && is_its_place {
            held.or(made.role)
        } else {
            held.filter(|_| held != made.role)
        }
    };
    if let Some(&morning) = morning.own() {
        let crown = role_for(Honour::Crown, morning.crown, true);
        tx.save_morning(realm, Some(Morning { crown, ..morning })).await?;
    }
    if let Some(season) = season.own() {
        let role = role_for(Honour::Champion, season.terms.role, true);
        tx.save_terms(season.id, &Terms { role, ..season.terms.clone() }).await?;
    }
    if let Some(before) = tournament.own() {
        let mut after = before.clone();
        after.terms.role = role_for(Honour::Champion, before.terms.role, season.own().is_none());
        if after.terms.role != before.terms.role {
            save_edit(tx, before, after, now).await?;
        }
    }
    Ok(())
}
