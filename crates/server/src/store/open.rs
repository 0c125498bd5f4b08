//! Connecting to a database, bringing its tables up to date, and copying it.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use percent_encoding::percent_decode_str;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection, Executor, SqlSafeStr};
use url::Url;

use super::location::{FileIdentity, Place, create_private};
use super::{Database, Store};
use crate::Error;
use crate::error::Cause;

/// Numbered from 1. A released one is never edited: add another.
const MIGRATIONS: &[(&str, &str)] = &[
    ("start", include_str!("../../migrations/0001_start.sql")),
    ("study", include_str!("../../migrations/0002_study.sql")),
    ("bots", include_str!("../../migrations/0003_bots.sql")),
];

/// With `synchronous = FULL`, a commit returns only once it is on disk.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
    PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 67108864";
/// A server that freezes in a transaction must not keep the others waiting for its locks.
const POSTGRES_SETTINGS: &str = "SET statement_timeout = '8s'; \
    SET idle_in_transaction_session_timeout = '5s'; \
    SELECT set_config('synchronous_commit', 'on', false) \
    WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    CreateOrMigrate,
    /// For working beside a running server, which may be of an older version.
    AsItIs,
}

impl Store {
    pub async fn open(database: &Database, opening: Opening) -> Result<Store, Error> {
        let opened = Store::connect(database.clone(), opening).await;
        opened.map_err(|cause| Error::caused(format!("cannot open the database {database}"), cause))
    }

    async fn connect(database: Database, opening: Opening) -> Result<Store, Cause> {
        sqlx::any::install_default_drivers();
        let file = match &database.0 {
            Place::Sqlite(path) => Some(find_file(path, opening)?),
            Place::Postgres(_) => None,
        };
        let url = database.url();
        let first = tokio::time::timeout(Duration::from_secs(10), AnyConnection::connect(&url));
        let mut connection = first.await.map_err(|_| "it does not answer")?.map_err(plain)?;
        let prepared = prepare(&mut connection, &database, opening).await;
        connection.close().await.map_err(plain)?;
        prepared?;
        let (reader, writer) = match database.is_postgres() {
            true => (pool(&database, 8)?, pool(&database, 4)?),
            false => (pool(&database, 4)?, pool(&database, 1)?),
        };
        Ok(Store { database, reader, writer, file, server: rand::random() })
    }

    /// Writes a consistent copy to a new file, while servers go on playing.
    pub async fn back_up(&self, to: &Path) -> Result<(), Cause> {
        create_private(to)?;
        let copied = match &self.database.0 {
            Place::Postgres(url) => dump(url.clone(), to),
            Place::Sqlite(_) => self.vacuum_into(to).await,
        };
        if copied.is_err() {
            _ = std::fs::remove_file(to);
        }
        copied
    }

    async fn vacuum_into(&self, to: &Path) -> Result<(), Cause> {
        let path = std::path::absolute(to)?;
        let path = path.to_str().ok_or("its path must be valid Unicode")?;
        sqlx::query("VACUUM INTO $1").bind(path).execute(&self.reader).await.map_err(plain)?;
        Ok(std::fs::OpenOptions::new().write(true).open(to)?.sync_all()?)
    }
}

/// sqlx's errors repeat their sources in their own text.
fn plain(error: sqlx::Error) -> Cause {
    match error {
        sqlx::Error::Database(error) => error.message().into(),
        sqlx::Error::Io(error) => error.into(),
        error => error.to_string().into(),
    }
}

fn find_file(path: &Path, opening: Opening) -> Result<FileIdentity, Cause> {
    if path.is_dir() {
        return Err("it is a directory, not a file".into());
    }
    if opening == Opening::CreateOrMigrate {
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
    opening: Opening,
) -> Result<(), Cause> {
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
    } else if !tables.is_empty() || opening == Opening::AsItIs {
        return Err("it is not halma's, so it has been left as it is".into());
    }
    if opening == Opening::CreateOrMigrate {
        if !database.is_postgres() {
            connection.execute("PRAGMA journal_mode = WAL").await.map_err(plain)?;
        }
        migrator().run_direct(None, connection, false).await.map_err(|error| error.to_string())?;
    }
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
    AnyPoolOptions::new()
        .max_connections(connections)
        .max_lifetime(None)
        .acquire_timeout(Duration::from_secs(3))
        .test_before_acquire(database.is_postgres())
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        })
        .connect_lazy(&database.url())
}

fn dump(mut url: Url, to: &Path) -> Result<(), Cause> {
    let mut command = Command::new("pg_dump");
    // Other users can read a command's arguments, but not its environment.
    if let Some(password) = url.password() {
        command.env("PGPASSWORD", &*percent_decode_str(password).decode_utf8_lossy());
        _ = url.set_password(None);
    }
    command.args(["--format=custom", "--dbname", url.as_str(), "--file"]).arg(to);
    let output = command.output().map_err(|error| format!("cannot run pg_dump: {error}"))?;
    match output.status.success() {
        true => Ok(()),
        false => Err(String::from_utf8_lossy(&output.stderr).trim().into()),
    }
}
