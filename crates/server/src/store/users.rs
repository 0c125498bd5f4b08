//! Guests and accounts.

use halma_pages::Catalogue;
use halma_table::UserId;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::sessions::insert_session;
use super::{Announcement, Result, Store, date, flag};
use crate::ids::Token;
use crate::names::{self, AccountName};

#[derive(Clone)]
pub struct User {
    pub id: UserId,
    pub name: String,
    /// The password's hash, which guests lack.
    pub password: Option<String>,
    pub banned: bool,
    pub bot: bool,
    pub created: i64,
    /// The language that they chose.
    pub language: Option<&'static Catalogue>,
    /// The one in which they last read the site.
    pub last_language: Option<&'static Catalogue>,
}

pub enum Registered {
    Account(User, Token),
    NameTaken,
    /// The name of the account that it could be mistaken for.
    LookAlike(String),
    BadInvitation,
    /// The guest has registered in the meantime.
    Already,
}

impl User {
    pub(super) fn read(row: AnyRow) -> sqlx::Result<User> {
        Ok(User {
            id: UserId(row.try_get("id")?),
            name: row.try_get("name")?,
            password: row.try_get("password")?,
            banned: flag(&row, "banned")?,
            bot: flag(&row, "bot")?,
            created: row.try_get("created")?,
            language: language(&row, "language")?,
            last_language: language(&row, "last_language")?,
        })
    }

    pub fn has_account(&self) -> bool {
        self.password.is_some()
    }
}

fn language(row: &AnyRow, column: &str) -> sqlx::Result<Option<&'static Catalogue>> {
    Ok(row.try_get::<Option<String>, _>(column)?.and_then(|tag| Catalogue::of(&tag)))
}

/// The accounts that have this name, or one that it could be mistaken for.
async fn namesakes(db: &mut AnyConnection, name: &str) -> Result<Vec<(UserId, String)>> {
    let query = sqlx::query("SELECT id, name FROM users WHERE name_skeleton = $1 OR name_key = $2");
    let query = query.bind(names::skeleton(name)).bind(names::key(name));
    let read = |row: AnyRow| Ok((UserId(row.try_get("id")?), row.try_get("name")?));
    let mut found: Vec<(UserId, String)> = query.try_map(read).fetch_all(db).await?;
    found.retain(|(_, other)| {
        names::key(other) == names::key(name) || names::look_alike(name, other)
    });
    Ok(found)
}

/// Holds off `user`'s deletion until the transaction ends, and says whether they are still there.
pub(super) async fn lock_user(db: &mut AnyConnection, user: UserId) -> Result<bool> {
    let lock = sqlx::query("UPDATE users SET deleted = 0 WHERE id = $1 AND deleted = 0");
    Ok(lock.bind(user.0).execute(db).await?.rows_affected() == 1)
}

async fn insert_guest(db: &mut AnyConnection) -> Result<(User, Token)> {
    let user = User {
        id: crate::ids::random_user(),
        name: names::new_guest(),
        password: None,
        banned: false,
        bot: false,
        created: date(),
        language: None,
        last_language: None,
    };
    let insert = sqlx::query("INSERT INTO users (id, name, created) VALUES ($1, $2, $3)");
    insert.bind(user.id.0).bind(&user.name).bind(user.created).execute(&mut *db).await?;
    let token = insert_session(db, user.id).await?;
    Ok((user, token))
}

impl Store {
    /// The account with this name, in any capitals.
    pub async fn account(&self, name: &str) -> Result<Option<User>> {
        let Ok(name) = AccountName::new(name) else { return Ok(None) };
        let query = sqlx::query(
            "SELECT id, name, password, banned, bot, created, language, last_language \
             FROM users WHERE name_key = $1",
        );
        Ok(query.bind(name.key()).try_map(User::read).fetch_optional(&self.reader).await?)
    }

    /// An account's id alone, which a database of any version can give.
    pub async fn account_id(&self, name: &str) -> Result<Option<UserId>> {
        let Ok(name) = AccountName::new(name) else { return Ok(None) };
        let query = sqlx::query_scalar("SELECT id FROM users WHERE name_key = $1");
        Ok(query.bind(name.key()).fetch_optional(&self.reader).await?.map(UserId))
    }

    /// The accounts that have this name, or one that it could be mistaken for.
    pub async fn namesakes(&self, name: &str) -> Result<Vec<UserId>> {
        let found = namesakes(&mut *self.reader.acquire().await?, name).await?;
        Ok(found.into_iter().map(|(user, _)| user).collect())
    }

    pub async fn set_languages(
        &self,
        user: UserId,
        chosen: Option<&str>,
        last: Option<&str>,
    ) -> Result<()> {
        let mut transaction = self.write().await?;
        let update = sqlx::query(
            "UPDATE users SET language = NULLIF($2, ''), last_language = NULLIF($3, '') \
             WHERE id = $1 AND deleted = 0",
        );
        let update = update.bind(user.0).bind(chosen.unwrap_or_default());
        update.bind(last.unwrap_or_default()).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// The language in which to write to `user` while they are away.
    pub async fn language_of(&self, user: UserId) -> Result<&'static Catalogue> {
        let query =
            sqlx::query("SELECT COALESCE(language, last_language) AS tag FROM users WHERE id = $1");
        let query = query.bind(user.0).try_map(|row| language(&row, "tag"));
        Ok(query.fetch_optional(&self.reader).await?.flatten().unwrap_or(Catalogue::english()))
    }

    pub async fn new_guest(&self) -> Result<(User, Token)> {
        let mut transaction = self.write().await?;
        let guest = insert_guest(&mut transaction).await?;
        transaction.commit().await?;
        Ok(guest)
    }

    /// Makes an account out of nobody, or out of `guest`. Their session goes on as the account's,
    /// so that there is no second token for a log-out to leave behind.
    pub async fn register(
        &self,
        guest: Option<(User, Token)>,
        name: &AccountName,
        password: String,
        bot: bool,
        invitation: Option<Token>,
    ) -> Result<Registered> {
        let mut transaction = self.write().await?;
        if let Some(code) = invitation
            && !super::club::use_invitation(&mut transaction, &code).await?
        {
            return Ok(Registered::BadInvitation);
        }
        let (guest, token) = match guest {
            Some(guest) => guest,
            None => insert_guest(&mut transaction).await?,
        };
        let named = sqlx::query(
            "UPDATE users SET name = $2, name_key = $3, password = $4, bot = $5, \
             name_skeleton = $6 WHERE id = $1 AND name_key IS NULL AND deleted = 0",
        );
        let named = named.bind(guest.id.0).bind(name.as_str()).bind(name.key()).bind(&password);
        let named = named.bind(i64::from(bot)).bind(names::skeleton(name.as_str()));
        let named = match named.execute(&mut *transaction).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                return Ok(Registered::NameTaken);
            }
            named => named?,
        };
        if named.rows_affected() == 0 {
            return Ok(Registered::Already);
        }
        // One at a time from here, so that two look-alikes cannot both get in.
        sqlx::query("UPDATE club SET id = id").execute(&mut *transaction).await?;
        let alike = namesakes(&mut transaction, name.as_str()).await?;
        if let Some((_, other)) = alike.into_iter().find(|&(user, _)| user != guest.id) {
            return Ok(Registered::LookAlike(other));
        }
        self.notify(&mut transaction, &[Announcement::Renamed { user: guest.id }]).await?;
        transaction.commit().await?;
        let account = User { name: name.as_str().into(), password: Some(password), bot, ..guest };
        Ok(Registered::Account(account, token))
    }

    /// Sets a password's hash, and ends every session but `keep`.
    pub async fn set_password(&self, user: UserId, hash: &str, keep: Option<&Token>) -> Result<()> {
        let mut transaction = self.write().await?;
        let update =
            sqlx::query("UPDATE users SET password = $2 WHERE id = $1 AND name_key IS NOT NULL");
        update.bind(user.0).bind(hash).execute(&mut *transaction).await?;
        self.end_sessions(&mut transaction, user, keep).await?;
        Ok(transaction.commit().await?)
    }

    /// Erases all that tells who `user` was. Their moves stay, in the other players' games.
    pub async fn erase(&self, user: UserId) -> Result<()> {
        let mut transaction = self.write().await?;
        for sql in [
            "UPDATE users SET name = 'Deleted player', name_key = NULL, password = NULL, \
             name_skeleton = NULL, language = NULL, last_language = NULL, deleted = 1 \
             WHERE id = $1",
            "UPDATE seats SET name = NULL WHERE user_id = $1 AND name IS NOT NULL",
            // The others in games that are yet to be rated are rated against this.
            "UPDATE seats SET (rating_before, uncertainty_before) = ( \
             SELECT r.rating, r.uncertainty FROM ratings r JOIN games g ON g.kind = r.kind \
             WHERE r.user_id = $1 AND g.id = seats.game_id \
             ) WHERE user_id = $1 AND rating_before IS NULL AND game_id IN ( \
             SELECT game_id FROM members WHERE user_id = $1 AND finished = 0 \
             UNION SELECT subject FROM follow_ups)",
            "DELETE FROM sessions WHERE user_id = $1",
            "DELETE FROM notices WHERE user_id = $1",
            "DELETE FROM muted_notices WHERE user_id = $1",
            "DELETE FROM mailboxes WHERE user_id = $1",
            "DELETE FROM links WHERE user_id = $1",
            "DELETE FROM deliveries WHERE user_id = $1",
            "DELETE FROM chat WHERE user_id = $1",
            "DELETE FROM members WHERE user_id = $1",
            "DELETE FROM ratings WHERE user_id = $1",
            "DELETE FROM rating_history WHERE user_id = $1",
            "DELETE FROM puzzle_states WHERE user_id = $1",
            "DELETE FROM puzzle_standings WHERE user_id = $1",
            "DELETE FROM crossings WHERE user_id = $1",
            "DELETE FROM analyses WHERE user_id = $1",
            "DELETE FROM openings WHERE user_id = $1",
            "DELETE FROM explored WHERE user_id = $1",
        ] {
            sqlx::query(sql).bind(user.0).execute(&mut *transaction).await?;
        }
        super::club::erase(&mut transaction, user).await?;
        super::competitions::erase_entries(&mut transaction, user).await?;
        self.notify(&mut transaction, &[Announcement::Renamed { user }]).await?;
        Ok(transaction.commit().await?)
    }
}
