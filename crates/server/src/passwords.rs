//! Password hashes, by Argon2id.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;

use crate::refusal::{Refusal, Result};

/// A hash takes a core and 19 MB, so a crowd logging in must queue.
static HASHING: Semaphore = Semaphore::const_new(2);

async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let permit = HASHING.acquire().await.map_err(Refusal::broken)?;
    let done = tokio::task::spawn_blocking(move || (work(), permit).0);
    done.await.map_err(Refusal::broken)
}

pub async fn hash(password: String) -> Result<String> {
    let work = move || Argon2::default().hash_password(password.as_bytes());
    Ok(off_the_runtime(work).await?.map_err(Refusal::broken)?.to_string())
}

pub async fn verify(password: String, hash: &str) -> Result<bool> {
    let hash = PasswordHash::new(hash).map_err(Refusal::broken)?;
    off_the_runtime(move || Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
        .await
}
