-- The newest book of puzzles that the bot had when the person began their day.

ALTER TABLE daily_progress ADD COLUMN newest_book BIGINT NOT NULL DEFAULT 1;
