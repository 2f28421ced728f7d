//! `/cowbull export` and `/cowbull forget`.

use super::{Call, Handled, Refusal, Reply, workshop::Ticket};
use crate::{community::calendar::Zone, rules::game::Action, store::Tx};

/// Discord's limit on a file is 10 MiB.
const MAX_FILE_BYTES: usize = 10_000_000;

impl Call<'_> {
    pub(super) async fn export_personal_data(self, ticket: &Ticket<'_>) -> Handled {
        let compact = self.app.store.read().await?.personal_data(self.request.caller.id).await?;
        let json = ticket.run(move || {
            let tree =
                (compact.len() < MAX_FILE_BYTES / 10).then(|| compact.parse().ok()).flatten();
            tree.map_or(compact, |tree: serde_json::Value| format!("{tree:#}"))
        });
        let json = Some(json.await?).filter(|json| json.len() <= MAX_FILE_BYTES);
        Ok(Reply::PersonalData(json.ok_or(Refusal::FileTooBig)?))
    }

    /// Live games are given up first, so that a rival gets their win.
    pub(super) async fn forget(self, tx: &mut Tx) -> Handled {
        let player = self.request.caller.id;
        for game in tx.live_games_of(player).await? {
            let Some(mut stored) = tx.game(game).await? else { continue };
            self.app.end_if_overdue(tx, &mut stored, self.now).await?;
            self.app.pass_time(tx, &mut stored, Action::Withdraw(player), self.now).await?;
        }
        tx.erase(player, Zone::default().day_of(self.now)).await?;
        Ok(Reply::Forgotten)
    }
}
