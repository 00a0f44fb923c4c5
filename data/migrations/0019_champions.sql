-- The podiums of months, nights and leagues, the champion's role, and the months still to be ended.

CREATE TABLE podiums (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    -- When its post next needs work. It is null once there is none.
    due_at DOUBLE PRECISION,
    tried_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    message_id BIGINT NOT NULL DEFAULT 0,
    erasures BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game, kind, number)
);
CREATE INDEX podiums_by_time ON podiums (guild_id, game, at, kind, number);
CREATE INDEX podiums_due ON podiums (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE winners (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    place BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    points BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, kind, number, user_id)
);
CREATE INDEX winners_by_person ON winners (user_id, guild_id);

CREATE TABLE champion_settings (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL DEFAULT 0,
    role_id BIGINT NOT NULL DEFAULT 0,
    made_role_id BIGINT NOT NULL DEFAULT 0,
    -- When the role is next to be handed over. It is null while the right people hold it.
    due_at DOUBLE PRECISION,
    revision BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX champion_settings_due ON champion_settings (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE role_holders (
    guild_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    holding TEXT NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
);
CREATE INDEX role_holders_by_person ON role_holders (user_id);

CREATE TABLE open_months (
    month BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (month, guild_id, game)
);

-- Past months give titles too. They get no post, since no server has chosen a channel for one.
INSERT INTO open_months SELECT DISTINCT month, guild_id, game FROM seasons;

-- A finished tournament that is still awake has not had its podium posted.
INSERT INTO podiums (guild_id, game, kind, number, at, channel_id, language, due_at)
SELECT guild_id, game, 'tournament', id, ends_at, channel_id, language, wake_at FROM arenas
WHERE outcome = 'finished'
AND id IN (SELECT arena_id FROM entrants WHERE place BETWEEN 1 AND 3 AND points > 0);

INSERT INTO winners
SELECT guild_id, game, 'tournament', id, place, user_id, name, points, wins, games
FROM entrants JOIN arenas ON id = arena_id
WHERE outcome = 'finished' AND place BETWEEN 1 AND 3 AND points > 0;
