ALTER TABLE settings ADD COLUMN tidy INTEGER NOT NULL DEFAULT 1;

-- From here on games.message is the public message of a game of any mode, and a negative server
-- is a guest chat: minus its channel's id.

-- 0 where the bot is not in the channel, and so can only reply there.
ALTER TABLE games ADD COLUMN bot_is_there INTEGER NOT NULL DEFAULT 1;
ALTER TABLE contests ADD COLUMN bot_is_there INTEGER NOT NULL DEFAULT 1;

-- The private board on which someone last moved in a channel, for /guess to reach.
CREATE TABLE own_boards (
    channel     INTEGER NOT NULL,
    player      INTEGER NOT NULL,
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    moved_at    INTEGER NOT NULL,
    asked_about INTEGER, -- the channel's game, once they have been asked which of the two they mean
    held_guess  TEXT,    -- what they typed, until they answer
    PRIMARY KEY (channel, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX own_boards_by_game ON own_boards (game);
CREATE INDEX own_boards_by_age ON own_boards (moved_at);
