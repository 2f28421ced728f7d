-- Whether a tournament is live follows from its stage.
DROP INDEX tournaments_by_server;
ALTER TABLE tournaments DROP COLUMN is_live;
CREATE INDEX tournaments_by_server ON tournaments (server, stage);
CREATE INDEX rounds_by_channel ON tournaments (channel) WHERE stage = 'round';

-- During a round, due_at is the deadline that the channel was last told.
UPDATE tournaments SET due_at = coalesce((SELECT deadline FROM games WHERE id = game), due_at)
WHERE stage = 'round';

-- This frees any tournament whose round was set aside as unreadable.
INSERT INTO jobs (kind, subject, server, due_at)
SELECT 'round-changed', game, tournaments.server, 0 FROM tournaments JOIN games ON games.id = game
WHERE stage = 'round' AND set_aside;
