-- A daily gets back the time that an outage takes.
UPDATE games SET pauses = 1 WHERE ended_at IS NULL AND mode = 'daily';
