ALTER TABLE settings ADD COLUMN turns INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN max_minutes INTEGER;
ALTER TABLE settings ADD COLUMN organisers INTEGER; -- a role

-- Whether the starter chose the game's minutes.
ALTER TABLE games ADD COLUMN timed INTEGER NOT NULL DEFAULT 0;

-- An erased player stays here as a hash, which is negative.
CREATE TABLE blocks (
    server  INTEGER NOT NULL,
    player  INTEGER NOT NULL,
    ends_at INTEGER, -- null until they are unblocked
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;
