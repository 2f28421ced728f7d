//! The real binary's memory with thousands of full challenges in play. Run with
//! `cargo bench --bench challenges`. Memory is read from Linux's `/proc`.

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/binary/fake/mod.rs"]
mod fake;

use fake::Bot;
use serde_json::json;

const CHALLENGES: u64 = 8000;
const PLAYERS: usize = 250;
const GUESSES: [&str; 3] = ["1234", "1235", "1236"];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut bot = Bot::new().await;
    bot.variables.push(("BACKUP_KEEP", "0".into()));
    bot.start().await;
    let players = Vec::from_iter((0..PLAYERS).map(|_| bot.discord.person("ana", 10)));
    let card = players[0].slash("cowbull start", json!({"mode": "challenge"})).await;
    for player in &players {
        player.press(&card, "Play").await;
        bot.rig("9876").await;
        for guess in GUESSES {
            player.guess(guess).await.says(guess);
        }
    }
    bot.kill().await;
    for (table, id) in [("games", "id"), ("seats", "game"), ("boards", "game"), ("guesses", "game")]
    {
        copy_first_game(&bot, table, id).await;
    }

    bot.start().await;
    for (game, player) in (1..=CHALLENGES).zip(players.iter().cycle()) {
        let mut form = player.interaction(5, json!({"custom_id": format!("guess:{game}")}));
        let field = json!({"type": 4, "custom_id": "code", "value": "1237"});
        form["data"]["components"] = json!([{"type": 18, "component": field}]);
        bot.discord.deliver(&form).await.says("1237");
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.pid())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
    println!("after a guess in each of {CHALLENGES} challenges of {PLAYERS}, the peak is {peak}");
}

async fn copy_first_game(bot: &Bot, table: &str, id: &str) {
    let columns = bot
        .sql(&format!("SELECT name FROM pragma_table_info('{table}') WHERE name <> '{id}'"))
        .await
        .join(", ");
    bot.sql(&format!(
        "WITH RECURSIVE copies(copy) AS (SELECT 2 UNION ALL SELECT copy + 1 FROM copies WHERE copy < {CHALLENGES})
         INSERT INTO {table} ({id}, {columns}) SELECT copy, {columns} FROM copies CROSS JOIN {table} WHERE {id} = 1"
    ))
    .await;
}
