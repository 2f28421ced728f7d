-- What the coach has made of one player's guesses in a finished game.
CREATE TABLE judged (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL,
    -- A puzzle has none, and nor has a game in which the player chose no guess.
    skill INTEGER,
    costs TEXT NOT NULL,
    -- The guess that tested least, if one was blamed for that.
    weak_board INTEGER,
    weak_turn INTEGER,
    -- The position that is still to be solved in My mistakes.
    missed_board INTEGER,
    missed_turn INTEGER,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX judged_by_player ON judged (player);
