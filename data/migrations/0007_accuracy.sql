-- How well people play, for /stats.

-- A row is worked out when /stats first needs it, and goes with its match.
CREATE TABLE accuracy (
    user_id BIGINT NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    good BIGINT NOT NULL,
    choices BIGINT NOT NULL,
    PRIMARY KEY (user_id, match_id)
);
CREATE INDEX accuracy_by_match ON accuracy (match_id);

CREATE TABLE computer_results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    ahead BIGINT NOT NULL,
    behind BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, game, level)
);
CREATE INDEX computer_results_by_person ON computer_results (user_id);
