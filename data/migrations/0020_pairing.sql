-- Who is looking for an opponent with /play, and what is kept of those who have played there.

CREATE TABLE searches (
    user_id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    anyone BIGINT NOT NULL,
    game TEXT NOT NULL,
    pace TEXT NOT NULL,
    rating BIGINT NOT NULL,
    starts_at DOUBLE PRECISION NOT NULL,
    ends_at DOUBLE PRECISION NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    asked BIGINT NOT NULL,
    look_at DOUBLE PRECISION NOT NULL,
    revision BIGINT NOT NULL
);
CREATE INDEX searches_for_anyone ON searches (game, pace, rating, starts_at) WHERE anyone = 1;
CREATE INDEX searches_by_server ON searches (guild_id, game, pace, rating, starts_at);
CREATE INDEX searches_to_look_at ON searches (look_at);
CREATE INDEX searches_to_end ON searches (ends_at);

CREATE TABLE pairing_people (
    user_id BIGINT PRIMARY KEY,
    shows_name BIGINT NOT NULL,
    abandoned BIGINT NOT NULL
);

CREATE TABLE pairing_blocks (
    user_id BIGINT NOT NULL,
    blocked_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
);
CREATE INDEX pairing_blocks_by_blocked ON pairing_blocks (blocked_id);

CREATE TABLE pairing_ratings (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    rating BIGINT NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    PRIMARY KEY (user_id, game)
);
