-- Whatever a mode holds is JSON in one column, so that a new mode needs none of its own.
ALTER TABLE games ADD COLUMN terms TEXT;
UPDATE games SET terms = CASE mode
    WHEN 'race' THEN json_object('rounds', rounds)
    WHEN 'round' THEN json_object('boards', rounds)
    WHEN 'teams' THEN json_object('first', first_side)
    WHEN 'puzzle' THEN json_object('difficulty', difficulty, 'clues', clues)
    ELSE json_object('day', day) END
WHERE mode IN ('race', 'round', 'teams', 'puzzle', 'daily', 'replay');
ALTER TABLE games DROP COLUMN rounds;
ALTER TABLE games DROP COLUMN day;
ALTER TABLE games DROP COLUMN difficulty;
ALTER TABLE games DROP COLUMN clues;
ALTER TABLE games DROP COLUMN first_side;
ALTER TABLE games DROP COLUMN has_turns;
