//! Putting a backup in the database's place.
//!
//! The copy is not migrated here, so that an older release can still open it. What fell due since
//! it was made is settled when the database is next opened, as the table `pending_restore` asks.

use std::{fs, io, path::PathBuf};

use jiff::{Timestamp, ToSpan};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{
    DatabaseFile, OpenError, Reader, Result, SchemaVersion, Tx,
    backup::{STAMP, clear_partials, finish, partial_for},
    ownership::hand_over,
    run_mark::RunMark,
    upkeep::LAST_RUN,
};
use crate::{
    community::text::{ContestName, title},
    rules::ids::TournamentId,
};

/// Selects the tournaments whose start or next round has come by `?1`, or whose round has run out
/// by then.
macro_rules! overtaken_tournaments {
    ($columns:literal) => {
        concat!("SELECT ", $columns, " FROM tournaments WHERE stage IN ('early', 'lobby', 'round', 'break')
                 AND iif(stage = 'round', (SELECT deadline FROM games WHERE id = game), due_at) <= ?1")
    };
}

const FIRST_WITH_CONTESTS: SchemaVersion = SchemaVersion(3);
const FIRST_WITH_TOURNAMENTS: SchemaVersion = SchemaVersion(17);

/// How the bot deals with what fell due between a backup and its restore.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CatchUp {
    /// People have already seen what fell due, so nothing is posted and no role moves.
    Quiet,
    Announced,
}

pub struct Restored {
    /// The file that was replaced is kept at this path.
    pub kept: Option<PathBuf>,
    pub overdue: Overdue,
    /// The copy holds nothing much later than this.
    pub last_run: Timestamp,
    /// The file that was replaced held this many later games, if it could be read.
    pub games_undone: Option<u32>,
}

/// What has fallen due since a backup was made.
#[derive(Default)]
pub struct Overdue {
    pub contests: Vec<String>,
    pub tournaments: Vec<String>,
    pub games: u32,
    pub morning_posts: u32,
    pub unsent: u32,
}

impl DatabaseFile {
    /// Restores a backup, which must have been inspected. A kill at any instant leaves either the
    /// old database or the new one whole.
    pub async fn restore(
        &self,
        (backup, version): (&Self, SchemaVersion),
        catch_up: CatchUp,
        now: Timestamp,
    ) -> Result<Restored, OpenError> {
        let _lock = self.lock()?;
        let live = self.real();
        let is_sound = match live.inspect().await {
            Err(OpenError::Damaged(_) | OpenError::LogWithoutFile(_)) => false,
            Ok(_) | Err(OpenError::Newer) => true,
            Err(error) => return Err(error),
        };
        let restored = backup.copy_for(live.path(), RunMark::NONE).await?;
        let mut connection = Self::at(restored.path()).options().connect().await?;
        let overdue = overdue(&mut connection, version, now).await?;
        mark(&mut connection, catch_up, now).await?;
        if version >= FIRST_WITH_TOURNAMENTS {
            live.pass_on_given_roles(&mut connection).await?;
        }
        let last_run = sqlx::query_scalar(LAST_RUN).fetch_one(&mut connection).await?;
        connection.close().await?;
        let games_undone = live.games_since(last_run).await.ok().flatten();
        let last_run = Timestamp::from_millisecond(last_run).unwrap_or_default();

        if is_sound && live.has_log() {
            let mut connection = live.options().connect().await?;
            sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut connection).await?;
            connection.close().await?;
        }
        let kept = live.set_aside(now).await?;
        hand_over(restored.path(), live.path());
        live.hand_over_lock();
        finish(restored, live.path()).await?;
        Ok(Restored { kept, overdue, last_run, games_undone })
    }

    /// A restore cannot undo what Discord has done, so the copy must know whom to take roles from.
    async fn pass_on_given_roles(&self, copy: &mut SqliteConnection) -> sqlx::Result<()> {
        let given = "SELECT json_group_array(json_array(server, role, player, wanted)) FROM role_holders WHERE is_ours";
        let given =
            self.peek(async |db| Ok(sqlx::query_scalar(given).fetch_optional(db).await?)).await;
        // A file that is missing, damaged or older than roles knows of none.
        let given: Option<String> = given.unwrap_or_default();
        let insert = "INSERT INTO role_holders (server, role, player, wanted, is_ours)
                      SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, 1 FROM json_each(?1) WHERE true
                      ON CONFLICT DO UPDATE SET is_ours = 1";
        sqlx::query(insert).bind(given).execute(copy).await.map(drop)
    }

    async fn games_since(&self, millisecond: i64) -> Result<Option<u32>, OpenError> {
        let count = sqlx::query_scalar("SELECT count(*) FROM games WHERE started_at > ?1");
        self.peek(async |db| Ok(count.bind(millisecond).fetch_optional(db).await?)).await
    }

    /// Copies the file and its log, and then removes the log, which would damage another file.
    async fn set_aside(&self, now: Timestamp) -> Result<Option<PathBuf>, OpenError> {
        clear_partials(&self.beside("replaced-"))?;
        let named =
            |time: Timestamp| Self::at(self.beside(&format!("replaced-{}", time.strftime(STAMP))));
        let mut names = now.series(1.second()).map(named);
        let kept = names.find(|it| !it.path().exists()).ok_or(OpenError::Exists)?;
        let parts =
            Vec::from_iter(["", "-wal"].into_iter().filter(|part| self.part(part).exists()));
        for part in &parts {
            let copy = partial_for(&kept.part(part))?;
            io::copy(&mut fs::File::open(self.part(part))?, &mut copy.as_file())?;
            finish(copy, &kept.part(part)).await?;
        }
        for stale in ["-wal", "-shm", "-journal"].map(|part| self.part(part)) {
            if stale.exists() {
                fs::remove_file(stale)?;
            }
        }
        Ok(parts.first().map(|part| kept.part(part)))
    }
}

async fn mark(db: &mut SqliteConnection, catch_up: CatchUp, now: Timestamp) -> sqlx::Result<()> {
    sqlx::query("DROP TABLE IF EXISTS pending_restore").execute(&mut *db).await?;
    if catch_up == CatchUp::Quiet {
        let create = sqlx::query("CREATE TABLE pending_restore AS SELECT ?1 AS at");
        create.bind(now.as_millisecond()).execute(db).await?;
    }
    Ok(())
}

async fn overdue(
    db: &mut SqliteConnection,
    version: SchemaVersion,
    now: Timestamp,
) -> sqlx::Result<Overdue> {
    let now = now.as_millisecond();
    let count = |query| sqlx::query_scalar(query).bind(now);
    let games = "SELECT count(*) FROM games WHERE ended_at IS NULL AND deadline <= ?1";
    let unsent = "SELECT count(*) FROM outbox WHERE expires_at > ?1";
    let mut overdue = Overdue {
        games: count(games).fetch_one(&mut *db).await?,
        unsent: count(unsent).fetch_one(&mut *db).await?,
        ..Overdue::default()
    };
    if version >= FIRST_WITH_TOURNAMENTS {
        let contests = "SELECT name, season FROM contests WHERE NOT frozen AND ends_at <= ?1";
        let mornings = "SELECT count(*) FROM jobs WHERE kind = 'morning' AND due_at <= ?1";
        overdue.contests = titles(db, contests, now).await?;
        overdue.tournaments = titles(db, overtaken_tournaments!("name, season"), now).await?;
        overdue.morning_posts = count(mornings).fetch_one(db).await?;
    } else if version >= FIRST_WITH_CONTESTS {
        let contests = "SELECT name, NULL FROM contests WHERE NOT frozen AND ends_at <= ?1";
        overdue.contests = titles(db, contests, now).await?;
    }
    Ok(overdue)
}

async fn titles(
    db: &mut SqliteConnection,
    query: &'static str,
    now: i64,
) -> sqlx::Result<Vec<String>> {
    let rows: Vec<(String, Option<u32>)> = sqlx::query_as(query).bind(now).fetch_all(db).await?;
    Ok(rows
        .iter()
        .filter_map(|(name, season)| Some(title(&ContestName::stored(name)?, *season)))
        .collect())
}

impl Reader {
    /// Returns the time of a quiet restore whose catching up has not been done yet.
    pub async fn pending_restore(&mut self) -> Result<Option<Timestamp>> {
        let is_marked =
            "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'pending_restore')";
        if self.one(sql!(is_marked)).await? {
            self.first(sql!("SELECT at FROM pending_restore")).await
        } else {
            Ok(None)
        }
    }

    pub async fn overtaken_tournaments(&mut self, now: Timestamp) -> Result<Vec<TournamentId>> {
        self.all(sql!(overtaken_tournaments!("id"), now)).await
    }
}

impl Tx {
    /// Drops every post and role change that catching up has asked for. A tournament that is still to
    /// come keeps its message, and an erased player's role is still taken back.
    pub async fn finish_quiet_restore(&mut self) -> Result<()> {
        for statement in [
            "DELETE FROM outbox WHERE NOT (
                kind = 'tournament' AND subject IN (
                    SELECT id FROM tournaments WHERE stage IN ('early', 'lobby', 'round', 'break'))
                OR kind = 'role' AND subject IN (
                    SELECT id FROM role_holders WHERE player NOT IN (SELECT player FROM members)))",
            "DELETE FROM role_holders WHERE NOT is_ours",
            "DROP TABLE pending_restore",
        ] {
            self.run(sql!(statement)).await?;
        }
        Ok(())
    }
}
