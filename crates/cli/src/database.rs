//! The `--db` option that `serve` and `admin` share.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Context;
use directories::ProjectDirs;
use halma_server::Database;

#[derive(clap::Args)]
pub struct DatabaseArgs {
    /// An SQLite file or a postgres:// URL [default: halma.db in your data directory]
    #[arg(
        long,
        value_name = "PATH-OR-URL",
        env = "HALMA_DB",
        hide_env_values = true,
        global = true
    )]
    db: Option<OsString>,
}

impl DatabaseArgs {
    pub fn database(&self) -> anyhow::Result<Database> {
        if let Some(given) = &self.db {
            return Ok(Database::new(given)?);
        }
        let folder = data_folder()
            .context("you have no home directory to keep games in: name a file with --db")?;
        Ok(Database::new(folder.join("halma.db"))?)
    }
}

/// Where the user's games and bots' passwords are kept.
pub fn data_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "halma").map(|folders| folders.data_local_dir().into())
}
