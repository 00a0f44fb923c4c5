-- Matches, and who is in them. Every migration must run on both SQLite and PostgreSQL.

CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    status TEXT NOT NULL,
    revision BIGINT NOT NULL,
    wake_at DOUBLE PRECISION,
    unshown_since DOUBLE PRECISION,
    body TEXT NOT NULL
);
CREATE UNIQUE INDEX one_match_a_channel ON matches (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX matches_by_server ON matches (guild_id, status, id);
CREATE INDEX matches_due ON matches (wake_at, guild_id) WHERE wake_at IS NOT NULL;
CREATE INDEX matches_unshown ON matches (unshown_since) WHERE unshown_since IS NOT NULL;

-- A row for each person whose ID a match's body holds, so that it can be found and erased.
CREATE TABLE members (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    PRIMARY KEY (match_id, user_id)
);
CREATE INDEX members_by_person ON members (user_id, is_open, match_id);
