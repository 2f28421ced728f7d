-- What a player has jotted down about their board. `board` counts the boards that they had finished.
CREATE TABLE notes (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player    INTEGER NOT NULL,
    board     INTEGER NOT NULL,
    marks_out TEXT NOT NULL,
    marks_in  TEXT NOT NULL,
    ideas     TEXT,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER notes_end_with_their_game AFTER UPDATE OF ended_at ON games
BEGIN
    DELETE FROM notes WHERE game = new.id;
END;

-- Whether the daily's rules change with the day of the week.
ALTER TABLE settings ADD COLUMN variety INTEGER NOT NULL DEFAULT 0;
