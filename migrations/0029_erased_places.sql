-- Erasure gives no second go. Each row holds a hash of an erased player's id, until the game or the
-- tournament in which they had a place is over.
CREATE TABLE erased_seats (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (game, fingerprint)
) STRICT, WITHOUT ROWID;

DROP TRIGGER notes_end_with_their_game;
CREATE TRIGGER game_ends AFTER UPDATE OF ended_at ON games
BEGIN
    DELETE FROM notes WHERE game = new.id;
    DELETE FROM erased_seats WHERE game = new.id;
END;

CREATE TABLE erased_entries (
    tournament  INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (tournament, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER tournament_ends AFTER UPDATE OF stage ON tournaments
WHEN new.stage NOT IN ('early', 'lobby', 'round', 'break')
BEGIN
    DELETE FROM erased_entries WHERE tournament = new.id;
END;
