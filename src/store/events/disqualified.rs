//! Who is out of a contest.

use crate::{
    rules::ids::{ContestId, PlayerId},
    store::{Reader, Result, Tx, privacy::fingerprint},
};

impl Reader {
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
    pub(in crate::store) async fn fingerprint_disqualifications(
        &mut self,
        player: PlayerId,
    ) -> Result<()> {
        let running = "SELECT id FROM disqualified JOIN contests ON id = contest WHERE player = ?1 AND NOT frozen";
        for contest in self.all::<ContestId>(sql!(running, player)).await? {
            let insert = "INSERT INTO disqualified VALUES (?1, ?2) ON CONFLICT DO NOTHING";
            self.run(sql!(insert, contest, fingerprint(player, contest))).await?;
        }
        Ok(())
    }
}
