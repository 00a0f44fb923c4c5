-- The seasons of leagues, who plays in them, and their fixtures.

CREATE TABLE league_seasons (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    format TEXT NOT NULL,
    language TEXT NOT NULL,
    weeks BIGINT NOT NULL,
    first_start DOUBLE PRECISION NOT NULL,
    ends_at DOUBLE PRECISION NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    number BIGINT NOT NULL,
    week BIGINT NOT NULL,
    outcome TEXT,
    message_id BIGINT NOT NULL,
    wake_at DOUBLE PRECISION,
    revision BIGINT NOT NULL
);
CREATE UNIQUE INDEX one_league_a_channel ON league_seasons (channel_id) WHERE outcome IS NULL;
CREATE UNIQUE INDEX one_league_a_game ON league_seasons (guild_id, game) WHERE outcome IS NULL;
CREATE INDEX league_seasons_by_server ON league_seasons (guild_id);
CREATE INDEX league_seasons_due ON league_seasons (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE league_entrants (
    contest_id BIGINT NOT NULL REFERENCES league_seasons (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    presence TEXT NOT NULL,
    division BIGINT NOT NULL,
    seed BIGINT NOT NULL,
    withdrawn BIGINT NOT NULL,
    place BIGINT NOT NULL,
    points BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (contest_id, user_id)
);
CREATE INDEX league_entrants_by_person ON league_entrants (user_id);

-- `home`, `away` and `ready` are entrants' numbers, so no row here names a person.
CREATE TABLE league_fixtures (
    season_id BIGINT NOT NULL REFERENCES league_seasons (id) ON DELETE CASCADE,
    week BIGINT NOT NULL,
    home BIGINT NOT NULL,
    away BIGINT NOT NULL,
    division BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    result TEXT,
    reason TEXT,
    ready BIGINT NOT NULL,
    ready_until DOUBLE PRECISION NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (season_id, week, home)
);
