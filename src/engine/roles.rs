//! Roles as prizes: checking one when it is chosen, and moving it once it is won.

use jiff::Timestamp;

use crate::{
    community::Realm,
    engine::{
        App,
        context::{Context, Handled},
        messages::{Delivery, Messenger},
        refusal::Refusal,
    },
    rules::ids::{RoleId, ServerId},
    store::{Holder, Result, Topic, Trouble, Tx},
};

impl Context<'_> {
    /// By choosing a role again, a manager says that its trouble is mended.
    pub async fn choose_role(self, tx: &mut Tx, role: Option<RoleId>) -> Handled<()> {
        let Some(role) = role else { return Ok(()) };
        let hierarchy = self.request.hierarchy.as_ref().ok_or(Refusal::RolesUnknown)?;
        hierarchy.check(role).map_err(|cause| Refusal::UnfitRole(role, cause))?;
        Ok(tx.retry_role(self.realm(), role, self.now).await?)
    }
}

impl App {
    /// A role that someone had before they won it is left alone, now and when it moves on.
    pub async fn move_role(&self, messenger: &impl Messenger, holder: Holder) -> Delivery {
        if !holder.is_ours {
            if !holder.is_wanted {
                return Delivery::Sent(None);
            }
            match messenger.has_role(holder).await {
                Ok(false) => {}
                Ok(true) => return Delivery::Sent(None),
                Err(failure) => return failure,
            }
            // The claim is stored before the role is given, so that a kill between the two cannot
            // leave a role that is never taken back.
            if self.write(async move |_, tx| tx.claim_role(holder.id).await).await.is_err() {
                return Delivery::Failed;
            }
        }
        messenger.set_role(holder).await
    }
}

pub async fn delivered(
    tx: &mut Tx,
    holder: Holder,
    delivery: Delivery,
    now: Timestamp,
) -> Result<()> {
    match delivery {
        Delivery::Refused => {
            tx.note_trouble(Realm::Server(holder.server), Trouble::Role(holder.role), now).await?;
            if !holder.is_ours {
                tx.release_role(holder.id).await?;
            }
            tx.drop_holder_if_erased(holder.id).await
        }
        Delivery::Sent(_) if holder.is_wanted => Ok(()),
        _ => tx.release_role(holder.id).await,
    }
}

/// A role with no permissions that the bot is to make.
#[derive(Clone)]
pub struct NewRole {
    pub server: ServerId,
    pub name: String,
    /// A role of this name that is newer than this was made by an earlier try.
    pub asked_at: Timestamp,
}

impl App {
    /// Tells the features how it went, unless it is to be tried again.
    pub async fn make_role(
        &self,
        messenger: &impl Messenger,
        new: &NewRole,
        topic: Topic,
    ) -> Delivery {
        let role = match messenger.make_role(new).await {
            Ok(role) => Some(role),
            Err(later @ (Delivery::Failed | Delivery::Wait(_))) => return later,
            Err(_) => None,
        };
        let told = self.write(async move |referee, tx| {
            for feature in referee.catalog.features {
                feature.role_made(tx, topic, role, referee.now()).await?;
            }
            Ok(())
        });
        told.await.map_or(Delivery::Failed, |()| Delivery::Sent(None))
    }
}
