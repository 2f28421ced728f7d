//! What an operator does: check-ups and monitoring.

use std::fs;

use serde_json::json;

use crate::fake::{Bot, Mishap, TOKEN};

#[tokio::test]
async fn the_doctor_checks_each_part_without_disturbing_a_running_bot() {
    let bot = Bot::connected().await;
    let (code, said) = bot.run(&["doctor"]).await;
    let verdicts: Vec<_> = said.lines().take(4).map(|line| &line[..14]).collect();
    assert_eq!(verdicts, ["ok    settings", "ok    database", "ok    token   ", "ok    gateway "]);
    assert!(code == 0 && said.contains("authorize?client_id=100"), "{said}");
    assert_eq!(bot.discord.state().gateway.identifies.len(), 1);
}

#[tokio::test]
async fn the_doctor_names_every_problem_in_one_run() {
    let mut bot = Bot::new().await;
    bot.variables.push(("DISCORD_TOKEN", "wrong".into()));
    fs::write(bot.database(), "my shopping list, not a database").unwrap();
    let (code, said) = bot.run(&["doctor"]).await;
    assert!(code == 1 && said.contains("FAIL  database") && said.contains("FAIL  token"), "{said}");
}

#[tokio::test]
async fn the_doctor_and_a_backup_work_from_elsewhere_and_leave_the_bots_folder_as_it_was() {
    let mut bot = Bot::new().await;
    let state = tempfile::tempdir().unwrap();
    let database = state.path().join("cowbull.db");
    bot.run(&["play", "--database", database.to_str().unwrap()]).await;
    let contents = || {
        Vec::from_iter(
            fs::read_dir(state.path())
                .unwrap()
                .flatten()
                .map(|it| (it.path(), fs::read(it.path()).unwrap())),
        )
    };
    let before = contents();

    assert!(bot.run(&["backup", "copy.db"]).await.1.contains("--env-file"));
    bot.variables.push(("DISCORD_TOKEN", String::new()));
    fs::write(
        bot.home.path().join("cowbull.env"),
        format!("DISCORD_TOKEN={TOKEN}\nDATABASE_URL={}", database.display()),
    )
    .unwrap();
    for task in [&["doctor"][..], &["backup", "copy.db"]] {
        let (code, said) = bot.run(&[task, &["--env-file", "cowbull.env"]].concat()).await;
        assert!(code == 0 && contents() == before, "{said}");
    }
}

#[tokio::test]
async fn health_and_metrics_are_served_only_when_asked_for() {
    assert!(!Bot::connected().await.log().contains("/metrics"));
    let bot = Bot::monitored().await;

    assert_eq!(bot.until_served("/healthz", "ok").await, 200);
    bot.discord.person("ana", 10).guess("1234").await;
    bot.until_served("/metrics", "cowbull_interactions_total{result=\"refused\"} 1").await;
    bot.sql("DROP TABLE heartbeat").await;
    assert_eq!(bot.until_served("/healthz", "database").await, 503);
}

#[tokio::test]
async fn no_command_panics_on_a_closed_pipe() {
    let bot = Bot::new().await;
    bot.run(&["play", "--database", "cowbull.db"]).await;
    for (task, code) in [
        (&["doctor"][..], 0),
        (&["backup", "copy.db"], 0),
        (&["restore", "copy.db"], 0),
        (&["restore", "none.db"], 2),
        (&["--help"], 0),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = bot.command();
        command.args(task).stdout(closed.try_clone().unwrap()).stderr(closed);
        assert_eq!(command.status().await.unwrap().code(), Some(code), "{task:?}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_log_begins_with_the_version_and_leaves_the_time_to_the_journal() {
    use std::os::unix::fs::MetadataExt;

    let first_line = format!("INFO cowbull {} is starting", env!("CARGO_PKG_VERSION"));
    let mut bot = Bot::new().await;
    bot.variables.push(("DISCORD_TOKEN", "wrong".into()));
    for is_journal in [true, false] {
        let path = bot.home.path().join("log");
        let log = fs::File::create(&path).unwrap();
        let (device, inode) = log.metadata().map(|it| (it.dev(), it.ino())).unwrap();
        let stream = format!("{device}:{}", inode + u64::from(!is_journal));
        bot.command().env("JOURNAL_STREAM", stream).stderr(log).status().await.unwrap();
        let written = fs::read_to_string(path).unwrap();
        let time = written.lines().next().unwrap().strip_suffix(&first_line).expect(&written);
        assert_eq!(time.trim().is_empty(), is_journal, "{written}");
    }
}

#[tokio::test]
async fn the_operator_erases_someone_in_every_server_whether_or_not_the_bot_runs() {
    for is_running in [true, false] {
        let mut bot = Bot::connected().await;
        let ana = bot.discord.person("ana", 10);
        let mut elsewhere = ana.clone();
        (elsewhere.server, elsewhere.channel) = (2, 20);
        bot.duel(&ana).await;
        elsewhere.start().await;
        if !is_running {
            bot.kill().await;
        }

        let id = ana.id.to_string();
        assert!(bot.run(&["forget", "ana"]).await.1.contains("no Discord user id"));
        assert!(bot.run(&["forget", &format!("<@{id}>")]).await.1.contains("Erased"));
        assert_eq!(bot.sql("SELECT name FROM members").await, ["rival"]);
        assert!(bot.home.path().join("backups/cowbull-erased.txt").exists());
        assert!(bot.run(&["forget", &id]).await.1.contains("No name or game"));
        if !is_running {
            bot.start().await;
        }
        bot.discord.until_sent("channels/10", "rival wins the duel").await;
    }
}

#[tokio::test]
async fn the_doctor_tells_of_a_pending_upgrade_and_of_commands_that_are_not_registered() {
    let bot = Bot::new().await;
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/databases/0.2.0.db"), bot.database())
        .unwrap();
    let (code, said) = bot.run(&["doctor"]).await;
    assert!(code == 0 && said.contains("An upgrade is pending"), "{said}");
    assert!(said.contains("warn  commands  not registered"), "{said}");
}

#[tokio::test]
async fn the_doctor_fails_backups_that_could_never_be_made() {
    for (variable, value, cause) in [
        ("BACKUP_FOLDER", "file/copies", "file/copies cannot be written"),
        ("BACKUP_HOURS", "0", "from 1 to 65535"),
        ("BACKUP_KEEP", "-1", "from 0 to 65535"),
    ] {
        let mut bot = Bot::new().await;
        fs::write(bot.home.path().join("file"), "").unwrap();
        bot.variables.push((variable, value.into()));
        let (code, said) = bot.run(&["doctor"]).await;
        assert!(code == 1 && said.contains(cause), "{said}");
    }
}

#[tokio::test]
async fn a_backup_that_only_the_bot_cannot_make_shows_in_the_doctor_and_the_metrics() {
    let mut bot = Bot::new().await;
    bot.variables
        .extend([("BACKUP_FOLDER", "copies".into()), ("METRICS_ADDRESS", "127.0.0.1:0".into())]);
    let obstacle = bot.home.path().join("copies");
    fs::write(&obstacle, "").unwrap();
    bot.start().await;
    bot.until_served("/metrics", "cowbull_backup_failing 1").await;
    bot.until_logged("no backup was made").await;
    fs::remove_file(obstacle).unwrap();
    let (code, said) = bot.run(&["doctor"]).await;
    assert!(code == 1 && said.contains("the bot's last backup failed"), "{said}");

    bot.kill().await;
    bot.start().await;
    bot.until_logged("backed the database up").await;
    bot.until_served("/metrics", "cowbull_last_backup_timestamp_seconds 1").await;
    let (code, said) = bot.run(&["doctor"]).await;
    assert!(code == 0 && said.contains("the last good backup is 0 min old"), "{said}");
    for told in [said, bot.log()] {
        assert!(told.contains("the backups would be lost whenever the temporary folder"), "{told}");
    }
}

#[tokio::test]
async fn the_doctor_tries_a_channel_and_names_each_missing_permission() {
    const SEND: u64 = 1 << 11;
    const EMBED: u64 = 1 << 14;
    const INVITED_WITH: u64 = 274_877_959_168;
    let overwrite = |id: &str, allow: u64, deny: u64| json!({"id": id, "allow": allow.to_string(), "deny": deny.to_string()});
    let muted = overwrite("1", 0, SEND | EMBED);
    for (overwrites, code, told) in [
        (vec![], 0, "ok    channel   a message was posted, edited and deleted in 10"),
        (vec![muted.clone()], 1, "FAIL  channel   10: the bot lacks Send Messages, Embed Links"),
        (vec![overwrite("50", SEND, 0), muted.clone()], 1, "the bot lacks Embed Links"),
        (vec![overwrite("100", SEND | EMBED, 1 << 15), muted], 0, "but the bot lacks Attach Files"),
    ] {
        let bot = Bot::new().await;
        bot.discord.state().bot_permissions = INVITED_WITH;
        bot.discord.state().overwrites = overwrites;
        let (exit_code, said) = bot.run(&["doctor", "--channel", "10"]).await;
        assert!(exit_code == code && said.contains(told), "{said}");
        assert_eq!(
            bot.discord.calls_to("channels/10/messages").len(),
            if code == 0 { 3 } else { 0 }
        );
    }

    for (route, code, told) in
        [("channels/10", 50001, "View Channel"), ("messages/", 50013, "could not edit")]
    {
        let bot = Bot::new().await;
        bot.discord.state().bot_permissions = INVITED_WITH;
        bot.discord.state().mishaps.push((route, Mishap::Refuse(403, code)));
        let (exit_code, said) = bot.run(&["doctor", "--channel", "<#10>"]).await;
        assert!(exit_code == 1 && said.contains(told), "{said}");
    }
}

#[tokio::test]
async fn the_metrics_have_the_version_and_count_the_last_day() {
    let bot = Bot::monitored().await;
    bot.discord.person("old", 9).start().await;
    bot.sql("UPDATE games SET started_at = started_at - 86400001").await;
    bot.duel(&bot.discord.person("ana", 10)).await;
    for line in [
        &format!("build_info{{version=\"{}\"}} 1", env!("CARGO_PKG_VERSION")),
        "servers 1",
        "servers_last_day 1",
        "players_last_day 2",
        "games_last_day 1",
    ] {
        bot.until_served("/metrics", &format!("cowbull_{line}\n")).await;
    }
}

#[tokio::test]
async fn a_misspelt_variable_is_named_unless_the_right_one_is_set() {
    let mut bot = Bot::new().await;
    let lines = "BACKUP_DIR=a\nbackup_kepp=3\nDISCORD_TOKEN2=b\nDISCORD_APP_ID=1";
    fs::write(bot.home.path().join(".env"), lines).unwrap();
    bot.variables.push(("METRIC_ADDRESS", "127.0.0.1:0".into()));
    bot.start().await;
    for said in [bot.log(), bot.run(&["doctor"]).await.1] {
        let meant = said.lines().filter_map(|line| Some(line.split_once("Did you mean ")?.1));
        assert_eq!(Vec::from_iter(meant), ["BACKUP_FOLDER?", "BACKUP_KEEP?", "METRICS_ADDRESS?"]);
    }
}
