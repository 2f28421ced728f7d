-- Compare shows the guesses only of those who were told that it would.
ALTER TABLE daily_tries ADD COLUMN shows_guesses INTEGER NOT NULL DEFAULT 0;
-- These are judged soon after the daily ends.
ALTER TABLE daily_tries ADD COLUMN skill INTEGER;
ALTER TABLE daily_tries ADD COLUMN luck INTEGER;
