-- The end of the last outage for which a duel got its time back, so that none counts twice.
ALTER TABLE games ADD COLUMN excused_until INTEGER;
