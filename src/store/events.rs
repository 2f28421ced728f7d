//! Contests, the wins that count for them, and their frozen lists.

use std::collections::HashSet;

use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;

use super::{
    Origin, Reader, Result, Tx, aside,
    column::{Column, Columns, FromRow},
    privacy::fingerprint,
};
use crate::{
    community::{
        Place, Realm,
        contest::{Contest, Placing, Terms},
        ranking::{Counted, Tally},
    },
    rules::ids::{ContestId, PlayerId},
};

impl FromRow for Contest {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: row.take("id")?,
            place: Place { realm: row.take("server")?, channel: row.take("channel")? },
            language: row.take("language")?,
            organiser: row.take("organiser_name")?,
            terms: Terms {
                name: row.take("name")?,
                prize: row.take("prize")?,
                places: row.take("places")?,
                quorum: row.take("players")?,
                daily_cap: row.take("daily_cap")?,
                rules: row.take("rules")?,
            },
            ends_at: row.take("ends_at")?,
            frozen: row.take("frozen")?,
        })
    }
}

impl Reader {
    pub async fn contest(&mut self, id: ContestId) -> Result<Option<Contest>> {
        self.first(sql!("SELECT * FROM named_contests WHERE id = ?1", id)).await
    }

    /// Newest first, so a running one leads.
    pub async fn contests(&mut self, realm: Realm) -> Result<Vec<Contest>> {
        self.all(sql!("SELECT * FROM named_contests WHERE server = ?1 ORDER BY id DESC", realm))
            .await
    }

    pub async fn can_announce_contest(&mut self, id: ContestId) -> Result<bool> {
        Ok(self.first(sql!("SELECT bot_is_there FROM contests WHERE id = ?1", id)).await?
            == Some(true))
    }

    /// The wins that meet the contest's terms but for its daily cap, oldest first.
    pub async fn contest_wins(
        &mut self,
        id: ContestId,
        counted: Counted,
    ) -> Result<Vec<(PlayerId, Timestamp, Tally)>> {
        let [first, second, third] = counted.averaged();
        let query = sql!( "SELECT json_group_array(json_array(player, ended_at, attempts * (results.rules IN (?2, ?3, ?4)),
                 boards * (results.rules IN (?2, ?3, ?4))) ORDER BY ended_at)
             FROM contests CROSS JOIN results INDEXED BY ranked_wins USING (server, channel)
             WHERE id = ?1 AND ended_at BETWEEN started_at AND ends_at
               AND ranked = 1 AND outcome = 'won' AND guessers >= players
               AND coalesce(contests.rules = results.rules, true)
               AND NOT EXISTS (SELECT 1 FROM resets WHERE server = contests.server
                                 AND player IN (0, results.player) AND era > results.era)", id, first, second, third,
        );
        let mut wins: Vec<(i64, i64, u32, u32)> = self.many(query).await?;
        let barred = sql!(
            "SELECT player FROM disqualified WHERE contest = ?1 UNION SELECT player FROM being_erased",
            id
        );
        let barred: HashSet<i64> = self.all(barred).await?.into_iter().collect();
        let any_erased = barred.iter().any(|&it| it < 0);
        let counted = aside(move || {
            wins.retain(|&(player, ..)| {
                let as_erased = || fingerprint(PlayerId(player.cast_unsigned()), id);
                !(barred.contains(&player) || any_erased && barred.contains(&as_erased()))
            });
            let win = |(player, at, attempts, boards)| {
                let tally = Tally { wins: 1, attempts, boards };
                Ok((PlayerId::from_raw(player)?, Timestamp::from_raw(at)?, tally))
            };
            wins.into_iter().map(win).collect()
        });
        counted.await?
    }

    pub async fn frozen_placings(&mut self, contest: &Contest) -> Result<Vec<Placing>> {
        type Line = (usize, Option<i64>, Option<String>, u32, u32, u32);
        let query = "SELECT json_group_array(
                       json_array(rank, placings.player, name, wins, attempts, boards) ORDER BY line)
                     FROM placings LEFT JOIN members ON server = ?2 AND members.player = placings.player
                     WHERE contest = ?1";
        let lines: Vec<Line> = self.many(sql!(query, contest.id, contest.place.realm)).await?;
        let placing = |(rank, player, name, wins, attempts, boards): Line| {
            let (player, name) = (Column::from_raw(player)?, Column::from_raw(name)?);
            Ok(Placing { rank, player, name, tally: Tally { wins, attempts, boards } })
        };
        aside(move || lines.into_iter().map(placing).collect()).await?
    }
}

impl Tx {
    pub async fn create_contest(
        &mut self,
        place: Place,
        origin: Origin,
        organiser: PlayerId,
        terms: &Terms,
        time: std::ops::Range<Timestamp>,
    ) -> Result<ContestId> {
        self.one(sql!(
            "INSERT INTO contests (server, channel, language, organiser, name, prize, places, players,
                                   daily_cap, started_at, ends_at, bot_is_there, rules)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13) RETURNING id",
            place.realm,
            place.channel,
            origin.language,
            organiser,
            terms.name,
            terms.prize,
            terms.places,
            terms.quorum,
            terms.daily_cap,
            time.start,
            time.end,
            origin.bot_is_there, terms.rules,
        ))
        .await
    }

    pub async fn disqualify(&mut self, contest: ContestId, player: PlayerId) -> Result<()> {
        let insert = "INSERT INTO disqualified VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.run(sql!(insert, contest, player)).await
    }

    /// Keeps the player out of running contests once their id is erased.
    pub(super) async fn fingerprint_disqualifications(&mut self, player: PlayerId) -> Result<()> {
        let running = "SELECT id FROM disqualified JOIN contests ON id = contest WHERE player = ?1 AND NOT frozen";
        for contest in self.all::<ContestId>(sql!(running, player)).await? {
            let insert = "INSERT INTO disqualified VALUES (?1, ?2) ON CONFLICT DO NOTHING";
            self.run(sql!(insert, contest, fingerprint(player, contest))).await?;
        }
        Ok(())
    }

    pub async fn cut_contest_short(&mut self, id: ContestId, now: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE contests SET ends_at = min(ends_at, ?2) WHERE id = ?1", id, now))
            .await
    }

    /// Someone who was erased since `placings` were worked out is stored with no id.
    pub async fn freeze_contest(&mut self, contest: &Contest, placings: &[Placing]) -> Result<()> {
        let line = |Placing { rank, player, tally, .. }: &Placing| {
            serde_json::json!([rank, player.to_raw(), tally.wins, tally.attempts, tally.boards])
        };
        let lines = serde_json::Value::from_iter(placings.iter().map(line)).to_string();
        let insert = "INSERT INTO placings
                      SELECT ?1, key, value ->> 0,
                             (SELECT player FROM members WHERE server = ?2 AND player = value ->> 1),
                             value ->> 2, value ->> 3, value ->> 4
                      FROM json_each(?3)";
        let id = contest.id;
        self.run(sql!(insert, id, contest.place.realm, lines)).await?;
        self.run(sql!("UPDATE contests SET frozen = 1 WHERE id = ?1", id)).await?;
        self.run(sql!("DELETE FROM disqualified WHERE contest = ?1 AND player < 0", id)).await
    }
}
