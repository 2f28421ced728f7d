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
        assert!(code == 2 && said.contains(cause) && said.lines().count() == 1, "{said}");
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
