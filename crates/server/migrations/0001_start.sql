-- Runs on both SQLite and PostgreSQL. Dates are milliseconds since 1970; flags are 0 or 1.

-- One row. Running servers add to `uptime` every second, and clocks run on it.
CREATE TABLE pulse (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    site TEXT NOT NULL,
    uptime BIGINT NOT NULL,
    beat BIGINT NOT NULL
);

-- Guests have no `name_key` and no `password`.
CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT UNIQUE,
    password TEXT,
    banned BIGINT NOT NULL DEFAULT 0,
    created BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users,
    created BIGINT NOT NULL
);
CREATE INDEX sessions_by_user ON sessions (user_id);

-- A game is its `setup` and its events. The columns from `version` on follow from those.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    host BIGINT NOT NULL,
    setup TEXT NOT NULL,
    created BIGINT NOT NULL,
    version BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    digest TEXT NOT NULL,
    -- 'open' or 'playing' while the lobby lists it.
    lobby TEXT,
    -- The uptime at which it changes by itself.
    due BIGINT,
    -- The uptime since which it has waited for the computer.
    thinking BIGINT
);
CREATE INDEX games_in_lobby ON games (lobby, created) WHERE lobby IS NOT NULL;
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_thinking ON games (thinking) WHERE thinking IS NOT NULL;

-- Only ever added to.
CREATE TABLE events (
    game_id TEXT NOT NULL,
    seq BIGINT NOT NULL,
    uptime BIGINT NOT NULL,
    created BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (game_id, seq)
);

-- `user_id` sits in the seat or is invited to it. The ratings are set when a rated game ends.
CREATE TABLE seats (
    game_id TEXT NOT NULL REFERENCES games,
    seat BIGINT NOT NULL,
    user_id BIGINT REFERENCES users,
    name TEXT,
    muted BIGINT NOT NULL DEFAULT 0,
    rating_before DOUBLE PRECISION,
    rating_after DOUBLE PRECISION,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX seats_by_user ON seats (user_id) WHERE name IS NOT NULL;

-- Each person's list of games, in the order of `place`. `shown` puts a game on their profile.
CREATE TABLE members (
    game_id TEXT NOT NULL REFERENCES games,
    user_id BIGINT NOT NULL REFERENCES users,
    finished BIGINT NOT NULL,
    shown BIGINT NOT NULL,
    place BIGINT NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id, finished, place);
CREATE INDEX members_shown ON members (user_id, place) WHERE shown = 1;

CREATE TABLE chat (
    game_id TEXT NOT NULL REFERENCES games,
    id BIGINT NOT NULL,
    user_id BIGINT NOT NULL REFERENCES users,
    seat BIGINT NOT NULL,
    line TEXT NOT NULL,
    created BIGINT NOT NULL,
    PRIMARY KEY (game_id, id)
);
CREATE INDEX chat_by_user ON chat (user_id);

CREATE TABLE ratings (
    user_id BIGINT NOT NULL REFERENCES users,
    kind TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    uncertainty DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (user_id, kind)
);

-- A person's rating after their first `games` rated games.
CREATE TABLE rating_history (
    user_id BIGINT NOT NULL REFERENCES users,
    kind TEXT NOT NULL,
    games BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    created BIGINT NOT NULL,
    PRIMARY KEY (user_id, kind, games)
);
