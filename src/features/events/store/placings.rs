//! The frozen standings of finished contests and tournaments.

use crate::{
    features::{
        events::{
            Event,
            contests::{Placing, Scoring},
            event::EventId,
        },
        prelude::*,
        results::{Merit, Wins},
    },
    store::{aside, column::Column},
};

impl Reader {
    /// Gives the first `most` lines, and as many more as are out.
    pub async fn frozen_placings(&mut self, event: &Event, most: usize) -> Result<Vec<Placing>> {
        type PlacingRow = (usize, Option<i64>, Option<String>, u32, u32, u32, u32, u8);
        let query = "SELECT json_group_array(
                json_array(rank, placings.player, name, wins, attempts, boards, score, out) ORDER BY line)
            FROM placings LEFT JOIN members ON members.server = ?2 AND members.player = placings.player
            WHERE event = ?1 AND line <= coalesce(
                (SELECT line FROM placings WHERE event = ?1 AND NOT out ORDER BY line LIMIT 1 OFFSET ?3), 1e9)";
        let lines: Vec<PlacingRow> =
            self.many(sql!(query, event.id(), event.place().realm, most)).await?;
        let scoring = event.scoring();
        let placing =
            move |(rank, player, name, wins, attempts, boards, score, out): PlacingRow| {
                let merit = match scoring {
                    Scoring::Wins => Merit::Wins(Wins { count: wins, attempts, boards }),
                    Scoring::Points | Scoring::Daily => Merit::Points(score),
                    Scoring::Guesses => Merit::Guesses(score),
                };
                Ok(Placing {
                    rank,
                    player: Column::from_raw(player)?,
                    name: Column::from_raw(name)?,
                    is_out: out != 0,
                    merit,
                })
            };
        aside(move || lines.into_iter().map(placing).collect()).await?
    }

    /// Says whether the player is out of a frozen list, if they are on it.
    pub async fn is_out_of_list(
        &mut self,
        event: EventId,
        player: PlayerId,
    ) -> Result<Option<bool>> {
        self.first(sql!(
            "SELECT out FROM placings WHERE player = ?2 AND +event = ?1",
            event,
            player
        ))
        .await
    }
}

impl Tx {
    pub async fn set_out_of_list(
        &mut self,
        event: EventId,
        player: PlayerId,
        is_out: bool,
    ) -> Result<()> {
        self.run(sql!(
            "UPDATE placings SET out = ?3 WHERE player = ?2 AND +event = ?1",
            event,
            player,
            is_out
        ))
        .await
    }
    /// Someone who was erased since `placings` were worked out is stored with no id.
    pub async fn freeze_list(&mut self, event: &Event, placings: &[Placing]) -> Result<()> {
        let line = |Placing { rank, player, merit, is_out, .. }: &Placing| {
            let (won, score) = match *merit {
                Merit::Wins(won) => (won, 0),
                Merit::Points(score) | Merit::Guesses(score) => (Wins::default(), score),
                Merit::Rating { .. } | Merit::Streak(_) => Default::default(),
            };
            serde_json::json!([
                rank,
                player.to_raw(),
                won.count,
                won.attempts,
                won.boards,
                score,
                is_out
            ])
        };
        let lines = serde_json::Value::from_iter(placings.iter().map(line)).to_string();
        let insert = "INSERT INTO placings
            SELECT ?1, key, ?2, value ->> 0, (SELECT player FROM members WHERE server = ?2 AND player = value ->> 1),
                   value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6
            FROM json_each(?3)";
        let id = event.id();
        self.run(sql!("DELETE FROM placings WHERE event = ?1", id)).await?;
        self.run(sql!(insert, id, event.place().realm, lines)).await?;
        let EventId::Contest(id) = id else { return Ok(()) };
        self.run(sql!("UPDATE contests SET frozen = 1 WHERE id = ?1", id)).await?;
        self.run(sql!("DELETE FROM disqualified WHERE contest = ?1 AND player < 0", id)).await
    }
}
