-- A feature's settings are text in one JSON object, under the names of their options. One that is
-- at its default is left out.
ALTER TABLE settings ADD COLUMN chosen TEXT NOT NULL DEFAULT '{}';
UPDATE settings SET chosen = json_patch('{}', json_object(
    'turns', iif(turns, 'true', NULL),
    'variety', iif(variety, 'true', NULL),
    'max-minutes', CAST(max_minutes AS TEXT)));
ALTER TABLE settings DROP COLUMN turns;
ALTER TABLE settings DROP COLUMN variety;
ALTER TABLE settings DROP COLUMN max_minutes;
