-- What was played from each position of an opening, in the position's canonical mirror image.
-- `user_id` 0 has all public games, with `seat` 0. Any other has one person's games in one seat.
CREATE TABLE openings (
    user_id BIGINT NOT NULL,
    position BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    public BIGINT NOT NULL,
    move TEXT NOT NULL,
    games BIGINT NOT NULL,
    -- The mover's, at 60 for a win.
    points BIGINT NOT NULL,
    -- The game that ended last, and when.
    game_id TEXT NOT NULL,
    ended BIGINT NOT NULL,
    PRIMARY KEY (user_id, position, seat, public, move)
);

-- The games that `openings` has counted for each `user_id`.
CREATE TABLE explored (
    user_id BIGINT NOT NULL,
    game_id TEXT NOT NULL,
    PRIMARY KEY (user_id, game_id)
);

-- Games that have ended or changed hands, and are yet to be counted.
CREATE TABLE unexplored (id BIGINT PRIMARY KEY, game_id TEXT NOT NULL);

-- The games from before this migration are counted in the order of their ids, and have been up to
-- `explored_to`. It is null once all have.
ALTER TABLE pulse ADD COLUMN explored_to TEXT;
UPDATE pulse SET explored_to = '';
