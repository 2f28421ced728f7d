//! `/cowbull export` and `/cowbull forget`.

mod export;

pub use export::Export;

use super::{App, Call, Handled, Reply};
use crate::{
    rules::{game::Action, ids::PlayerId},
    store::{self, Extent, Tx},
};

#[derive(Clone, Copy)]
pub enum PrivacyChange {
    Forget,
}

#[derive(Clone, Copy)]
pub enum PrivacyQuestion {
    Export,
    OfferForget,
}

#[derive(Clone, Debug)]
pub enum PrivacyReply {
    Export(Export),
    ConfirmForget,
    Forgotten,
}

impl Call<'_> {
    pub(super) async fn ask_privacy(self, question: PrivacyQuestion) -> Handled<PrivacyReply> {
        match question {
            PrivacyQuestion::Export => self.export().await.map(PrivacyReply::Export),
            PrivacyQuestion::OfferForget => Ok(PrivacyReply::ConfirmForget),
        }
    }

    pub(super) async fn change_privacy(self, tx: &mut Tx, change: &PrivacyChange) -> Handled {
        match change {
            PrivacyChange::Forget => self.forget(tx).await,
        }
    }

    /// Live games are given up first, so that a rival gets their win.
    async fn forget(self, tx: &mut Tx) -> Handled {
        let player = self.request.caller.id;
        for game in tx.live_games_of(player).await? {
            let stored = self.app.current_game(tx, game, Extent::Whole, self.now).await?;
            let Some(mut stored) = stored else { continue };
            self.app.pass_time(tx, &mut stored, Action::Withdraw(player), self.now).await?;
        }
        tx.erase(player, self.now).await?;
        Ok(Reply::Privacy(PrivacyReply::Forgotten))
    }
}

impl App {
    pub(super) async fn finish_erasure(&self, player: PlayerId) -> store::Result<()> {
        loop {
            let _alone = self.erasing.lock().await;
            if !self.write(player, |tx, &player| Box::pin(tx.erase_slice(player))).await? {
                return Ok(());
            }
        }
    }
}
