-- A puzzle's level, and how many of its rows were given.
ALTER TABLE games ADD COLUMN difficulty TEXT;
ALTER TABLE games ADD COLUMN clues INTEGER;

CREATE TABLE puzzlers (
    player     INTEGER NOT NULL,
    server     INTEGER NOT NULL,
    rating     REAL    NOT NULL,
    deviation  REAL    NOT NULL,
    volatility REAL    NOT NULL,
    puzzles    INTEGER NOT NULL, -- how many have moved the rating
    game       INTEGER NOT NULL, -- their latest puzzle
    change     INTEGER,          -- how far that one moved the rating; null until it has
    chosen     TEXT,             -- the level that they asked for, if any
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzlers_by_server ON puzzlers (server);
