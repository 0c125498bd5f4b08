//! Looking after a database, while its servers run or not.

use std::path::Path;

use crate::ids::{UserId, random_text};
use crate::store::{Opening, Store};
use crate::{Database, Error, passwords};

/// An administrator's connection to a database.
pub struct Admin {
    store: Store,
}

impl Admin {
    /// Connects, without making or migrating anything.
    ///
    /// # Errors
    /// If there is no such database, or it is from a newer version.
    pub async fn open(database: &Database) -> Result<Admin, Error> {
        Ok(Admin { store: Store::open(database, Opening::AsItIs).await? })
    }

    /// Writes a consistent copy to a new file: an SQLite database, or an archive by `pg_dump`.
    ///
    /// # Errors
    /// If the file exists or cannot be written.
    pub async fn back_up(&self, to: &Path) -> Result<(), Error> {
        let copied = self.store.back_up(to).await;
        copied.map_err(|cause| Error::caused(format!("cannot back up to {}", to.display()), cause))
    }

    /// Gives an account a random password, which it returns, and logs it out everywhere.
    ///
    /// # Errors
    /// If there is no such account.
    pub async fn reset_password(&self, name: &str) -> Result<String, Error> {
        let (user, password) = (self.find(name).await?, random_text(16));
        let hash = passwords::hash(password.clone()).await.map_err(Error::refused)?;
        self.store.set_password(user, &hash, None).await.map_err(Error::refused)?;
        Ok(password)
    }

    /// Bans an account, which logs it out and takes it off the lobby and leaderboard, or lifts that.
    ///
    /// # Errors
    /// If there is no such account.
    pub async fn set_banned(&self, name: &str, banned: bool) -> Result<(), Error> {
        self.store.set_banned(self.find(name).await?, banned).await.map_err(Error::refused)
    }

    /// Disconnects.
    pub async fn close(self) {
        self.store.close().await;
    }

    async fn find(&self, name: &str) -> Result<UserId, Error> {
        let user = self.store.account_id(name).await.map_err(Error::refused)?;
        user.ok_or_else(|| Error::new(format!("no account is named {name:?}")))
    }
}
