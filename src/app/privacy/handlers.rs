//! Handing someone their data, and erasing it.

use std::sync::Arc;

use jiff::Timestamp;

use crate::{
    app::{
        App, Handled, Handler, PrivacyChange, PrivacyQuestion, PrivacyReply, ReadHandler, Referee,
        Reply,
    },
    rules::{game::Action, ids::PlayerId},
    store::{self, Tx},
};

impl ReadHandler<'_> {
    pub(in crate::app) async fn ask_privacy(
        self,
        question: PrivacyQuestion,
    ) -> Handled<PrivacyReply> {
        match question {
            PrivacyQuestion::Export => self.export().await.map(PrivacyReply::Export),
            PrivacyQuestion::OfferForget => Ok(PrivacyReply::ConfirmForget),
        }
    }
}

impl Handler<'_> {
    pub(in crate::app) async fn change_privacy(
        self,
        tx: &mut Tx,
        change: &PrivacyChange,
    ) -> Handled {
        match change {
            PrivacyChange::Forget => {
                self.referee.forget(tx, self.request.caller.id, self.now).await?
            }
        }
        Ok(Reply::Privacy(PrivacyReply::Forgotten))
    }
}

impl App {
    /// Erases someone to the last game on the operator's behalf, and says whether they were known.
    pub async fn forget_everywhere(self: &Arc<Self>, player: PlayerId) -> store::Result<bool> {
        let was_known = self.store.read().await?.is_known(player).await?;
        self.write((self.clone(), player), |tx, (app, player)| {
            Box::pin(app.referee.forget(tx, *player, app.now()))
        })
        .await?;
        self.finish_erasure(player).await.map(|()| was_known)
    }

    pub(in crate::app) async fn finish_erasure(&self, player: PlayerId) -> store::Result<()> {
        loop {
            let _alone = self.erasing.lock().await;
            if !self.write(player, |tx, &player| Box::pin(tx.erase_slice(player))).await? {
                return Ok(());
            }
        }
    }
}

impl Referee {
    /// Live games are given up first, so that a rival gets their win.
    async fn forget(&self, tx: &mut Tx, player: PlayerId, now: Timestamp) -> store::Result<()> {
        for game in tx.live_games_of(player).await? {
            if let Some(mut stored) = self.current_game(tx, game, now).await? {
                self.pass_time(tx, &mut stored, Action::Withdraw(player), now).await?;
            }
        }
        tx.erase(player, now).await
    }
}
