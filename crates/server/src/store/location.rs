//! Where a database is.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use url::Url;

use crate::Error;
use crate::refusal::{Refusal, Result};

/// An SQLite file or a PostgreSQL database. It displays without its password.
#[derive(Clone)]
pub struct Database(pub(super) Place);

#[derive(Clone)]
pub(super) enum Place {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Database {
    /// Reads a `postgres://` URL, or the path of an SQLite file.
    ///
    /// # Errors
    /// If it is any other URL, or names no file.
    pub fn new(path_or_url: impl AsRef<OsStr>) -> Result<Database, Error> {
        let text = path_or_url.as_ref().to_str();
        let text = text.ok_or_else(|| Error::new("the database's path must be valid Unicode"))?;
        let path = match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                let url = text.parse().map_err(|e| Error::caused("bad PostgreSQL URL", e))?;
                return Ok(Database(Place::Postgres(url)));
            }
            Some(("sqlite", path)) => path,
            Some((scheme, _)) => {
                return Err(Error::new(format!(
                    "{scheme:?} databases are not supported: give a file's path or a postgres:// URL"
                )));
            }
            None => text.strip_prefix("sqlite:").unwrap_or(text),
        };
        if matches!(path, "" | ":memory:") {
            return Err(Error::new(
                "games are kept on disk: give a file's path or a postgres:// URL",
            ));
        }
        let path = std::path::absolute(path).map_err(|e| Error::caused("bad database path", e))?;
        Ok(Database(Place::Sqlite(path)))
    }

    pub(super) fn is_postgres(&self) -> bool {
        matches!(self.0, Place::Postgres(_))
    }

    pub(super) fn url(&self) -> String {
        match &self.0 {
            Place::Postgres(url) => url.to_string(),
            Place::Sqlite(path) => {
                format!("sqlite:{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC))
            }
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Place::Sqlite(path) => path.display().fmt(f),
            Place::Postgres(url) => {
                let mut url = url.clone();
                _ = url.set_password(None);
                url.set_query(None);
                url.fmt(f)
            }
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Database({self})")
    }
}

/// Makes an empty file that only its owner can read, and fails if there is one already.
pub(super) fn create_private(path: &Path) -> io::Result<()> {
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}

/// The file that was opened. SQLite would go on writing to it after it was deleted or replaced,
/// and every move acknowledged from then on would be lost.
#[derive(Clone)]
pub(super) struct FileIdentity {
    path: PathBuf,
    inode: u64,
}

impl FileIdentity {
    pub fn of(path: &Path) -> io::Result<FileIdentity> {
        Ok(FileIdentity { path: path.into(), inode: inode(path)? })
    }

    pub fn check(&self) -> Result<()> {
        if inode(&self.path).is_ok_and(|inode| inode == self.inode) {
            return Ok(());
        }
        let path = self.path.display();
        Err(Refusal::unavailable(format!("{path} has been moved, replaced or deleted")))
    }
}

#[cfg(unix)]
fn inode(path: &Path) -> io::Result<u64> {
    Ok(std::os::unix::fs::MetadataExt::ino(&fs::metadata(path)?))
}

/// Windows does not let an open database be replaced.
#[cfg(not(unix))]
fn inode(path: &Path) -> io::Result<u64> {
    fs::metadata(path).map(|_| 0)
}
