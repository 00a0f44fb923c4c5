-- The hour of a daily post, on its server's clock. Without one, it goes out at midnight UTC.

ALTER TABLE daily_posts ADD COLUMN hour BIGINT;
