//! The places in live games and tournaments that an erased player may not take a second time.

use crate::{features::prelude::*, store::fingerprint};

fn in_tournament(player: PlayerId, tournament: TournamentId) -> i64 {
    fingerprint(player, format_args!("tournament {tournament}"))
}

impl Reader {
    /// Says whether the player was erased while disqualified from the tournament, or after it began.
    pub async fn had_entry_in(&mut self, id: TournamentId, player: PlayerId) -> Result<bool> {
        let query = "SELECT (?1, ?2) IN erased_entries";
        self.one(sql!(query, id, in_tournament(player, id))).await
    }
}

impl Tx {
    pub async fn fingerprint_entries(&mut self, player: PlayerId) -> Result<()> {
        let entered =
            "SELECT tournament FROM entries JOIN tournaments ON tournaments.id = tournament
                       WHERE player = ?1 AND coalesce(seed, out_from) IS NOT NULL
                         AND stage IN ('early', 'lobby', 'round', 'break')";
        for id in self.all(sql!(entered, player)).await? {
            let insert = "INSERT OR IGNORE INTO erased_entries VALUES (?1, ?2)";
            self.run(sql!(insert, id, in_tournament(player, id))).await?;
        }
        Ok(())
    }

    pub async fn forgive_entry(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        let delete = "DELETE FROM erased_entries WHERE tournament = ?1 AND fingerprint = ?2";
        self.run(sql!(delete, id, in_tournament(player, id))).await
    }
}
