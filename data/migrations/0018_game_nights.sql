-- A weekly tournament keeps its local hour, pings those who ask, and has a Discord event. A full
-- tournament has a waiting list.

ALTER TABLE arenas ADD COLUMN zone TEXT NOT NULL DEFAULT '';
ALTER TABLE arenas ADD COLUMN first_at DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN lapsed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN posted_at DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN role_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN role_is_guarded BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN reminded_at DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN event_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN event_at DOUBLE PRECISION NOT NULL DEFAULT 0;

-- Next week's tournament used to be announced only an hour ahead.
UPDATE arenas SET wake_at = 0 WHERE outcome IS NULL AND message_id = 0;

ALTER TABLE entrants ADD COLUMN queued BIGINT NOT NULL DEFAULT 0;

CREATE TABLE arena_reminders (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (channel_id, user_id)
);
CREATE INDEX arena_reminders_by_person ON arena_reminders (user_id);
CREATE INDEX arena_reminders_by_server ON arena_reminders (guild_id);
