//! Connecting to a database, and bringing its tables up to date.

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection, Executor, SqlSafeStr};

use super::location::{FileIdentity, Location, create_private};
use super::{Database, ServerLock, Store};
use crate::Error;
use crate::error::Cause;

/// Numbered from 1. A released one is never edited: add another.
const MIGRATIONS: &[(&str, &str)] = &[
    ("start", include_str!("../../migrations/0001_start.sql")),
    ("study", include_str!("../../migrations/0002_study.sql")),
    ("bots", include_str!("../../migrations/0003_bots.sql")),
    ("accounts", include_str!("../../migrations/0004_accounts.sql")),
    ("follow-ups", include_str!("../../migrations/0005_follow_ups.sql")),
    ("hints", include_str!("../../migrations/0006_hints.sql")),
    ("competitions", include_str!("../../migrations/0007_competitions.sql")),
    ("notices", include_str!("../../migrations/0008_notices.sql")),
    ("club", include_str!("../../migrations/0009_club.sql")),
    ("languages", include_str!("../../migrations/0010_languages.sql")),
    ("hosting", include_str!("../../migrations/0011_hosting.sql")),
    ("growth", include_str!("../../migrations/0012_growth.sql")),
    ("explorer", include_str!("../../migrations/0013_explorer.sql")),
    ("analyses", include_str!("../../migrations/0014_analyses.sql")),
];

/// With `synchronous = FULL`, a commit returns only once it is on disk.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
    PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 67108864";
/// A server that freezes in a transaction must not keep the others waiting for its locks. The SQL
/// relies on a statement seeing what was committed while it waited. A plan that was made while a
/// table was small must not go on reading all of it.
const POSTGRES_SETTINGS: &str = "SET statement_timeout = '8s'; \
    SET default_transaction_isolation = 'read committed'; \
    SET plan_cache_mode = 'force_custom_plan'; \
    SET idle_in_transaction_session_timeout = '5s'; \
    SELECT set_config('synchronous_commit', 'on', false) \
    WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenMode {
    CreateOrMigrate,
    AsItIs,
}

type Opened = (Store, Option<ServerLock>);

impl Store {
    /// Makes or migrates the database. The lock, if it needs one, must be kept while serving.
    pub async fn open_to_serve(database: &Database) -> Result<Opened, Error> {
        Store::open(database, OpenMode::CreateOrMigrate).await
    }

    /// For working beside a running server, which may be of an older version.
    pub async fn open_as_it_is(database: &Database) -> Result<Store, Error> {
        Ok(Store::open(database, OpenMode::AsItIs).await?.0)
    }

    async fn open(database: &Database, mode: OpenMode) -> Result<Opened, Error> {
        let opened = Store::connect(database.clone(), mode).await;
        opened.map_err(|cause| Error::caused(format!("cannot open the database {database}"), cause))
    }

    async fn connect(database: Database, mode: OpenMode) -> Result<Opened, Cause> {
        sqlx::any::install_default_drivers();
        let file = match &database.0 {
            Location::Sqlite(path) => Some(find_file(path, mode)?),
            Location::Postgres(_) => None,
        };
        let url = database.url();
        let first = tokio::time::timeout(Duration::from_secs(10), AnyConnection::connect(&url));
        let mut connection = first.await.map_err(|_| "it does not answer")?.map_err(plain)?;
        let prepared = prepare(&mut connection, &database, mode).await;
        connection.close().await.map_err(plain)?;
        let lock = prepared?;
        let (reader, writer) = match database.is_postgres() {
            true => (pool(&database, 8)?, pool(&database, 4)?),
            false => (pool(&database, 4)?, pool(&database, 1)?),
        };
        let (server, (new_follow_ups, change_failed)) = (rand::random(), Default::default());
        let sessions = super::sessions::start_look_ups(reader.clone()).into();
        let store = Store {
            database,
            reader,
            writer,
            sessions,
            file,
            server,
            new_follow_ups,
            new_unexplored: Default::default(),
            change_failed,
        };
        Ok((store, lock))
    }
}

/// sqlx's errors repeat their sources in their own text.
pub(super) fn plain(error: sqlx::Error) -> Cause {
    match error {
        // sqlx always sends it, and has no setting against that in a URL.
        sqlx::Error::Database(error) if error.message().contains("extra_float_digits") => {
            "PgBouncer needs `ignore_startup_parameters = extra_float_digits` in its settings"
                .into()
        }
        sqlx::Error::Database(error) => error.message().into(),
        sqlx::Error::Io(error) => error.into(),
        error => error.to_string().into(),
    }
}

fn find_file(path: &Path, mode: OpenMode) -> Result<FileIdentity, Cause> {
    if path.is_dir() {
        return Err("it is a directory, not a file".into());
    }
    if mode == OpenMode::CreateOrMigrate {
        path.parent().map(std::fs::create_dir_all).transpose()?;
        match create_private(path) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error.into()),
            _ => {}
        }
    }
    Ok(FileIdentity::of(path)?)
}

/// Looks before it writes, so that a database that is refused is left as it was.
async fn prepare(
    connection: &mut AnyConnection,
    database: &Database,
    mode: OpenMode,
) -> Result<Option<ServerLock>, Cause> {
    let list_tables = match database.is_postgres() {
        true => "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
        false => "SELECT name FROM sqlite_schema WHERE type = 'table'",
    };
    let tables: Vec<String> =
        sqlx::query_scalar(list_tables).fetch_all(&mut *connection).await.map_err(plain)?;
    if tables.iter().any(|table| table == "_sqlx_migrations") {
        let newest = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
        let found: i64 = newest.fetch_one(&mut *connection).await.map_err(plain)?;
        let known = MIGRATIONS.len() as i64;
        if found > known {
            return Err(format!(
                "it was made by a newer version of halma (its schema is {found}, and this version \
                 knows {known}), so it has been left as it is: upgrade halma"
            )
            .into());
        }
    } else if !tables.is_empty() || mode == OpenMode::AsItIs {
        return Err("it is not halma's, so it has been left as it is".into());
    }
    let mut lock = None;
    if mode == OpenMode::CreateOrMigrate {
        if let Location::Sqlite(path) = &database.0 {
            lock = Some(ServerLock::take(path)?);
            connection.execute("PRAGMA journal_mode = WAL").await.map_err(plain)?;
        } else {
            require_primary(connection).await.map_err(plain)?;
            check_encoding(connection, tables.is_empty()).await?;
        }
        migrator().run_direct(None, connection, false).await.map_err(|error| error.to_string())?;
    }
    Ok(lock)
}

/// After a failover, the same connection or address may lead to a standby, which answers pings.
async fn require_primary(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let query = sqlx::query_scalar("SELECT current_setting('transaction_read_only')");
    let read_only: String = query.fetch_one(connection).await?;
    let standby = || std::io::Error::other("it is read-only, as a standby is").into();
    (read_only == "off").then_some(()).ok_or_else(standby)
}

/// One that is in use already must still open.
async fn check_encoding(connection: &mut AnyConnection, is_new: bool) -> Result<(), Cause> {
    let query = sqlx::query_scalar("SELECT current_setting('server_encoding')");
    let encoding: String = query.fetch_one(connection).await.map_err(plain)?;
    // SQL_ASCII keeps whatever bytes it is given.
    if matches!(&*encoding, "UTF8" | "SQL_ASCII") {
        return Ok(());
    }
    let fault = format!(
        "its encoding is {encoding}, which cannot hold every name: use a database made by \
         `createdb --encoding UTF8 --locale C --template template0`"
    );
    if is_new {
        return Err(fault.into());
    }
    tracing::warn!(fault, "the database should be backed up and restored into another");
    Ok(())
}

fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(number, &(name, sql))| {
        // A checkout with other line endings must give the same checksum.
        let sql = AssertSqlSafe(sql.replace("\r\n", "\n")).into_sql_str();
        Migration::new(number, name.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
}

fn pool(database: &Database, connections: u32) -> Result<AnyPool, sqlx::Error> {
    let settings = if database.is_postgres() { POSTGRES_SETTINGS } else { SQLITE_SETTINGS };
    let mut options = AnyPoolOptions::new()
        .max_connections(connections)
        .max_lifetime(None)
        .acquire_timeout(Duration::from_secs(3))
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        });
    if database.is_postgres() {
        options = options.before_acquire(|connection, _| {
            Box::pin(async { Ok(require_primary(connection).await.is_ok()) })
        });
    }
    options.connect_lazy(&database.url())
}
