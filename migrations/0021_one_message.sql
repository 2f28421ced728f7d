-- The outbox has one row for a message, whether that is to be edited or posted afresh.
-- repost_revision is the row's revision when a fresh post was last asked for, and NULL for an edit.
ALTER TABLE outbox ADD COLUMN repost_revision INTEGER;
UPDATE outbox SET repost_revision = revision WHERE kind = 'game' OR kind = 'tournament' AND subject IN
    (SELECT id FROM tournaments WHERE shown_scene IS NOT scene);
UPDATE OR IGNORE outbox SET kind = 'game' WHERE kind = 'progress';
DELETE FROM outbox WHERE kind = 'progress';

-- The next tournament of a series has no message until its lobby opens.
ALTER TABLE tournaments ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET announced = scene > 0;
ALTER TABLE tournaments DROP COLUMN scene;
ALTER TABLE tournaments DROP COLUMN shown_scene;
