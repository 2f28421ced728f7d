//! Who has entered a tournament, and how they have done.

use serde_json::json;

use crate::{
    features::{
        events::tournaments::{Entry, Mark, Seed, Tournament},
        prelude::*,
    },
    store::{column, column::Column},
};

impl Reader {
    /// Lists the entries by seed or, before the start, in the order of joining.
    pub async fn entries(&mut self, of: &Tournament) -> Result<Vec<Entry>> {
        let query = "SELECT json_group_array(json_array(entries.player, name, json(marks), out_from) ORDER BY seed, id)
            FROM entries LEFT JOIN members ON server = ?2 AND members.player = entries.player WHERE tournament = ?1";
        let rows: Vec<(Option<i64>, Option<String>, _, _)> =
            column::parse(&self.one::<String>(sql!(query, of.id, of.place.realm)).await?)?;
        let entry = |(player, name, marks, out_from)| {
            Ok(Entry {
                player: Column::from_raw(player)?,
                name: Column::from_raw(name)?,
                marks,
                out_from,
            })
        };
        rows.into_iter().map(entry).collect()
    }

    pub async fn entrants(&mut self, id: TournamentId) -> Result<Vec<PlayerId>> {
        self.one(sql!("SELECT json_group_array(player) FROM entries WHERE tournament = ?1 AND player IS NOT NULL AND out_from IS NULL", id)).await
    }

    /// Finds whom the player meets in this round, if it is a knockout's. A rival who was erased has
    /// no name.
    pub async fn rival(&mut self, round: GameId, player: PlayerId) -> Result<Option<Option<Name>>> {
        let query = "SELECT (SELECT name FROM members WHERE server = tournaments.server AND player = rival.player)
            FROM tournaments JOIN entries AS own ON own.tournament = tournaments.id AND own.player = ?2
            JOIN entries AS rival ON rival.tournament = tournaments.id AND rival.seed = own.rival
            WHERE game = ?1";
        self.first(sql!(query, round, player)).await
    }
}

impl Tx {
    /// A late player is seeded last.
    pub async fn join_tournament(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        let insert = "INSERT INTO entries (tournament, player, seed)
            VALUES (?1, ?2, (SELECT max(seed) + 1 FROM entries WHERE tournament = ?1)) ON CONFLICT DO NOTHING";
        self.run(sql!(insert, id, player)).await
    }

    pub async fn set_out_from(
        &mut self,
        id: TournamentId,
        player: PlayerId,
        round: Option<usize>,
    ) -> Result<()> {
        self.run(sql!(
            "UPDATE entries SET out_from = ?3 WHERE tournament = ?1 AND player = ?2",
            id,
            player,
            round
        ))
        .await
    }

    pub async fn leave_tournament(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        self.run(sql!(
            "DELETE FROM entries WHERE tournament = ?1 AND player = ?2 AND out_from IS NULL",
            id,
            player
        ))
        .await
    }

    /// Seeds the entrants by their points in the server, and then by who joined first.
    pub async fn seed_entrants(&mut self, of: &Tournament) -> Result<()> {
        let update = "UPDATE entries SET seed = place - 1 FROM (
                SELECT id, row_number() OVER (ORDER BY out_from IS NOT NULL, (SELECT total(ever) FROM point_totals
                    WHERE server = ?2 AND player = entries.player) DESC, id) AS place
                FROM entries WHERE tournament = ?1) AS seeded
            WHERE entries.id = seeded.id";
        self.run(sql!(update, of.id, of.place.realm)).await
    }

    /// Notes each entrant's rival.
    pub async fn line_up(
        &mut self,
        of: &Tournament,
        line_up: &[(Seed, Option<Seed>)],
    ) -> Result<()> {
        let pairs =
            json!(Vec::from_iter(line_up.iter().map(|(own, rival)| (own.0, rival.map(|it| it.0)))));
        let update = "UPDATE entries SET rival = value ->> 1 FROM json_each(?2) WHERE tournament = ?1 AND seed = value ->> 0";
        self.run(sql!(update, of.id, pairs.to_string())).await
    }

    /// The `marks` are in seed order.
    pub async fn add_marks(&mut self, id: TournamentId, marks: &[Option<Mark>]) -> Result<()> {
        let update = "UPDATE entries SET marks = json_insert(marks, '$[#]', ?2 -> seed) WHERE tournament = ?1";
        self.run(sql!(update, id, json!(marks).to_string())).await
    }
}
