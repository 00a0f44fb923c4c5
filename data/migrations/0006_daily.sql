-- The daily puzzles. A day is counted from 1970-01-01, in UTC.

CREATE TABLE daily_progress (
    user_id BIGINT PRIMARY KEY,
    day BIGINT NOT NULL,
    answers TEXT NOT NULL,
    last_finished BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL
);

CREATE TABLE daily_posts (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    last_posted BIGINT NOT NULL,
    tried_at DOUBLE PRECISION NOT NULL,
    refused BIGINT NOT NULL
);
CREATE INDEX daily_posts_due ON daily_posts (due_at) WHERE channel_id <> 0;

CREATE TABLE daily_results (
    guild_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    finished_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE INDEX daily_results_by_day ON daily_results (day);
CREATE INDEX daily_results_by_person ON daily_results (user_id);
