//! An erased person stays erased, whatever the operator does with the files.

use std::fs;

use jiff::SignedDuration;
use serde_json::json;

use crate::fake::{Bot, Person};

const NAMES: &str = "SELECT name FROM members ORDER BY name";

async fn win(bot: &Bot, player: &Person) {
    player.start().await;
    bot.rig("9876").await;
    player.guess("9876").await.says("wins");
}

async fn erase(player: &Person) {
    player.press(&player.slash("cowbull forget", json!({})).await, "Confirm").await;
}

async fn restore(bot: &mut Bot, copy: &str) {
    assert_eq!(bot.run(&["restore", copy]).await.0, 0);
    bot.start().await;
}

#[tokio::test]
async fn a_restore_brings_nobody_back_though_the_database_or_the_list_is_lost() {
    let cases = ["the database", "the list", "the list's place"].map(|lost| async move {
        let mut bot = Bot::new().await;
        bot.variables.push(("BACKUP_KEEP", "0".into()));
        bot.start().await;
        let [ana, ben] = ["ana", "ben"].map(|name| bot.discord.person(name, 10));
        win(&bot, &ana).await;
        win(&bot, &ben).await;
        bot.run(&["backup", "copy.db"]).await;
        erase(&ana).await;
        bot.kill().await;

        let list = bot.home.path().join("backups/cowbull-erased.txt");
        assert!(!fs::read_to_string(&list).unwrap().contains(&ana.id.to_string()));
        match lost {
            "the database" => {}
            "the list" => fs::remove_file(list).unwrap(),
            _ => fs::rename(list, bot.home.path().join("cowbull-erased.txt")).unwrap(),
        }
        if lost != "the list" {
            bot.lose_database();
        }
        restore(&mut bot, "copy.db").await;
        assert_eq!(bot.sql(NAMES).await, ["ben"], "{lost}");
        assert!(!ben.slash("leaderboard", json!({})).await.says("ben").text().contains("ana"));
    });
    futures_util::future::join_all(cases).await;
}

#[tokio::test]
async fn someone_who_came_back_keeps_their_new_games_until_they_are_erased_again() {
    let mut bot = Bot::connected().await;
    let ana = bot.discord.person("ana", 10);
    erase(&ana).await;
    win(&bot, &ana).await;
    bot.run(&["backup", "copy.db"]).await;
    bot.kill().await;
    restore(&mut bot, "copy.db").await;
    assert_eq!(bot.sql(NAMES).await, ["ana"]);

    erase(&ana).await;
    bot.kill().await;
    bot.lose_database();
    restore(&mut bot, "copy.db").await;
    assert!(bot.sql(NAMES).await.is_empty());
    win(&bot, &ana).await;
    bot.kill().await;
    bot.start().await;
    assert_eq!(bot.sql(NAMES).await, ["ana"]);
}

#[tokio::test]
async fn a_hash_leaves_the_list_after_a_year_unless_an_older_backup_needs_it() {
    let mut bot = Bot::new().await;
    bot.variables.push(("BACKUP_KEEP", "1".into()));
    bot.start().await;
    bot.until_logged("backed the database up").await;
    let ana = bot.discord.person("ana", 10);
    bot.discord.state().clock_ahead += SignedDuration::from_secs(5);
    erase(&ana).await;
    for (backups, days, hashes) in [(2, 400, 1), (3, 2, 0)] {
        bot.discord.state().clock_ahead += SignedDuration::from_hours(24 * days);
        ana.slash("cowbull help", json!({})).await;
        let made = || bot.log().matches("backed the database up").count();
        bot.discord.until(|_| (made() == backups).then_some(())).await;
        let list = fs::read_to_string(bot.home.path().join("backups/cowbull-erased.txt")).unwrap();
        assert_eq!(list.lines().skip(1).count(), hashes);
        assert_eq!(bot.sql("SELECT 'one' FROM erasures").await.len(), hashes);
    }
}

#[tokio::test]
async fn the_copies_from_an_upgrade_and_a_restore_go_thirty_days_after_they_are_first_seen() {
    let mut bot = Bot::new().await;
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/databases/0.3.0.db");
    for name in ["cowbull.db", "cowbull.db.replaced-by-me"] {
        fs::copy(released, bot.home.path().join(name)).unwrap();
    }
    bot.run(&["restore", released]).await;
    for (backups, days, copies) in [(1, 100, 3), (2, 129, 3), (3, 131, 1)] {
        bot.discord.state().clock_ahead = SignedDuration::from_hours(24 * days);
        bot.start().await;
        let made = || bot.log().matches("backed the database up").count();
        bot.discord.until(|_| (made() == backups).then_some(())).await;
        bot.kill().await;
        let names = fs::read_dir(bot.home.path()).unwrap().map(|it| it.unwrap().file_name());
        let names = Vec::from_iter(names.map(|name| name.into_string().unwrap()));
        let is_copy = |name: &&String| name.contains("replaced") || name.contains("schema");
        assert_eq!(names.iter().filter(is_copy).count(), copies, "{names:?}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_list_is_written_again_if_it_vanishes_with_the_database() {
    let mut bot = Bot::connected().await;
    bot.until_logged("backed the database up").await;
    let ana = bot.discord.person("ana", 10);
    win(&bot, &ana).await;
    bot.run(&["backup", "copy.db"]).await;
    erase(&ana).await;
    fs::remove_dir_all(bot.home.path().join("backups")).unwrap();
    bot.lose_database();
    assert_eq!(bot.exit_code().await, Some(2));
    restore(&mut bot, "copy.db").await;
    assert!(bot.sql(NAMES).await.is_empty());
}

#[tokio::test]
async fn a_newer_backup_stands_in_for_a_list_that_was_not_copied_with_it() {
    let mut bot = Bot::connected().await;
    let [ana, ben] = ["ana", "ben"].map(|name| bot.discord.person(name, 10));
    let copies = ["usb/cowbull-2020-01-01T000000Z.db", "usb/cowbull-2020-01-02T000000Z.db"];
    fs::create_dir(bot.home.path().join("usb")).unwrap();
    win(&bot, &ana).await;
    win(&bot, &ben).await;
    bot.run(&["backup", copies[0]]).await;
    erase(&ana).await;
    bot.run(&["backup", copies[1]]).await;
    bot.kill().await;
    bot.lose_database();
    fs::remove_dir_all(bot.home.path().join("backups")).unwrap();
    restore(&mut bot, copies[0]).await;
    assert_eq!(bot.sql(NAMES).await, ["ben"]);
}

#[tokio::test]
async fn going_back_to_an_older_release_names_whom_to_erase_again() {
    let bot = Bot::new().await;
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/databases/0.3.0.db"), bot.database())
        .unwrap();
    let people = bot.sql("SELECT DISTINCT '' || player FROM members WHERE player > 0").await;
    assert_eq!(bot.run(&["forget", &people[0]]).await.0, 0);
    let (code, said) = bot.run(&["restore", "cowbull.db.schema-26.backup"]).await;
    let listed = Vec::from_iter(people.iter().filter(|id| said.contains(&format!("\n  {id}\n"))));
    assert_eq!((code, listed), (0, vec![&people[0]]), "{said}");
}
