-- Settings, preferences, and running totals, which spare /stats a walk through history.

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    removed_at DOUBLE PRECISION
);

CREATE TABLE preferences (
    user_id BIGINT PRIMARY KEY,
    card_dms BIGINT NOT NULL,
    pings BIGINT NOT NULL
);

CREATE TABLE standings (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    rating BIGINT NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    unrated_games BIGINT NOT NULL,
    unrated_wins BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
);
CREATE INDEX standings_by_rating ON standings (guild_id, game, rating DESC, user_id) WHERE games > 0;
CREATE INDEX standings_by_person ON standings (user_id);

CREATE TABLE rivalries (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    ahead BIGINT NOT NULL,
    behind BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, rival_id)
);
CREATE INDEX rivalries_by_games ON rivalries (guild_id, game, user_id, (ahead + behind) DESC, rival_id);
CREATE INDEX rivalries_by_rival ON rivalries (rival_id);
