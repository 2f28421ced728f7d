//! Handing someone their data, and erasing it.

use std::sync::Arc;

use jiff::Timestamp;

use super::{PrivacyChange, PrivacyQuestion, PrivacyReply};
use crate::{
    engine::{
        App,
        context::{Context, Handled},
        read_context::ReadContext,
        referee::Referee,
        reply::Reply,
    },
    rules::{game::Action, ids::PlayerId},
    store,
    store::{ErasureList, Tx},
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
            PrivacyChange::Forget => self.referee.forget(tx, self.caller(), self.now).await?,
        }
        Ok(Reply::Privacy(PrivacyReply::Forgotten))
    }
}

impl App {
    /// Erases someone to the last game on the operator's behalf, and says whether they were known.
    pub async fn forget_everywhere(self: &Arc<Self>, player: PlayerId) -> store::Result<bool> {
        let was_known = self.store.read().await?.is_known(player).await?;
        self.write_with((self.clone(), player), |tx, (app, player)| {
            Box::pin(app.referee.forget(tx, *player, app.now()))
        })
        .await?;
        self.finish_erasure(player).await?;
        self.write_with(player, |tx, &player| Box::pin(tx.complete_request_to_erase(player)))
            .await?;
        Ok(was_known)
    }

    /// Erases whoever a restore has brought back, and counts them. Later erasures go on the list.
    pub async fn follow_erasure_list(self: &Arc<Self>, list: ErasureList) -> store::Result<usize> {
        let unseen = self.store.read().await?.unseen(self.store.list_erasures_in(list)).await?;
        if unseen.is_empty() {
            return Ok(0);
        }
        let people = self.store.read_at_length().await?.reader.people_in(&unseen).await?;
        for &player in &people {
            self.write_with((self.clone(), player), |tx, (app, player)| {
                Box::pin(app.referee.erase(tx, *player, app.now()))
            })
            .await?;
        }
        self.write_with(unseen, |tx, unseen| Box::pin(tx.note_erasures(unseen))).await?;
        Ok(people.len())
    }

    pub async fn finish_erasure(&self, player: PlayerId) -> store::Result<()> {
        loop {
            let _alone = self.erasing.lock().await;
            self.store.pause_while_log_is_long().await;
            if !self.write_with(player, |tx, &player| Box::pin(tx.erase_slice(player))).await? {
                return Ok(());
            }
        }
    }
}

impl Referee {
    async fn forget(&self, tx: &mut Tx, player: PlayerId, now: Timestamp) -> store::Result<()> {
        tx.note_erasure_of(player, now).await?;
        self.erase(tx, player, now).await
    }

    /// Live games are given up first, so that a rival gets their win.
    async fn erase(&self, tx: &mut Tx, player: PlayerId, now: Timestamp) -> store::Result<()> {
        for game in tx.live_games_of(player).await? {
            if let Some(mut stored) = self.current_game(tx, game, now).await? {
                self.pass_time(tx, &mut stored, Action::Withdraw(player), now).await?;
            }
        }
        tx.erase(player, now).await
    }
}
