-- People's badges, which are the same on every server.

CREATE TABLE badges (
    user_id BIGINT NOT NULL,
    badge TEXT NOT NULL,
    PRIMARY KEY (user_id, badge)
);

-- The finished games that are still to be judged for badges, in the background.
CREATE TABLE badge_queue (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL
);
-- Past games count too. A time of 0 puts them behind every new game.
INSERT INTO badge_queue (match_id, guild_id, ended_at)
SELECT id, guild_id, 0 FROM matches WHERE status = 'finished';
CREATE INDEX badge_queue_by_time ON badge_queue (ended_at, match_id);
