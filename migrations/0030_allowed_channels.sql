-- An empty list of channels allows every channel, unless the last one on it was deleted.
ALTER TABLE settings ADD COLUMN limits_channels INTEGER NOT NULL DEFAULT 0;
UPDATE settings SET limits_channels = json_array_length(channels) > 0;
