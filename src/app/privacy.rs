//! `/cowbull export` and `/cowbull forget`.

use super::{Call, Handled, Refusal, Reply};
use crate::{
    community::calendar::Zone,
    rules::game::Action,
    store::{Extent, Tx},
};

/// Discord's limit on a file is 10 MiB.
const MAX_FILE_BYTES: usize = 10_000_000;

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
    /// As JSON.
    Export(String),
    ConfirmForget,
    Forgotten,
}

impl Call<'_> {
    pub(super) async fn ask_privacy(self, question: PrivacyQuestion) -> Handled<PrivacyReply> {
        match question {
            PrivacyQuestion::Export => self.export_personal_data().await,
            PrivacyQuestion::OfferForget => Ok(PrivacyReply::ConfirmForget),
        }
    }

    pub(super) async fn change_privacy(self, tx: &mut Tx, change: &PrivacyChange) -> Handled {
        match change {
            PrivacyChange::Forget => self.forget(tx).await,
        }
    }

    async fn export_personal_data(self) -> Handled<PrivacyReply> {
        let ticket = self.ticket()?;
        let compact = ticket.read().await?.personal_data(self.request.caller.id).await?;
        let json = ticket.search(move || {
            let tree =
                (compact.len() < MAX_FILE_BYTES / 10).then(|| compact.parse().ok()).flatten();
            tree.map_or(compact, |tree: serde_json::Value| format!("{tree:#}"))
        });
        let json = Some(json.await?).filter(|json| json.len() <= MAX_FILE_BYTES);
        Ok(PrivacyReply::Export(json.ok_or(Refusal::FileTooBig)?))
    }

    /// Live games are given up first, so that a rival gets their win.
    async fn forget(self, tx: &mut Tx) -> Handled {
        let player = self.request.caller.id;
        for game in tx.live_games_of(player).await? {
            let stored = self.app.current_game(tx, game, Extent::Whole, self.now).await?;
            let Some(mut stored) = stored else { continue };
            self.app.pass_time(tx, &mut stored, Action::Withdraw(player), self.now).await?;
        }
        tx.erase(player, Zone::default().day_of(self.now)).await?;
        Ok(Reply::Privacy(PrivacyReply::Forgotten))
    }
}
