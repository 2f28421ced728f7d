-- These are a member's roles as a JSON list, or NULL if they are not known yet.
ALTER TABLE members ADD COLUMN roles TEXT;
ALTER TABLE contests ADD COLUMN requires INTEGER;
ALTER TABLE tournaments ADD COLUMN requires INTEGER;
