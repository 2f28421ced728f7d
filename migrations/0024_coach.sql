-- How many puzzles were played as practice, and whether the latest is.
ALTER TABLE puzzlers ADD COLUMN practised INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzlers ADD COLUMN practice TEXT;

-- How many facts a board has been told since it had this many clues.
CREATE TABLE nudges (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side  INTEGER NOT NULL,
    clues INTEGER NOT NULL,
    told  INTEGER NOT NULL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
