//! Backups and restores, by hand and on a schedule, with kills at any instant.

use std::{fs, path::PathBuf, process::Stdio, time::Duration};

use serde_json::json;

use crate::fake::Bot;

fn files_with(bot: &Bot, folder: &str, part: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(bot.home.path().join(folder)).into_iter().flatten().flatten();
    files.filter(|it| it.file_name().to_string_lossy().contains(part)).map(|it| it.path()).collect()
}

async fn until_partial(bot: &Bot, folder: &str) {
    let appeared = async {
        while files_with(bot, folder, ".partial").is_empty() {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    };
    tokio::time::timeout(crate::fake::PATIENCE, appeared).await.expect("no copy was begun");
}

/// Makes the database big enough for a kill to land in the middle of a copy.
async fn fatten(bot: &Bot) {
    bot.sql("CREATE TABLE ballast AS SELECT randomblob(30000000)").await;
}

#[tokio::test]
async fn a_backup_of_a_running_bot_is_restored_once_it_has_stopped_and_the_old_file_is_kept() {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    ana.guess("1234").await;
    assert_eq!(bot.run(&["backup", "copy.db"]).await.0, 0);
    ana.guess("1235").await.says("2 used");
    for taken in ["copy.db", "cowbull.db"] {
        let (code, said) = bot.run(&["backup", taken]).await;
        assert!(code == 2 && said.contains("already there"), "{said}");
    }
    assert!(bot.run(&["restore", "copy.db"]).await.1.contains("in use"));
    bot.kill().await;

    fs::write(
        bot.home.path().join("torn.db"),
        &fs::read(bot.home.path().join("copy.db")).unwrap()[..20_000],
    )
    .unwrap();
    for (bad, cause) in [("torn.db", "is damaged"), ("none.db", "does not exist")] {
        let (code, said) = bot.run(&["restore", bad]).await;
        assert!(code == 2 && said.contains(bad) && said.contains(cause), "{said}");
        assert!(said.contains("cannot be used") && !said.contains("use cowbull restore"), "{said}");
    }
    assert_eq!(bot.run(&["restore", "copy.db"]).await.0, 0);
    bot.start().await;
    ana.guess("9876").await.says("in 2 guesses");
    bot.kill().await;

    let [kept] = &files_with(&bot, ".", "replaced")[..] else { panic!("one file is kept") };
    bot.variables.push(("DATABASE_URL", kept.to_str().unwrap().into()));
    bot.start().await;
    ana.guess("9876").await.says("in 3 guesses");
}

#[tokio::test]
async fn a_damaged_database_is_replaced_and_another_programs_is_not() {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    bot.run(&["backup", "copy.db"]).await;
    bot.kill().await;
    bot.sql("PRAGMA application_id = 7").await;
    assert!(bot.run(&["restore", "copy.db"]).await.1.contains("another program"));
    fs::write(bot.database(), "what a failing disk left of it").unwrap();
    assert_eq!(bot.run(&["restore", "copy.db"]).await.0, 0);
    bot.start().await;
    ana.guess("9876").await.says("wins");
}

#[tokio::test]
async fn a_restore_that_is_killed_leaves_the_old_database_or_the_new() {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    fatten(&bot).await;
    bot.run(&["backup", "copy.db"]).await;
    for (wait, guess) in
        [(0, "1234"), (40, "1235"), (80, "1236"), (120, "1237"), (200, "1238"), (400, "1239")]
    {
        let used = bot.sql("SELECT code FROM guesses").await.len() + 1;
        // When the restore begins, this guess is stored only in the log.
        ana.guess(guess).await.says(&format!("{used} used"));
        bot.kill().await;
        let mut restore =
            bot.command().args(["restore", "copy.db"]).stdout(Stdio::null()).spawn().unwrap();
        until_partial(&bot, ".").await;
        tokio::time::sleep(Duration::from_millis(wait)).await;
        restore.kill().await.unwrap();

        bot.start().await;
        let (left, kept) =
            (bot.sql("SELECT code FROM guesses").await.len(), files_with(&bot, ".", "replaced"));
        assert!(left == used || left == 0 && !kept.is_empty(), "{left} of {used} guesses are left");
        kept.iter()
            .chain(&files_with(&bot, ".", ".partial"))
            .for_each(|it| drop(fs::remove_file(it)));
    }
}

#[tokio::test]
async fn a_scheduled_backup_that_is_killed_costs_no_older_one_and_is_made_again() {
    let (mut bot, _) = Bot::connected().await.at_a_game().await;
    fatten(&bot).await;
    bot.kill().await;
    fs::create_dir(bot.home.path().join("copies")).unwrap();
    let old = "copies/cowbull-2020-01-01T000000Z.db";
    bot.run(&["backup", old]).await;

    bot.variables.extend([("BACKUP_FOLDER", "copies".into()), ("BACKUP_KEEP", "1".into())]);
    bot.spawn();
    until_partial(&bot, "copies").await;
    bot.kill().await;
    assert!(files_with(&bot, "copies", ".db").iter().any(|it| it.extension().unwrap() == "db"));

    bot.start().await;
    bot.until_logged("backed the database up to copies").await;
    bot.kill().await;
    let [newest] = &files_with(&bot, "copies", "")[..] else { panic!("one backup is kept") };
    assert!(!newest.ends_with(old) && bot.run(&["restore", newest.to_str().unwrap()]).await.0 == 0);
}

#[tokio::test]
async fn a_backup_clears_what_a_killed_one_of_the_same_name_left() {
    let (bot, _) = Bot::connected().await.at_a_game().await;
    fatten(&bot).await;
    let mut killed = bot.command().args(["backup", "copy.db"]).spawn().unwrap();
    until_partial(&bot, ".").await;
    killed.kill().await.unwrap();
    fs::write(bot.home.path().join("other.db.x123456.partial"), "").unwrap();

    assert_eq!(bot.run(&["backup", "copy.db"]).await.0, 0);
    let [left] = &files_with(&bot, ".", ".partial")[..] else { panic!("one file is left") };
    assert!(left.ends_with("other.db.x123456.partial"));
}

#[tokio::test]
async fn a_start_waits_for_a_backup_that_is_reading_a_freshly_placed_copy() {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    bot.run(&["backup", "copy.db"]).await;
    bot.kill().await;
    bot.sql("PRAGMA journal_mode = DELETE").await;
    let mut reader = bot.connect().await;
    sqlx::Executor::execute(&mut reader, "BEGIN; SELECT count(*) FROM games").await.unwrap();

    bot.spawn();
    bot.until_logged("waiting for the database").await;
    sqlx::Connection::close(reader).await.unwrap();
    bot.discord.until(|state| (state.gateway.identifies.len() == 2).then_some(())).await;
    ana.guess("9876").await.says("wins");
}

#[tokio::test]
async fn what_fell_due_since_the_copy_is_listed_and_announced_only_on_request_or_after_a_move() {
    let cases = [(&[][..], false), (&["--announce"], false), (&[], true)];
    let cases = cases.map(|(flags, is_move)| async move {
        let mut bot = Bot::connected().await;
        bot.discord.state().bot_permissions = 1 << 28;
        let (manager, ana) =
            (bot.discord.person("mod", 10).managing(), bot.discord.person("ana", 10));
        let contest = json!({"name": "Prize", "players": 1, "role": {"role": 51}});
        manager.slash("contest start", contest).await;
        manager.slash("tournament create", json!({"name": "Cup", "when": "in 10m"})).await;
        ana.start().await;
        bot.rig("9876").await;
        ana.guess("9876").await;
        bot.kill().await;
        let now = jiff::Timestamp::now().as_millisecond();
        for due in ["contests SET ends_at", "jobs SET due_at", "tournaments SET due_at"] {
            bot.sql(&format!("UPDATE {due} = {now}")).await;
        }
        bot.run(&["backup", "copy.db"]).await;

        if is_move {
            bot.lose_database();
        }
        let (_, said) = bot.run(&[&["restore", "copy.db"], flags].concat()).await;
        let undone = if is_move { "counts as a move" } else { "undoes all later games (0)" };
        for told in ["the contest \"Prize\"", "the tournament \"Cup\"", undone] {
            assert!(said.contains(told), "{said}");
        }
        bot.start().await;
        bot.until_stored(
            "SELECT name FROM contests WHERE frozen AND NOT EXISTS (SELECT 1 FROM outbox)",
        )
        .await;
        ana.slash("contest winners", json!({})).await.says("ana");
        let calls = ["POST channels", "PUT guilds"].map(|route| bot.discord.calls_to(route).len());
        assert_eq!(calls.map(|count| count > 0), [is_move || !flags.is_empty(); 2], "{flags:?}");
    });
    futures_util::future::join_all(cases).await;
}

#[tokio::test]
async fn backups_are_made_with_no_settings_and_turning_them_off_deletes_none() {
    let mut bot = Bot::connected().await;
    bot.until_logged("backed the database up to backups").await;
    bot.kill().await;

    bot.variables.push(("BACKUP_KEEP", "0".into()));
    bot.discord.state().clock_ahead = jiff::SignedDuration::from_hours(48);
    bot.start().await;
    bot.until_logged("BACKUP_KEEP is 0").await;
    assert!(bot.run(&["doctor"]).await.1.contains("warn  backups   no backups are made"));
    assert_eq!(files_with(&bot, "backups", "cowbull-").len(), 1);
}

#[tokio::test]
async fn the_owner_is_told_once_that_backups_fail_however_often_they_do() {
    let mut bot = Bot::new().await;
    fs::write(bot.home.path().join("backups"), "a file in the folder's place").unwrap();
    bot.start().await;
    bot.discord.until_sent("POST channels/66", "could not back up").await;
    bot.kill().await;

    bot.start().await;
    for failures in 2..=4 {
        bot.discord
            .until(|_| (bot.log().matches("no backup was made").count() >= failures).then_some(()))
            .await;
        bot.discord.state().clock_ahead += jiff::SignedDuration::from_hours(1);
        bot.discord.person("ana", 10).slash("cowbull help", json!({})).await;
    }
    assert_eq!(bot.discord.calls_to("POST channels/66").len(), 1);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_backup_that_would_fill_the_disk_is_not_begun() {
    let bot = Bot::new().await;
    bot.run(&["play", "--database", "cowbull.db"]).await;
    // The added length is a hole, which takes no room and which SQLite ignores.
    let free = fs4::available_space(bot.home.path()).unwrap();
    let file = fs::File::options().write(true).open(bot.database()).unwrap();
    file.set_len(free.min(1 << 43)).unwrap();
    let (code, said) = bot.run(&["backup", "copy.db"]).await;
    assert!(code == 2 && said.contains("MB free, and the copy needs"), "{said}");
    assert!(files_with(&bot, ".", "copy").is_empty());
}

#[tokio::test]
async fn an_old_button_reaches_no_new_game_after_a_restore_or_a_new_beginning() {
    let mut bot = Bot::connected().await;
    let ana = bot.discord.person("ana", 10);
    bot.run(&["backup", "copy.db"]).await;
    let mut boards = vec![ana.start().await];
    for task in [&["restore", "copy.db"][..], &["restore", "copy.db"], &["init"]] {
        bot.kill().await;
        bot.lose_database();
        let (code, said) = bot.run(task).await;
        assert!(code == 0 && !said.contains("a move"), "the copy is of a running bot: {said}");
        bot.start().await;
        let new = ana.start().await;
        for old in &boards {
            assert!(ana.press(old, "Guess").await.says("game").is_private());
        }
        boards.push(new);
    }
}

#[tokio::test]
async fn a_role_given_after_the_copy_is_taken_back_when_it_next_moves() {
    let mut bot = Bot::connected().await;
    bot.discord.state().bot_permissions = 1 << 28;
    bot.run(&["backup", "copy.db"]).await;
    let manager = bot.discord.person("mod", 10).managing();
    let [ana, ben] = ["ana", "ben"].map(|name| bot.discord.person(name, 10));
    for winner in [&ana, &ben] {
        manager
            .slash("contest start", json!({"name": "Prize", "players": 1, "role": {"role": 51}}))
            .await;
        winner.start().await;
        bot.rig("9876").await;
        winner.guess("9876").await;
        manager.slash("contest stop", json!({})).await;
        bot.until_stored(&format!(
            "SELECT 'given' FROM role_holders WHERE is_ours AND player = {}",
            winner.id
        ))
        .await;
        if winner.id == ana.id {
            bot.kill().await;
            bot.run(&["restore", "copy.db"]).await;
            bot.start().await;
        }
    }
    let taken = format!("DELETE guilds/1/members/{}/roles/51", ana.id);
    bot.discord.until(|state| state.calls.iter().find(|it| it.0 == taken).map(drop)).await;
}
