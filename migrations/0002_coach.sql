-- The bot's level, where it sits as a duellist. A seat with no player and no level is erased.
ALTER TABLE seats ADD COLUMN bot TEXT;

-- Duels in which it is the bot's turn, so that a restart loses none.
CREATE TABLE bot_turns (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at INTEGER NOT NULL
) STRICT;
