-- A person's practice puzzles, and their daily reminder.

CREATE TABLE puzzle_practice (
    user_id BIGINT PRIMARY KEY,
    progress TEXT NOT NULL,
    revision BIGINT NOT NULL
);

CREATE TABLE daily_reminders (
    user_id BIGINT PRIMARY KEY,
    language TEXT NOT NULL,
    hour BIGINT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    last_sent BIGINT NOT NULL,
    in_a_row BIGINT NOT NULL,
    zone TEXT NOT NULL
);
CREATE INDEX daily_reminders_due ON daily_reminders (due_at);
