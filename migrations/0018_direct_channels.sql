-- The bot's direct-message channel with the player, once it has been opened.
ALTER TABLE reminders ADD COLUMN direct_channel INTEGER;
