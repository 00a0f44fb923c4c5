-- Each person's rated games on their last day of play, for the daily limit on month points.
-- A day is counted from 1970-01-01, in UTC.

CREATE TABLE games_of_the_day (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, match_id)
);
CREATE INDEX games_of_the_day_by_person ON games_of_the_day (user_id);
