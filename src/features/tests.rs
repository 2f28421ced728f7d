//! What must hold across all features.

use strum::VariantNames;

use super::*;
use crate::{
    engine::Refusal,
    rules::game::ModeKind,
    store::{DatabaseFile, Store},
};

/// Lists the tables that have such a column, and that none of the statements changes.
async fn left_alone(columns: &[&str], statements: Vec<&str>) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&DatabaseFile::at(folder.path().join("test.db"))).await.unwrap();
    let query = "SELECT DISTINCT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
            WHERE tables.type = 'table' AND columns.name IN (SELECT value FROM json_each(?1)) ORDER BY 1";
    let columns = Vec::from_iter(columns.iter().map(ToString::to_string));
    let mut tables: Vec<String> =
        store.read().await.unwrap().all(sql!(query, columns)).await.unwrap();
    let changed = |statement: &str| {
        statement.split_whitespace().find(|it| it.starts_with(char::is_lowercase)).map(String::from)
    };
    tables.retain(|table| statements.iter().all(|it| changed(it).as_ref() != Some(table)));
    tables
}

#[tokio::test]
async fn every_table_that_names_a_person_is_erased() {
    let statements = [CATALOG.each(|it| it.erase_person), CATALOG.each(|it| it.erase_from_games)];
    let left = left_alone(&["player", "organiser", "actor", "contact"], statements.concat());
    assert_eq!(left.await, [""; 0]);
}

#[tokio::test]
async fn every_table_that_names_a_server_is_erased_or_goes_with_its_games() {
    let left = left_alone(&["server"], CATALOG.each(|it| it.erase_server));
    assert_eq!(left.await, ["awards", "daily_tries", "games", "results"]);
}

/// These ids are on messages in people's channels.
#[test]
fn every_released_button_is_answered() {
    let released = "guess:7 again:7 accept:7 decline:7 secret:7 review:7 \
            host:1a2b,digits=6,repeats=true,attempts=100:1440 host:: keypad:7 key:7::4 \
            key:7:485:back enter:7:4851 rules:7 hint:7:guess other-hint:7:codes join:7 \
            explain:7 next-puzzle:7 stop:7 own-board:7 channels-game:7 \
            start:open-duel:1a2b start:solo: tournament:7:join tournament:7:leave \
            tournament:7:standing go:learn explain:7:2 explain:7:all puzzle:words \
            event:c7:show event:t7:confirm-cancel events:0 notes:7 keypad-notes:7 \
            join-red:7 begin:7 play:7 challenge:7 compare:7: compare:7:2 \
            options:words:3:even:perfect start:race::3:even:normal log:2 activity \
            skip:7:1804294800000 ruling:t7:9:disqualify menu:1a2b help:coach \
            page:2:race:week:attempts page:2:all:all:wins:words forget reset: \
            reset:18446744073709551615";
    for id in released.split(' ') {
        assert_eq!(CATALOG.press(id).err(), None, "{id}");
    }
}

#[test]
fn a_malformed_id_is_an_old_button() {
    for id in ["", "guess", "guess:0", "guess:-1", "guess:1:2", "reset:x", "host::7:::", "x:1"] {
        assert_eq!(CATALOG.press(id).err(), Some(Refusal::OldButton), "{id}");
    }
}

#[test]
fn every_mode_has_a_handler() {
    for kind in ModeKind::VARIANTS {
        assert!(CATALOG.modes.contains_key(&kind.parse().unwrap()), "{kind}");
    }
}

/// Gives the source of every file under a folder of `src`, without its tests.
fn source(folder: &std::path::Path) -> String {
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let text = |path: std::path::PathBuf| match std::fs::read_to_string(&path) {
        Ok(text) => text.split("#[cfg(test)]").next().unwrap().into(),
        Err(_) => source(&path),
    };
    files.map(text).collect()
}

#[test]
fn the_engine_uses_no_feature_and_a_feature_uses_only_those_before_it() {
    let src = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for folder in ["engine", "store", "community"] {
        assert!(!source(&src.join(folder)).contains("features::"), "{folder} uses a feature");
    }
    let listed = include_str!("mod.rs")
        .lines()
        .filter_map(|line| line.trim().strip_prefix('&')?.split_once("::"));
    let order = Vec::from_iter(listed.map(|(name, _)| name));
    assert_eq!(order.len(), FEATURES.len());
    for (place, feature) in order.iter().enumerate() {
        let source = source(&src.join("features").join(feature));
        let from_the_root = source.split(';').filter(|statement| statement.contains("features::"));
        for path in from_the_root.flat_map(|it| it.split([' ', '{'])) {
            let path = path.rsplit("features::").next().unwrap();
            let later = order[place + 1..].iter().find(|it| path.starts_with(&format!("{it}::")));
            assert_eq!(later, None, "{feature} uses a later feature");
        }
    }
}
