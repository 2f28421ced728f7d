//! Who is out of a contest.

use std::collections::HashSet;

use crate::{
    features::{events::contests::Contest, prelude::*},
    store::fingerprint,
};

impl Reader {
    /// Picks out those of `players` who are disqualified from a running contest, have left, or lack
    /// the role that it requires.
    pub async fn out_of(
        &mut self,
        contest: &Contest,
        players: &[PlayerId],
    ) -> Result<HashSet<PlayerId>> {
        let query = "SELECT player FROM disqualified WHERE contest = ?1
                     UNION SELECT player FROM members WHERE server = ?2 AND gone = 1
                     UNION SELECT player FROM members WHERE ?3 IS NOT NULL AND server = ?2 AND roles IS NOT NULL
                         AND ?3 NOT IN (SELECT value FROM json_each(roles))";
        let out: HashSet<i64> = self
            .all(sql!(query, contest.id, contest.place.realm, contest.terms.requires))
            .await?
            .into_iter()
            .collect();
        let any_erased = out.iter().any(|&it| it < 0);
        let is_out = |player: &PlayerId| {
            out.contains(&player.0.cast_signed())
                || any_erased && out.contains(&fingerprint(*player, contest.id))
        };
        Ok(players.iter().copied().filter(is_out).collect())
    }
    pub async fn is_disqualified(&mut self, contest: ContestId, player: PlayerId) -> Result<bool> {
        let query =
            "SELECT EXISTS (SELECT 1 FROM disqualified WHERE contest = ?1 AND player IN (?2, ?3))";
        self.one(sql!(query, contest, player, fingerprint(player, contest))).await
    }
}

impl Tx {
    pub async fn disqualify(&mut self, contest: ContestId, player: PlayerId) -> Result<()> {
        let insert = "INSERT INTO disqualified VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.run(sql!(insert, contest, player)).await
    }

    pub async fn reinstate(&mut self, contest: ContestId, player: PlayerId) -> Result<()> {
        let delete = "DELETE FROM disqualified WHERE contest = ?1 AND player IN (?2, ?3)";
        self.run(sql!(delete, contest, player, fingerprint(player, contest))).await
    }

    /// Keeps the player out of running contests once their id is erased.
    pub async fn fingerprint_disqualifications(&mut self, player: PlayerId) -> Result<()> {
        let running = "SELECT id FROM disqualified JOIN contests ON id = contest WHERE player = ?1 AND NOT frozen";
        for contest in self.all::<ContestId>(sql!(running, player)).await? {
            let insert = "INSERT INTO disqualified VALUES (?1, ?2) ON CONFLICT DO NOTHING";
            self.run(sql!(insert, contest, fingerprint(player, contest))).await?;
        }
        Ok(())
    }
}
