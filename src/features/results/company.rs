//! Who counts as company. Anyone can make accounts, so a new one plays and earns like any other, but
//! adds nothing to anyone else's game.

use crate::features::prelude::*;

const DAYS_NEW: i64 = 30;
/// With this many others in a game, a new account changes little.
const PLENTY: usize = 3;

/// The accounts that were new at some time.
#[derive(Clone, Copy)]
pub struct NewAccounts {
    made_after: Timestamp,
}

impl NewAccounts {
    pub fn at(time: Timestamp) -> Self {
        Self { made_after: time - SignedDuration::from_hours(24 * DAYS_NEW) }
    }

    pub fn of(game: &Game) -> Self {
        Self::at(game.status().started_at)
    }

    pub fn since(self) -> Timestamp {
        self.made_after
    }

    pub fn has(self, player: PlayerId) -> bool {
        crate::rules::ids::made_at(player.0) > self.made_after
    }

    /// A player always counts for themselves.
    pub fn counts_for(self, player: PlayerId, other: PlayerId) -> bool {
        other == player || !self.has(other)
    }

    /// Says whether leaving the new accounts out makes a real difference to one of these players.
    pub fn matter_among(self, players: &[PlayerId]) -> bool {
        let older = players.iter().filter(|&&it| !self.has(it)).count();
        players.len() > older.max(1) && older < PLENTY
    }
}

pub fn new_accounts_line(words: Words) -> String {
    say!(words, "new-accounts", days = DAYS_NEW)
}
