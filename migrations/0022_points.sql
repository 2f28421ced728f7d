-- A long game wears a group's worth down as much as several short ones.
ALTER TABLE awards ADD COLUMN boards INTEGER NOT NULL DEFAULT 1;
-- Whether the daily limit for games of two cut this award.
ALTER TABLE awards ADD COLUMN limited INTEGER NOT NULL DEFAULT 0;
