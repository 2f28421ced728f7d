use std::fs;

use crate::fake::{Bot, TOKEN};

#[tokio::test]
async fn with_no_token_it_explains_how_to_get_one() {
    let mut bot = Bot::new().await;
    bot.variables.push(("DISCORD_TOKEN", String::new()));
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/.env.example"), bot.home.path().join(".env"))
        .unwrap();
    let (code, said) = bot.run(&[]).await;
    assert!(code == 2 && said.contains("Reset Token") && said.contains("cowbull play"), "{said}");
    assert!(!bot.database().exists());
}

#[tokio::test]
async fn each_bad_setting_gets_one_line_that_names_it() {
    for (variable, value, cause) in [
        ("DISCORD_TOKEN", "wrong.value", "does not accept DISCORD_TOKEN"),
        ("DISCORD_TOKEN", "wrong.value and more", "DISCORD_TOKEN in the environment holds a space"),
        ("DATABASE_URL", "postgres://wrong.value/db", "must be an SQLite file"),
        (
            "DATABASE_URL",
            "sqlite://file/cowbull.db",
            "database at file/cowbull.db cannot be opened",
        ),
        ("DISCORD_API_PROXY", "wrong.value", "must be a URL"),
        ("RUST_LOG", "cowbull=wrong.value", "must be a level"),
    ] {
        let mut bot = Bot::new().await;
        fs::write(bot.home.path().join("file"), "").unwrap();
        bot.variables.push((variable, value.into()));
        let (code, said) = bot.run(&[]).await;
        let errors = Vec::from_iter(said.lines().filter(|line| !line.starts_with("20")));
        assert!(code == 2 && errors.len() == 1 && errors[0].contains(cause), "{said}");
        assert!(!said.contains("wrong.value"), "{said}");
    }
}

#[tokio::test]
async fn it_runs_from_an_env_file_that_powershell_wrote() {
    let mut bot = Bot::new().await;
    bot.variables.push(("DISCORD_TOKEN", String::new()));
    let text =
        format!("\u{feff}DISCORD_TOKEN = Bot {TOKEN}\r\nDATABASE_URL=sqlite://new/games.db\r\n");
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(bot.home.path().join(".env"), bytes).unwrap();
    bot.start().await;
    assert!(bot.home.path().join("new/games.db").exists());
}

#[tokio::test]
async fn a_file_url_is_checked_under_the_name_that_is_opened() {
    let mut bot = Bot::new().await;
    bot.sql("CREATE TABLE recipes (name TEXT)").await;
    let before = fs::read(bot.database()).unwrap();
    for url in ["file:cowbull.db", "sqlite:file:cowbull.db", "file:cowbull.db?mode=rwc"] {
        bot.variables.push(("DATABASE_URL", url.into()));
        for task in [&[][..], &["play", "--database", url]] {
            assert!(bot.run(task).await.1.contains("another program"), "{url}");
        }
    }
    assert!(fs::read(bot.database()).unwrap() == before);
}

#[cfg(unix)]
#[tokio::test]
async fn quotes_and_the_home_folder_are_understood() {
    use std::os::unix::fs::PermissionsExt;

    for (url, meant) in [
        ("~/a/x.db", "home/a/x.db"),
        ("sqlite://$HOME/x.db", "home/x.db"),
        ("\"data/x.db\"", "data/x.db"),
    ] {
        let mut bot = Bot::new().await;
        let folder = bot.home.path().to_owned();
        bot.variables.extend([
            ("HOME", folder.join("home").to_str().unwrap().into()),
            ("DATABASE_URL", url.into()),
        ]);
        bot.start().await;
        assert_eq!(folder.join(meant).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_under_a_name_that_was_once_misread_is_protected_until_it_is_moved() {
    use std::os::unix::fs::PermissionsExt;

    for url in ["x.db # the games", "\"x.db\"", "~/x.db"] {
        let mut bot = Bot::new().await;
        let folder = bot.home.path().to_owned();
        bot.variables
            .extend([("HOME", folder.to_str().unwrap().into()), ("DATABASE_URL", url.into())]);
        bot.discord.state().commands = serde_json::json!([{"name": "cowbull"}]);
        let (misread, meant) = (folder.join(url), folder.join("x.db"));
        fs::create_dir_all(misread.parent().unwrap()).unwrap();
        fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/databases/0.1.0.db"), &misread)
            .unwrap();
        assert!(bot.refusal(&[]).await.contains("/x.db, but this bot has run before"), "{url}");

        fs::rename(misread, &meant).unwrap();
        fs::set_permissions(&meant, fs::Permissions::from_mode(0o644)).unwrap();
        bot.start().await;
        bot.discord.person("ana", 10).slash("leaderboard", serde_json::json!({})).await.says("Ana");
        assert_eq!(meant.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[tokio::test]
async fn a_log_level_that_does_not_exist_is_named_and_the_log_goes_on() {
    let mut bot = Bot::new().await;
    bot.variables.push(("RUST_LOG", "warning".into()));
    let (code, said) = bot.run(&["doctor"]).await;
    assert!(code == 1 && said.contains("FAIL  settings  RUST_LOG has a word"), "{said}");
    bot.start().await;
    assert!(bot.log().contains("ERROR RUST_LOG has a word"));
}

#[tokio::test]
async fn a_token_in_a_misnamed_file_is_pointed_out() {
    let mut bot = Bot::new().await;
    bot.variables.push(("DISCORD_TOKEN", "\"\"".into()));
    fs::write(bot.home.path().join(".env.txt"), format!("DISCORD_TOKEN={TOKEN}")).unwrap();
    for task in [&[][..], &["doctor"]] {
        assert!(bot.run(task).await.1.contains("There is one in .env.txt"));
    }
}

#[tokio::test]
async fn a_comment_that_docker_or_systemd_passes_on_is_dropped_from_every_variable() {
    let mut bot = Bot::new().await;
    bot.variables.extend([
        ("DISCORD_TOKEN", format!("{TOKEN} # mine")),
        ("DISCORD_API_PROXY", format!("http://{} # local", bot.discord.address)),
        ("DATABASE_URL", "data/x.db # the games".into()),
        ("BACKUP_FOLDER", "\"copies\" # nightly".into()),
        ("BACKUP_HOURS", "6 # often".into()),
        ("METRICS_ADDRESS", " # off".into()),
        ("RUST_LOG", "info # or debug".into()),
    ]);
    bot.start().await;
    bot.until_logged("backed the database up to copies/x-").await;
    assert!(bot.home.path().join("data/x.db").exists() && !bot.log().contains("ERROR"));
}

#[tokio::test]
async fn a_refused_token_is_traced_to_its_file() {
    let mut bot = Bot::new().await;
    bot.variables.push(("DISCORD_TOKEN", String::new()));
    let file = bot.home.path().canonicalize().unwrap().join(".env");
    fs::write(&file, "RUST_LOG=info\nDISCORD_TOKEN=reset.since").unwrap();
    for said in [bot.refusal(&[]).await, bot.run(&["doctor"]).await.1] {
        assert!(said.contains(&format!("DISCORD_TOKEN on line 2 of {}", file.display())), "{said}");
    }
}
