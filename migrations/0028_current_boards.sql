-- The board that each person is on in a channel. Someone with no row is on the channel's game.
CREATE TABLE current_boards (
    channel     INTEGER NOT NULL,
    player      INTEGER NOT NULL,
    game        INTEGER REFERENCES games ON DELETE CASCADE, -- null if the row only holds a guess
    moved_at    INTEGER NOT NULL,
    settled     INTEGER, -- the channel's games up to this one raise no question
    held_guess  TEXT,    -- what they typed, until their next move
    asked_about INTEGER, -- the channel's game, if they were asked whether the guess was for it
    is_refused  INTEGER NOT NULL DEFAULT 0, -- 1 if their board refused the guess
    PRIMARY KEY (channel, player)
) STRICT, WITHOUT ROWID;

INSERT INTO current_boards (channel, player, game, moved_at, settled, held_guess, asked_about)
SELECT channel, player, game, moved_at,
       coalesce(asked_about, (
           SELECT max(id) FROM games
           WHERE games.channel = own_boards.channel AND holds_channel AND ended_at <= moved_at)),
       held_guess, asked_about
FROM own_boards;

DROP TABLE own_boards;
CREATE INDEX current_boards_by_game ON current_boards (game);
CREATE INDEX current_boards_by_age ON current_boards (moved_at);
