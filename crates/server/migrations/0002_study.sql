-- `id` follows from `game`, a record without names. `review` is JSON, as the API gives it.
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    review TEXT NOT NULL,
    created BIGINT NOT NULL
);

-- `state` is 'missed', 'shown' or 'solved'. A new puzzle has no row.
CREATE TABLE puzzle_states (
    user_id BIGINT NOT NULL REFERENCES users,
    puzzle TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (user_id, puzzle)
);

-- `last_daily` is the day, counted from 1970, on which a daily puzzle was last solved.
CREATE TABLE puzzle_standings (
    user_id BIGINT PRIMARY KEY REFERENCES users,
    solved BIGINT NOT NULL DEFAULT 0,
    streak BIGINT NOT NULL DEFAULT 0,
    best_streak BIGINT NOT NULL DEFAULT 0,
    daily_streak BIGINT NOT NULL DEFAULT 0,
    last_daily BIGINT NOT NULL DEFAULT 0
);

-- A person's shortest crossing in solitaire. `moves` are joined by spaces.
CREATE TABLE crossings (
    user_id BIGINT NOT NULL REFERENCES users,
    rules TEXT NOT NULL,
    length BIGINT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (user_id, rules)
);
