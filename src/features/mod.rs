//! Everything that the bot offers, with one folder for each feature.

pub mod admin;
pub mod coach;
pub mod daily;
pub mod events;
pub mod menu;
pub mod play;
pub mod privacy;
pub mod puzzles;
pub mod results;
pub mod standings;

use std::sync::LazyLock;

use crate::engine::{Feature, catalog::Catalog};

/// A feature may use those before it, and none after it.
const FEATURES: &[&dyn Feature] = &[
    &results::Results,
    &play::Playing,
    &coach::Coach,
    &puzzles::Puzzles,
    &events::Events,
    &daily::Daily,
    &standings::Standings,
    &admin::Admin,
    &privacy::Privacy,
    &menu::Menu,
];

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::of(FEATURES));

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{DatabaseFile, Store};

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
            statement
                .split_whitespace()
                .find(|it| it.starts_with(char::is_lowercase))
                .map(String::from)
        };
        tables.retain(|table| statements.iter().all(|it| changed(it).as_ref() != Some(table)));
        tables
    }

    #[tokio::test]
    async fn every_table_that_names_a_person_is_erased() {
        let statements =
            [CATALOG.each(|it| it.erase_person), CATALOG.each(|it| it.erase_from_games)];
        let left = left_alone(&["player", "organiser", "actor", "contact"], statements.concat());
        assert_eq!(left.await, [""; 0]);
    }

    #[tokio::test]
    async fn every_table_that_names_a_server_is_erased_or_goes_with_its_games() {
        let left = left_alone(&["server"], CATALOG.each(|it| it.erase_server));
        assert_eq!(left.await, ["awards", "daily_tries", "games", "results"]);
    }
}
