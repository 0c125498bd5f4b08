//! Saved analyses.

use halma_table::UserId;
use serde::Serialize;
use utoipa::ToSchema;

use super::users::lock_user;
use super::{Result, Store};

/// A saved analysis, without its moves.
#[derive(Serialize, ToSchema)]
pub struct AnalysisHead {
    pub id: String,
    pub name: String,
    /// It grows each time that the analysis is saved.
    pub version: i64,
    pub updated: i64,
}

pub struct StoredAnalysis {
    pub head: AnalysisHead,
    pub owner: UserId,
    pub record: String,
}

impl Store {
    pub async fn analysis(&self, id: &str) -> Result<Option<StoredAnalysis>> {
        let query = sqlx::query_as(
            "SELECT name, version, updated, user_id, record FROM analyses WHERE id = $1",
        );
        let read = |(name, version, updated, owner, record)| StoredAnalysis {
            head: AnalysisHead { id: id.into(), name, version, updated },
            owner: UserId(owner),
            record,
        };
        Ok(query.bind(id).fetch_optional(&self.reader).await?.map(read))
    }

    /// The latest first.
    pub async fn analyses_of(&self, user: UserId) -> Result<Vec<AnalysisHead>> {
        let query = sqlx::query_as(
            "SELECT id, name, version, updated FROM analyses WHERE user_id = $1 \
             ORDER BY updated DESC",
        );
        let read = |(id, name, version, updated)| AnalysisHead { id, name, version, updated };
        Ok(query.bind(user.0).fetch_all(&self.reader).await?.into_iter().map(read).collect())
    }

    /// Says whether its owner had fewer than `most`.
    pub async fn add_analysis(&self, new: &StoredAnalysis, most: usize) -> Result<bool> {
        let insert = "INSERT INTO analyses (id, user_id, name, version, updated, record) \
            SELECT $1, $2, $3, $4, $5, $6 \
            WHERE (SELECT COUNT(*) FROM analyses WHERE user_id = $2) < $7";
        self.write_analysis(insert, new, most as i64).await
    }

    /// Says whether the version before it was still there.
    pub async fn replace_analysis(&self, new: &StoredAnalysis) -> Result<bool> {
        let update = "UPDATE analyses SET name = $3, version = $4, updated = $5, record = $6 \
            WHERE id = $1 AND user_id = $2 AND version = $7";
        self.write_analysis(update, new, new.head.version - 1).await
    }

    async fn write_analysis(
        &self,
        sql: &'static str,
        StoredAnalysis { head, owner, record }: &StoredAnalysis,
        condition: i64,
    ) -> Result<bool> {
        let mut transaction = self.write().await?;
        let query = sqlx::query(sql).bind(&head.id).bind(owner.0).bind(&head.name);
        let query = query.bind(head.version).bind(head.updated).bind(record).bind(condition);
        let is_written = lock_user(&mut transaction, *owner).await?
            && query.execute(&mut *transaction).await?.rows_affected() == 1;
        transaction.commit().await?;
        Ok(is_written)
    }

    pub async fn delete_analysis(&self, id: &str) -> Result<()> {
        let mut transaction = self.write().await?;
        let delete = sqlx::query("DELETE FROM analyses WHERE id = $1");
        delete.bind(id).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}
