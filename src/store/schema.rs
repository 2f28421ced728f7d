//! The migrations, built into the program. sqlx's `migrate!` would do the same, at the price of
//! compiling some 80 crates a second time.

use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

/// The migrations are in order, from version 1. A released one never changes, since databases hold
/// its checksum.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("coach", include_str!("../../migrations/0002_coach.sql")),
    ("community", include_str!("../../migrations/0003_community.sql")),
    ("servers", include_str!("../../migrations/0004_servers.sql")),
    ("outages", include_str!("../../migrations/0005_outages.sql")),
    ("core", include_str!("../../migrations/0006_core.sql")),
    ("table", include_str!("../../migrations/0007_table.sql")),
    ("days", include_str!("../../migrations/0008_days.sql")),
    ("games", include_str!("../../migrations/0009_games.sql")),
    ("puzzles", include_str!("../../migrations/0010_puzzles.sql")),
    ("helped", include_str!("../../migrations/0011_helped.sql")),
    ("order", include_str!("../../migrations/0012_order.sql")),
    ("points", include_str!("../../migrations/0013_points.sql")),
    ("roles", include_str!("../../migrations/0014_roles.sql")),
    ("seasons", include_str!("../../migrations/0015_seasons.sql")),
    ("mornings", include_str!("../../migrations/0016_mornings.sql")),
    ("tournaments", include_str!("../../migrations/0017_tournaments.sql")),
    ("direct channels", include_str!("../../migrations/0018_direct_channels.sql")),
    ("whole games", include_str!("../../migrations/0019_whole_games.sql")),
    ("rounds", include_str!("../../migrations/0020_rounds.sql")),
    ("one message", include_str!("../../migrations/0021_one_message.sql")),
    ("points", include_str!("../../migrations/0022_points.sql")),
    ("events", include_str!("../../migrations/0023_events.sql")),
    ("coach", include_str!("../../migrations/0024_coach.sql")),
    ("teams", include_str!("../../migrations/0025_teams.sql")),
    ("evenings", include_str!("../../migrations/0026_evenings.sql")),
    ("pauses", include_str!("../../migrations/0027_pauses.sql")),
    ("current boards", include_str!("../../migrations/0028_current_boards.sql")),
    ("erased places", include_str!("../../migrations/0029_erased_places.sql")),
    ("allowed channels", include_str!("../../migrations/0030_allowed_channels.sql")),
    ("application", include_str!("../../migrations/0031_application.sql")),
    ("erasures", include_str!("../../migrations/0032_erasures.sql")),
    ("leftovers", include_str!("../../migrations/0033_leftovers.sql")),
    ("features settings", include_str!("../../migrations/0034_features_settings.sql")),
    ("mode terms", include_str!("../../migrations/0035_mode_terms.sql")),
    ("lists of events", include_str!("../../migrations/0036_lists_of_events.sql")),
    ("own secrets", include_str!("../../migrations/0037_own_secrets.sql")),
    ("seasons of dailies", include_str!("../../migrations/0038_seasons_of_dailies.sql")),
    ("required roles", include_str!("../../migrations/0039_required_roles.sql")),
    ("daily results", include_str!("../../migrations/0040_daily_results.sql")),
    ("setup", include_str!("../../migrations/0041_setup.sql")),
    ("welcomes", include_str!("../../migrations/0042_welcomes.sql")),
    ("compared dailies", include_str!("../../migrations/0043_compared_dailies.sql")),
    ("first savers", include_str!("../../migrations/0044_first_savers.sql")),
    ("turn pings", include_str!("../../migrations/0045_turn_pings.sql")),
    ("points before limits", include_str!("../../migrations/0046_points_before_limits.sql")),
    ("judged games", include_str!("../../migrations/0047_judged_games.sql")),
];

pub fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_list_is_what_sqlx_reads_from_the_folder() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
        let summary = |migrator: Migrator| -> Vec<_> {
            let each = migrator.iter().cloned();
            each.map(|it| (it.version, it.description, it.checksum, it.no_tx)).collect()
        };
        assert_eq!(summary(migrator()), summary(Migrator::new(folder).await.unwrap()));
    }
}
