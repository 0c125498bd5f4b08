//! Guests, accounts and their sessions.

use sqlx::AnyConnection;

use super::{Notice, Store, date};
use crate::ids::{Token, UserId};
use crate::refusal::{Cause, Refusal, Result};
use crate::text::AccountName;

#[derive(Clone)]
pub struct User {
    pub id: UserId,
    pub name: String,
    /// The password's hash, which guests lack.
    pub password: Option<String>,
    pub banned: bool,
    pub bot: bool,
    pub created: i64,
}

type UserRow = (i64, String, Option<String>, i64, i64, i64);

impl User {
    fn read((id, name, password, banned, bot, created): UserRow) -> User {
        User { id: UserId(id), name, password, banned: banned != 0, bot: bot != 0, created }
    }

    pub fn has_account(&self) -> bool {
        self.password.is_some()
    }
}

async fn insert_guest(db: &mut AnyConnection) -> Result<User> {
    let name = format!("Guest {}", rand::random_range(1000..10_000));
    let user = User {
        id: UserId::random(),
        name,
        password: None,
        banned: false,
        bot: false,
        created: date(),
    };
    let insert = sqlx::query("INSERT INTO users (id, name, created) VALUES ($1, $2, $3)");
    insert.bind(user.id.0).bind(&user.name).bind(user.created).execute(db).await?;
    Ok(user)
}

async fn insert_session(db: &mut AnyConnection, user: UserId) -> Result<Token> {
    let token = Token::random();
    let insert = sqlx::query("INSERT INTO sessions VALUES ($1, $2, $3)");
    insert.bind(token.hash()).bind(user.0).bind(date()).execute(db).await?;
    Ok(token)
}

async fn end_sessions(db: &mut AnyConnection, user: UserId, but: Option<&Token>) -> Result<()> {
    let delete = sqlx::query("DELETE FROM sessions WHERE user_id = $1 AND token_hash <> $2");
    delete.bind(user.0).bind(but.map(Token::hash).unwrap_or_default()).execute(db).await?;
    Ok(())
}

impl Store {
    pub async fn user_of(&self, token: &Token) -> Result<Option<User>> {
        let query = sqlx::query_as(
            "SELECT u.id, u.name, u.password, u.banned, u.bot, u.created FROM sessions s \
             JOIN users u ON u.id = s.user_id WHERE s.token_hash = $1 AND u.banned = 0",
        );
        Ok(query.bind(token.hash()).fetch_optional(&self.reader).await?.map(User::read))
    }

    /// The account with this name, in any capitals.
    pub async fn account(&self, name: &str) -> Result<Option<User>> {
        let Ok(name) = AccountName::new(name) else { return Ok(None) };
        let query = sqlx::query_as(
            "SELECT id, name, password, banned, bot, created FROM users WHERE name_key = $1",
        );
        Ok(query.bind(name.key()).fetch_optional(&self.reader).await?.map(User::read))
    }

    /// An account's id alone, which a database of any version can give.
    pub async fn account_id(&self, name: &str) -> Result<Option<UserId>> {
        let Ok(name) = AccountName::new(name) else { return Ok(None) };
        let query = sqlx::query_scalar("SELECT id FROM users WHERE name_key = $1");
        Ok(query.bind(name.key()).fetch_optional(&self.reader).await?.map(UserId))
    }

    pub async fn new_guest(&self) -> Result<(User, Token)> {
        let mut transaction = self.write().await?;
        let user = insert_guest(&mut transaction).await?;
        let token = insert_session(&mut transaction, user.id).await?;
        transaction.commit().await?;
        Ok((user, token))
    }

    /// Makes an account out of `guest`, or out of nobody, with one more session.
    pub async fn register(
        &self,
        guest: Option<User>,
        name: &AccountName,
        password: String,
        bot: bool,
    ) -> Result<(User, Token)> {
        let mut transaction = self.write().await?;
        let guest = match guest {
            Some(guest) => guest,
            None => insert_guest(&mut transaction).await?,
        };
        let named = sqlx::query(
            "UPDATE users SET name = $2, name_key = $3, password = $4, bot = $5 \
             WHERE id = $1 AND name_key IS NULL",
        );
        let named = named.bind(guest.id.0).bind(name.as_str()).bind(name.key()).bind(&password);
        let named = named.bind(i64::from(bot));
        let named = named.execute(&mut *transaction).await.map_err(|error| match error {
            sqlx::Error::Database(error) if error.is_unique_violation() => {
                Cause::Conflict.because("That name is taken.")
            }
            error => Refusal::from(error),
        })?;
        Cause::Conflict.unless(named.rows_affected() == 1, "You already have an account.")?;
        let token = insert_session(&mut transaction, guest.id).await?;
        self.notify(&mut transaction, &[Notice::Renamed { user: guest.id }]).await?;
        transaction.commit().await?;
        Ok((User { name: name.as_str().into(), password: Some(password), bot, ..guest }, token))
    }

    pub async fn new_session(&self, user: UserId) -> Result<Token> {
        let mut transaction = self.write().await?;
        let token = insert_session(&mut transaction, user).await?;
        transaction.commit().await?;
        Ok(token)
    }

    pub async fn end_session(&self, token: &Token) -> Result<()> {
        let mut transaction = self.write().await?;
        let delete = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
        delete.bind(token.hash()).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Sets a password's hash, and ends every session but `keep`.
    pub async fn set_password(&self, user: UserId, hash: &str, keep: Option<&Token>) -> Result<()> {
        let mut transaction = self.write().await?;
        let update = sqlx::query("UPDATE users SET password = $2 WHERE id = $1");
        update.bind(user.0).bind(hash).execute(&mut *transaction).await?;
        end_sessions(&mut transaction, user, keep).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn set_banned(&self, user: UserId, banned: bool) -> Result<()> {
        let mut transaction = self.write().await?;
        let update = sqlx::query("UPDATE users SET banned = $2 WHERE id = $1");
        update.bind(user.0).bind(i64::from(banned)).execute(&mut *transaction).await?;
        if banned {
            end_sessions(&mut transaction, user, None).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Erases all that tells who `user` was. Their moves stay, in the other players' games.
    pub async fn erase(&self, user: UserId) -> Result<()> {
        let mut transaction = self.write().await?;
        for sql in [
            "UPDATE users SET name = 'Deleted player', name_key = NULL, password = NULL WHERE id = $1",
            "UPDATE seats SET name = NULL WHERE user_id = $1 AND name IS NOT NULL",
            "DELETE FROM sessions WHERE user_id = $1",
            "DELETE FROM chat WHERE user_id = $1",
            "DELETE FROM members WHERE user_id = $1",
            "DELETE FROM ratings WHERE user_id = $1",
            "DELETE FROM rating_history WHERE user_id = $1",
            "DELETE FROM puzzle_states WHERE user_id = $1",
            "DELETE FROM puzzle_standings WHERE user_id = $1",
            "DELETE FROM crossings WHERE user_id = $1",
        ] {
            sqlx::query(sql).bind(user.0).execute(&mut *transaction).await?;
        }
        self.notify(&mut transaction, &[Notice::Renamed { user }]).await?;
        Ok(transaction.commit().await?)
    }
}
