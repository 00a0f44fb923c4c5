-- Tournaments now remember all of each player's opponents, how many places the final standings
-- have, and the times that they had before downtime moved them.

ALTER TABLE entrants ADD COLUMN opponents TEXT NOT NULL DEFAULT '';

ALTER TABLE arenas ADD COLUMN places BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN ended_early BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN moved_at DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN old_starts_at DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN old_ends_at DOUBLE PRECISION NOT NULL DEFAULT 0;
CREATE INDEX arenas_moved ON arenas (moved_at) WHERE outcome IS NULL;
