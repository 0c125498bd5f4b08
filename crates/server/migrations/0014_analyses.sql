-- Saved analyses. Whoever knows an `id` may read it. `version` grows with each saving.
CREATE TABLE analyses (
    id TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users,
    name TEXT NOT NULL,
    version BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX analyses_by_user ON analyses (user_id, updated);
