-- From here on a match's body stores its fields by name, and such a row has body_format 2. An
-- earlier release that is still running cannot read one, and the check stops it from calling it damaged.

ALTER TABLE matches ADD COLUMN body_format BIGINT NOT NULL DEFAULT 1 CHECK (body_format = 1 OR status <> 'damaged');

-- A lone person's idle game has the status 'aside', and holds no channel.
CREATE INDEX matches_aside ON matches (id) WHERE status = 'aside';
