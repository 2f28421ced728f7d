//! The host's clock is wrong. The tests move Discord's instead, which comes to the same.

use jiff::SignedDuration;
use serde_json::json;

use crate::fake::Bot;

const DAY: SignedDuration = SignedDuration::from_hours(24);

#[tokio::test]
async fn a_host_that_is_years_ahead_ends_nothing_and_is_reported() {
    let mut bot = Bot::new().await;
    bot.discord.state().clock_ahead = DAY * -1500;
    bot.start().await;
    let manager = bot.discord.person("mod", 10).managing();
    manager.slash("contest start", json!({"name": "Prize"})).await;
    let (mut bot, ana) = bot.at_a_game().await;
    bot.kill().await;
    let an_hour_ago = bot.discord.now().as_millisecond() - 3_600_000;
    bot.sql(&format!("UPDATE heartbeat SET at = {an_hour_ago}")).await;

    bot.start().await;
    bot.until_stored(&format!("SELECT 'ticked' FROM heartbeat WHERE at > {an_hour_ago}")).await;
    ana.guess("9876").await.says("wins");
    let ends = "SELECT date(ends_at / 1000, 'unixepoch') FROM contests WHERE NOT frozen";
    assert_eq!(bot.sql(ends).await, [(bot.discord.now() + DAY).strftime("%F").to_string()]);
    let (code, report) = bot.run(&["doctor"]).await;
    assert!(code == 0 && report.contains("warn  clock     this machine's clock says"), "{report}");
    assert_eq!(bot.log().matches("but Discord's says").count(), 2, "once at each start");
}

#[tokio::test]
async fn a_host_that_is_decades_behind_deals_todays_daily_and_dates_a_removal_truly() {
    let mut bot = Bot::new().await;
    bot.discord.state().clock_ahead = DAY * 20_000;
    bot.start().await;
    let today = bot.discord.now().strftime("%F").to_string();
    bot.discord.person("ana", 10).slash("daily", json!({})).await.says(&today);
    bot.discord.state().gateway.dispatch("GUILD_DELETE", json!({"id": "1"}));
    let removed = "SELECT date(at / 1000, 'unixepoch') FROM departures";
    assert_eq!(bot.until_stored(removed).await, [today]);
}

#[tokio::test]
async fn a_jump_forgives_only_the_days_that_it_skips() {
    let mut bot = Bot::new().await;
    let noon = bot.discord.now().strftime("%FT12:00Z").to_string().parse::<jiff::Timestamp>();
    let to_noon = noon.unwrap().duration_since(bot.discord.now());
    bot.discord.state().clock_ahead = to_noon;
    bot.start().await;
    let ana = bot.discord.person("ana", 10);
    ana.slash("daily", json!({})).await;
    bot.rig("9876").await;
    ana.guess("9876").await.says("9876");

    let skipped = (bot.discord.now() + DAY).strftime("%F").to_string();
    bot.discord.state().clock_ahead = to_noon + DAY * 2;
    ana.slash("daily", json!({})).await;
    assert_eq!(bot.until_stored("SELECT day FROM excused_days").await, [skipped]);
}
