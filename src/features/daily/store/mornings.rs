//! The morning post, and the results that it tells.

use sqlx::sqlite::SqliteRow;

use crate::{
    features::{
        daily::{
            morning_plan::Morning,
            results::{Finishers, MOST_NAMED, Recap},
        },
        prelude::*,
        results::points::FEWEST_THAT_COUNT,
    },
    store::column::{Columns, FromRow},
};

impl FromRow for Morning {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            channel: row.take("channel")?,
            language: row.take("language")?,
            hour: row.take("hour")?,
            ping: row.take("ping")?,
            crown: row.take("crown")?,
            first_day: row.take("first_day")?,
            last_day: row.take("last_day")?,
            is_from_setup: row.take("from_setup")?,
        })
    }
}

impl Reader {
    pub async fn morning(&mut self, realm: Realm) -> Result<Option<Morning>> {
        self.first(sql!("SELECT * FROM mornings WHERE server = ?1", realm)).await
    }

    pub async fn has_tries_since(&mut self, realm: Realm, day: Date) -> Result<bool> {
        self.one(sql!(
            "SELECT EXISTS (SELECT 1 FROM daily_tries WHERE server = ?1 AND day >= ?2)",
            realm,
            day
        ))
        .await
    }

    /// Lists the day's finishers. Those with the fewest guesses come first, and those who failed
    /// come last.
    pub async fn recap(&mut self, realm: Realm, day: Date) -> Result<Recap> {
        let query = "SELECT * FROM (
                SELECT player, name, max(guesses, ?3) AS counted,
                       count(*) OVER (PARTITION BY max(guesses, ?3)) AS count,
                       row_number() OVER (PARTITION BY max(guesses, ?3) ORDER BY streak DESC, game) AS nth
                FROM daily_tries JOIN members USING (server, player)
                WHERE server = ?1 AND day = ?2 AND streak IS NOT NULL AND NOT gone)
            WHERE nth <= ?4 ORDER BY counted NULLS LAST, nth";
        let mut groups: Vec<Finishers> = vec![];
        for row in self.rows(sql!(query, realm, day, FEWEST_THAT_COUNT, MOST_NAMED)).await? {
            let (guesses, member) =
                (row.take("counted")?, Member { id: row.take("player")?, name: row.take("name")? });
            match groups.last_mut().filter(|group| group.guesses == guesses) {
                Some(group) => group.named.push(member),
                None => groups.push(Finishers {
                    guesses,
                    count: row.take("count")?,
                    named: vec![member],
                }),
            }
        }
        Ok(Recap { day, finishers: groups })
    }
}

impl Tx {
    pub async fn save_morning(&mut self, realm: Realm, morning: Option<Morning>) -> Result<()> {
        let Some(Morning {
            channel,
            language,
            hour,
            ping,
            crown,
            first_day,
            last_day,
            is_from_setup,
        }) = morning
        else {
            return self.run(sql!("DELETE FROM mornings WHERE server = ?1", realm)).await;
        };
        let replace = "REPLACE INTO mornings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.run(sql!(
            replace,
            realm,
            channel,
            language,
            hour,
            ping,
            crown,
            first_day,
            last_day,
            is_from_setup
        ))
        .await
    }
}
