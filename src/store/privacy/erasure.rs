//! Erasing one person. What names them goes at once, and their old games are cleared in slices.

use std::fmt::Display;

use jiff::{Timestamp, tz::TimeZone};
use sha2::{Digest, Sha256};

use crate::{
    community::Realm,
    rules::ids::{GameId, PlayerId},
    store::{
        Reader, Result, Tx,
        jobs::{JobSpec, Timing, job},
    },
};

/// A slice is small enough that other people's guesses get their turn in between.
const GAMES_IN_A_SLICE: usize = 200;

const AT_ONCE: &[&str] = &[
    "UPDATE placings SET player = NULL WHERE player = ?1",
    "UPDATE contests SET organiser = NULL WHERE organiser = ?1",
    "UPDATE tournaments SET organiser = NULL WHERE organiser = ?1",
    "DELETE FROM entries WHERE player = ?1 AND seed IS NULL",
    "UPDATE entries SET player = NULL WHERE player = ?1",
    "DELETE FROM disqualified WHERE player = ?1",
    "DELETE FROM current_boards WHERE player = ?1",
    "DELETE FROM drafts WHERE ?1 IN (player, contact)",
    "DELETE FROM notes WHERE player = ?1",
    "DELETE FROM stoppers WHERE player = ?1",
    "UPDATE log SET actor = nullif(actor, ?1), player = nullif(player, ?1) WHERE ?1 IN (actor, player)",
    "DELETE FROM totals WHERE player = ?1",
    "DELETE FROM point_totals WHERE player = ?1",
    "DELETE FROM reminders WHERE player = ?1",
    "DELETE FROM ratings WHERE player = ?1",
    "DELETE FROM puzzlers WHERE player = ?1",
    "DELETE FROM members WHERE player = ?1",
    "DELETE FROM resets WHERE player = ?1",
];

/// The player's own boards and their games in direct messages were theirs alone, so they are
/// deleted whole.
const IN_EACH_SLICE: [&str; 4] = [
    "DELETE FROM games WHERE id IN (SELECT value FROM json_each(?2)) AND ?1
                         AND (server = 0 OR is_personal)",
    "DELETE FROM awards WHERE game IN (SELECT value FROM json_each(?2)) AND +player = ?1",
    "DELETE FROM results WHERE game IN (SELECT value FROM json_each(?2)) AND +player = ?1",
    "UPDATE seats SET player = NULL WHERE player = ?1 AND game IN (SELECT value FROM json_each(?2))",
];

/// Returns a number that stands in for an erased player where erasure must not lift a restriction.
/// It is negative, which no id is, and differs for each `purpose`.
pub fn fingerprint(player: PlayerId, purpose: impl Display) -> i64 {
    let digest = Sha256::digest(format!("{purpose} {player}"));
    i64::from_le_bytes(std::array::from_fn(|byte| digest[byte])) | i64::MIN
}

impl Reader {
    pub async fn live_games_of(&mut self, player: PlayerId) -> Result<Vec<GameId>> {
        // The query starts from the live games, which are few however many games one person has
        // played.
        let query = "SELECT id FROM games INDEXED BY deadlines WHERE ended_at IS NULL
                       AND EXISTS (SELECT 1 FROM seats WHERE player = ?1 AND game = id)";
        self.all(sql!(query, player)).await
    }

    pub async fn is_known(&mut self, player: PlayerId) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM members WHERE player = ?1)
                         OR EXISTS (SELECT 1 FROM seats WHERE player = ?1)";
        self.one(sql!(query, player)).await
    }

    pub async fn is_being_erased(&mut self, player: PlayerId) -> Result<bool> {
        self.one(sql!("SELECT ?1 IN being_erased", player)).await
    }
}

impl Tx {
    /// Erases the player. For most people one call does it all; otherwise it leaves a job for the
    /// rest.
    pub async fn erase(&mut self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.fingerprint_tries(player, TimeZone::UTC.to_datetime(now).date()).await?;
        self.fingerprint_disqualifications(player).await?;
        self.fingerprint_blocks(player).await?;
        let live = self.live_games_of(player).await?;
        self.fingerprint_places(player, &live).await?;
        self.give_up_roles(player, now).await?;
        self.run_each(AT_ONCE, player).await?;
        // Live games cannot wait, as their endings would give the player new results.
        self.clear_from(player, live).await?;
        self.games.forget_player(player);
        self.has_erased = true;
        self.schedule(ERASE_GAMES.of(player), Realm::Direct, now).await?;
        self.erase_slice(player).await.map(drop)
    }

    /// Erases one slice, and says whether any more is left.
    pub async fn erase_slice(&mut self, player: PlayerId) -> Result<bool> {
        if !self.is_being_erased(player).await? {
            return Ok(false);
        }
        let latest = "SELECT json_group_array(game) FROM (
                        SELECT game FROM seats WHERE player = ?1 ORDER BY game DESC LIMIT ?2)";
        let games: Vec<GameId> = self.one(sql!(latest, player, GAMES_IN_A_SLICE)).await?;
        let is_last = games.len() < GAMES_IN_A_SLICE;
        self.clear_from(player, games).await?;
        if is_last {
            // A knockout pays with its last round, in which the player may have had no seat.
            self.run(sql!("DELETE FROM awards WHERE player = ?1", player)).await?;
            self.has_erased = true;
            self.complete(ERASE_GAMES.of(player)).await?;
        }
        Ok(!is_last)
    }

    async fn clear_from(&mut self, player: PlayerId, games: Vec<GameId>) -> Result<()> {
        for statement in IN_EACH_SLICE {
            self.run(sql!(statement, player, games)).await?;
        }
        Ok(())
    }
}

/// This job clears what is left of someone's games. The view `being_erased` lists its subjects.
pub const ERASE_GAMES: JobSpec<PlayerId> = job("erase", Timing::Prompt);
