-- Tournaments, who has entered them, and the threads of their tables.

CREATE TABLE arenas (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    language TEXT NOT NULL,
    turn_seconds BIGINT NOT NULL,
    planned_at DOUBLE PRECISION NOT NULL,
    seconds BIGINT NOT NULL,
    starts_at DOUBLE PRECISION NOT NULL,
    ends_at DOUBLE PRECISION NOT NULL,
    weeks_left BIGINT NOT NULL,
    outcome TEXT,
    message_id BIGINT NOT NULL,
    wake_at DOUBLE PRECISION,
    revision BIGINT NOT NULL
);
CREATE UNIQUE INDEX one_arena_a_channel ON arenas (channel_id) WHERE outcome IS NULL;
CREATE INDEX arenas_by_server ON arenas (guild_id, outcome);
CREATE INDEX arenas_due ON arenas (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE entrants (
    arena_id BIGINT NOT NULL REFERENCES arenas (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    presence TEXT NOT NULL,
    free_since DOUBLE PRECISION NOT NULL,
    match_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    met TEXT NOT NULL,
    points BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    games BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    scored_at DOUBLE PRECISION NOT NULL,
    place BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (arena_id, user_id)
);
CREATE INDEX entrants_by_person ON entrants (user_id, place);
CREATE UNIQUE INDEX one_table_a_person ON entrants (user_id) WHERE match_id <> 0;

CREATE TABLE arena_threads (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    number BIGINT NOT NULL
);
CREATE UNIQUE INDEX arena_threads_by_channel ON arena_threads (channel_id, number);
CREATE INDEX arena_threads_by_server ON arena_threads (guild_id);
