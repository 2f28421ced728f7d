-- A game is always loaded whole, so SQL need not know how far each racer is.
ALTER TABLE seats DROP COLUMN stage;
DROP INDEX boards_by_owner;

-- Set on a game that is one person's own, which is deleted when they are erased.
ALTER TABLE games ADD COLUMN is_personal INTEGER NOT NULL DEFAULT 0;
UPDATE games SET is_personal = 1 WHERE NOT (holds_channel OR has_entrants);

-- Set on a live game whose clock stops during an outage.
ALTER TABLE games ADD COLUMN pauses INTEGER NOT NULL DEFAULT 0;
UPDATE games SET pauses = 1 WHERE ended_at IS NULL AND (has_turns OR has_entrants AND NOT holds_channel);

ALTER TABLE games DROP COLUMN has_entrants;

-- The side that a seat plays for. Null means a side of its own, with the seat's number.
-- From here on boards.owner is a side.
ALTER TABLE seats ADD COLUMN side INTEGER;
