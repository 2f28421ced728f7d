-- Dailies and races get back the time that an outage takes.
UPDATE games SET pauses = 1 WHERE ended_at IS NULL AND mode IN ('daily', 'race');

-- The outages that stopped the clocks of a race or a round, as JSON pairs of times.
ALTER TABLE games ADD COLUMN outages TEXT NOT NULL DEFAULT '[]';
