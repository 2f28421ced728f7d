//! Erasing one person. What names them goes at once, and their old games are cleared in slices.

use super::{App, referee::Referee};
use crate::{
    community::Realm,
    rules::{game::Action, ids::PlayerId},
    store::{ErasureList, FORGET_REQUEST, JobSpec, Result, Timing, Tx, job},
};

/// This job clears what is left of someone's games. The view `being_erased` lists its subjects.
pub const ERASE_GAMES: JobSpec<PlayerId> = job("erase", Timing::Prompt);

/// A slice is small enough that other people's guesses get their turn in between.
const GAMES_IN_A_SLICE: usize = 200;

impl App {
    /// Erases someone to the last game on the operator's behalf, and says whether they were known.
    pub async fn forget_everywhere(&self, player: PlayerId) -> Result<bool> {
        let was_known = self.read().await?.is_known(player).await?;
        self.write(async move |referee, tx| referee.forget(tx, player).await).await?;
        self.finish_erasure(player).await?;
        self.write(async move |_, tx| tx.complete_erasure(FORGET_REQUEST.of(player)).await).await?;
        Ok(was_known)
    }

    /// Erases whoever a restore has brought back, and counts them. Later erasures go on the list.
    pub async fn follow_erasure_list(&self, list: ErasureList) -> Result<usize> {
        let unseen = self.read().await?.unseen(self.store.list_erasures_in(list)).await?;
        if unseen.is_empty() {
            return Ok(0);
        }
        let people = self.store.read_at_length().await?.reader.people_in(&unseen).await?;
        for &player in &people {
            self.write(async move |referee, tx| referee.erase(tx, player).await).await?;
        }
        self.write(async move |_, tx| tx.note_erasures(&unseen).await).await?;
        Ok(people.len())
    }

    pub async fn finish_erasure(&self, player: PlayerId) -> Result<()> {
        loop {
            let _alone = self.erasing.lock().await;
            self.store.pause_while_log_is_long().await;
            if !self.write(async move |referee, tx| referee.erase_slice(tx, player).await).await? {
                return Ok(());
            }
        }
    }
}

impl Referee {
    /// For most people this does it all. Otherwise it leaves a job for the rest.
    pub async fn forget(&self, tx: &mut Tx, player: PlayerId) -> Result<()> {
        tx.note_erasure_of(player, self.now()).await?;
        self.erase(tx, player).await
    }

    /// Live games are given up first, so that a rival gets their win.
    async fn erase(&self, tx: &mut Tx, player: PlayerId) -> Result<()> {
        let now = self.now();
        for game in tx.live_games_of(player).await? {
            if let Some(mut stored) = self.current_game(tx, game, now).await? {
                self.pass_time(tx, &mut stored, Action::Withdraw(player), now).await?;
            }
        }
        for feature in self.catalog.features {
            feature.before_erasing(tx, player, now).await?;
        }
        // Games that go on cannot wait, as their endings would give the player new results.
        let live = tx.live_games_of(player).await?;
        tx.erase_from_games(&self.catalog.each(|it| it.erase_from_games), player, live).await?;
        tx.erase(&self.catalog.each(|it| it.erase_person), player).await?;
        tx.schedule(ERASE_GAMES.of(player), Realm::Direct, now).await?;
        self.erase_slice(tx, player).await.map(drop)
    }

    /// Says whether any more is left.
    async fn erase_slice(&self, tx: &mut Tx, player: PlayerId) -> Result<bool> {
        if !tx.is_being_erased(player).await? {
            return Ok(false);
        }
        let games = tx.latest_games_of(player, GAMES_IN_A_SLICE).await?;
        let is_last = games.len() < GAMES_IN_A_SLICE;
        tx.erase_from_games(&self.catalog.each(|it| it.erase_from_games), player, games).await?;
        if is_last {
            tx.complete_erasure(ERASE_GAMES.of(player)).await?;
        }
        Ok(!is_last)
    }
}
