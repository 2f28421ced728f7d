//! What happens to a game that nobody is moving in.

use jiff::Timestamp;

use super::report::shift_of;
use crate::{
    community::Realm,
    engine::{messages, referee::Referee, timers::BOARD},
    rules::{
        game::{Action, Effect, Foul, Moment, Move},
        ids::{GameId, PlayerId},
        limits::Pace,
    },
    store::{Result, StoredGame, Tx},
};

impl Referee {
    /// Checks a deadline for the tick. The deadline counts only if the game's shard has been heard
    /// from since.
    pub async fn check_deadline(&self, tx: &mut Tx, id: GameId) -> Result<()> {
        let Some(mut stored) = self.game_to_play(tx, id).await? else {
            return Ok(());
        };
        let (now, heard) = (self.now(), self.presence().heard(stored.place.realm));
        self.excuse(tx, &mut stored, now).await?;
        if stored.game.is_overdue(heard) && !tx.has_departed(stored.place.realm).await? {
            self.pass_time(tx, &mut stored, Action::Expire, now).await?;
        }
        Ok(())
    }

    /// Loads a game for a request, which itself proves that its sender can reach the bot. If the
    /// game's time is up, it comes back ended without waiting for a tick.
    pub async fn current_game(
        &self,
        tx: &mut Tx,
        id: GameId,
        now: Timestamp,
    ) -> Result<Option<StoredGame>> {
        let Some(mut stored) = self.game_to_play(tx, id).await? else { return Ok(None) };
        // A move must not get ahead of the outage that came before it.
        self.excuse(tx, &mut stored, now).await?;
        if stored.game.is_overdue(now) {
            self.pass_time(tx, &mut stored, Action::Expire, now).await?;
        }
        Ok(Some(stored))
    }

    async fn excuse(&self, tx: &mut Tx, stored: &mut StoredGame, now: Timestamp) -> Result<()> {
        let Some(outage) = self.presence().outage(stored.place.realm, now) else { return Ok(()) };
        self.pass_time(tx, stored, Action::Excuse(outage), now).await
    }

    /// Gives up the part of someone who can no longer play here, wherever others would wait for them.
    pub async fn withdraw_from_realm(
        &self,
        tx: &mut Tx,
        realm: Realm,
        player: PlayerId,
    ) -> Result<()> {
        let now = self.now();
        for id in tx.channel_games_of(realm, player).await? {
            let Some(mut stored) = self.current_game(tx, id, now).await? else { continue };
            let facts = stored.game.setup().mode.facts();
            if facts.has_turns || facts.has_entrants {
                self.pass_time(tx, &mut stored, Action::Withdraw(player), now).await?;
            }
        }
        Ok(())
    }

    /// Plays an action that no caller is waiting to see the end of.
    pub async fn pass_time(
        &self,
        tx: &mut Tx,
        stored: &mut StoredGame,
        action: impl Move,
        now: Timestamp,
    ) -> Result<()> {
        // The only foul here is that the game has ended meanwhile.
        let effects = self.play(stored, action, now).unwrap_or_default();
        if effects.is_empty() {
            return Ok(());
        }
        self.save(tx, stored, &effects, now).await?;
        messages::plan(shift_of(&stored.game, &effects), None)
            .enqueue(tx, BOARD.of(stored.id), now)
            .await
    }

    /// Applies an action that is no person's guess, and so keeps no pace.
    pub fn play(
        &self,
        stored: &mut StoredGame,
        action: impl Move,
        now: Timestamp,
    ) -> Result<Vec<Effect>, Foul> {
        let secrets = &mut **self.secrets();
        stored.game.apply(action, &mut Moment { now, pace: Pace::of::<0>(), secrets })
    }
}
