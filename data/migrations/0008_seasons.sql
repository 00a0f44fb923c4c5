-- Each month's running totals, who is off the leaderboard, and who hears of open lobbies.
-- A month is a number such as 202702.

CREATE TABLE seasons (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    month BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    points BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    games BIGINT NOT NULL,
    reached_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, game, month, user_id)
);
CREATE INDEX seasons_by_points ON seasons (guild_id, game, month DESC, points DESC, wins DESC, reached_at, user_id);
CREATE INDEX seasons_by_person ON seasons (user_id);

-- They are on no list of a month before back_in, which is null until they play again.
CREATE TABLE taken_off (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    back_in BIGINT,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX taken_off_by_person ON taken_off (user_id);

CREATE TABLE subscribers (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    told_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX subscribers_by_wait ON subscribers (guild_id, told_at, user_id);
CREATE INDEX subscribers_by_person ON subscribers (user_id);

-- A server's lobbies are taken up in the order of their IDs: match_id is the last that was.
CREATE TABLE lobby_notices (
    guild_id BIGINT PRIMARY KEY,
    match_id BIGINT NOT NULL,
    told_at DOUBLE PRECISION NOT NULL
);
