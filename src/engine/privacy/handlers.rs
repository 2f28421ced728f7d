//! Handing someone their data, and erasing it.

use super::{PrivacyChange, PrivacyQuestion, PrivacyReply};
use crate::{
    engine::{
        context::{Context, Handled},
        read_context::ReadContext,
        reply::Reply,
    },
    store::Tx,
};

impl ReadContext<'_> {
    pub async fn ask_privacy(self, question: PrivacyQuestion) -> Handled<PrivacyReply> {
        match question {
            PrivacyQuestion::Export => self.export().await.map(PrivacyReply::Export),
            PrivacyQuestion::OfferForget => Ok(PrivacyReply::ConfirmForget),
        }
    }
}

impl Context<'_> {
    pub async fn change_privacy(self, tx: &mut Tx, change: &PrivacyChange) -> Handled {
        match change {
            PrivacyChange::Forget => self.referee.forget(tx, self.caller()).await?,
        }
        Ok(Reply::Privacy(PrivacyReply::Forgotten))
    }
}
