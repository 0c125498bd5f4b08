-- An account that a program plays under. It is set at registration, and stays.
ALTER TABLE users ADD COLUMN bot BIGINT NOT NULL DEFAULT 0;
