-- What the bot's processes must remember across restarts, and share with one another.

CREATE TABLE heartbeats (
    shard_count BIGINT NOT NULL,
    shard_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);

CREATE TABLE outages (
    shard_count BIGINT NOT NULL,
    shard_id BIGINT NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL
);
CREATE INDEX outages_by_end ON outages (ended);

CREATE TABLE logins (
    bucket BIGINT NOT NULL,
    number BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (bucket, number)
);

CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
