//! A server with a long past, for the benchmarks.

use std::path::Path;

use cowbull::internals::{DatabaseFile, Store, migrator};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

/// The regular player has played every twentieth game.
pub const REGULAR: u64 = 1_100_000_000_000_000_000;

/// Server 1 gets 10,000 players, and `games` ranked wins spread evenly over the last 365 days, each
/// with its board and its 3 to 8 guesses, and a contest in its 90th day, in the channel that has half of them.
/// It is written as 0.1.0 would have, and then upgraded.
pub async fn write(path: &Path, games: u32, now: jiff::Timestamp) {
    let options = SqliteConnectOptions::new().filename(path).pragma("cache_size", "-500000");
    let mut connection = options.clone().create_if_missing(true).connect().await.unwrap();
    migrator().run_to(3, &mut connection).await.unwrap();
    let fill = sqlx::query(
        "BEGIN;
         CREATE TEMP TABLE past AS
         WITH RECURSIVE numbers(n) AS (SELECT 1 WHERE ?1 > 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)
         SELECT n, ?3 + iif(n % 20 = 0, 0, n * n % 1000003 % 10000 * 4194304) AS player, iif(n % 2, 1, 1 + n % 200) AS channel,
                3 + n * n % 9973 % 6 AS attempts, ?2 - (?1 - n) * (31536000000 / ?1) AS at FROM numbers;
         INSERT INTO members (server, player, name) SELECT DISTINCT 1, player, 'player ' || player FROM past;
         INSERT INTO games (id, server, channel, mode, rounds, preset, digits, repeats, attempts, minutes,
                            state, started_at, deadline, ended_at, hinted)
         SELECT n, 1, channel, 'together', 1, 'cowbull', 4, 0, 10, 60, 'played-out', at, at, at, 0 FROM past;
         INSERT INTO seats (game, seat, player) SELECT n, 0, player FROM past;
         INSERT INTO boards SELECT n, 0, NULL, '9871' FROM past;
         INSERT INTO guesses SELECT n, 0, value, 0, iif(value + 1 = attempts, '9871', (value + 1) || '09' || (1 + (value + 1) % 8)), at
         FROM past CROSS JOIN json_each('[0,1,2,3,4,5,6,7]') WHERE value < attempts;
         INSERT INTO results (game, player, server, channel, mode, ended_at, outcome, ranked, attempts,
                              boards, solves, guessers, skill)
         SELECT n, player, 1, channel, 'together', at, 'won', 1, attempts, 1, json_array(attempts), 1, 90 FROM past;
         INSERT INTO totals SELECT 1, player, 'together', count(*), sum(attempts), count(*) FROM past GROUP BY player;
         INSERT INTO contests (server, channel, language, name, places, players, started_at, ends_at)
         VALUES (1, 1, 'en', 'Season', 3, 1, ?2 - 7776000000, ?2 + 86400000);
         COMMIT",
    );
    let fill = fill.bind(games).bind(now.as_millisecond()).bind(REGULAR.cast_signed());
    fill.execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();

    let began = std::time::Instant::now();
    Store::open(&DatabaseFile::at(path)).await.unwrap().close().await;
    println!("checked, copied and upgraded {games} games in {:.1?}", began.elapsed());

    // Points are filled in as if every game had paid and everyone had scored this month.
    let mut connection = options.connect().await.unwrap();
    let pay = "INSERT INTO awards SELECT game, player, server, channel, rules, ended_at, 30, 2, 0, 1, 0, 30 FROM results;
    INSERT INTO point_totals SELECT server, player, rules, sum(points), count(*), date(?1, 'start of month'), 0, ?1, 0, ?1
    FROM awards GROUP BY player";
    sqlx::query(pay).bind(now.strftime("%F").to_string()).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}
