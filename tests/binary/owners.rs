//! What root leaves behind for a bot that runs as another user. Only root can set that up, so for
//! anyone else these tests end at once.

use std::{
    fs,
    io::Write,
    os::unix::fs::{MetadataExt, chown},
};

use crate::fake::Bot;

const SERVICE: u32 = 61_234;

#[tokio::test]
async fn a_copy_that_root_put_in_place_is_named_and_a_restore_hands_it_over() {
    if !rustix::process::geteuid().is_root() {
        // The test harness would swallow an `eprintln!`.
        return writeln!(std::io::stderr(), "skipped: the test of owners needs root").unwrap();
    }
    let mut bot = Bot::new().await;
    bot.run(&["play", "--database", "copy.db"]).await;
    let home = bot.home.path().to_owned();
    fs::copy(home.join("copy.db"), bot.database()).unwrap();
    chown(&home, Some(SERVICE), Some(SERVICE)).unwrap();

    // The service's user may not be able to reach the build folder.
    fs::copy(env!("CARGO_BIN_EXE_cowbull"), home.join("cowbull")).unwrap();
    let mut service = tokio::process::Command::new(home.join("cowbull"));
    service.uid(SERVICE).gid(SERVICE).current_dir(&home).args(["play", "--database", "cowbull.db"]);
    let refusal = String::from_utf8(service.output().await.unwrap().stderr).unwrap();
    let (code, report) = bot.run(&["doctor"]).await;
    for said in [refusal, report] {
        assert!(said.contains("belongs to root, but its folder belongs to user 61234"), "{said}");
    }
    assert_eq!(code, 1);

    assert_eq!(bot.run(&["restore", "copy.db"]).await.0, 0);
    assert_eq!(bot.database().metadata().unwrap().uid(), SERVICE);
    assert!(service.output().await.unwrap().status.success());
    bot.lose_database();
    assert_eq!(bot.run(&["init"]).await.0, 0);
    assert_eq!(bot.database().metadata().unwrap().uid(), SERVICE);
    bot.start().await;
}
