-- Times are milliseconds since the Unix epoch. Server 0 stands for all direct messages.

-- "COWB", so that another program's database is never mistaken for ours.
PRAGMA application_id = 0x434F5742;

-- The only table that holds names.
CREATE TABLE members (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    name   TEXT    NOT NULL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

-- A server has a row once it changes a setting.
CREATE TABLE settings (
    server   INTEGER PRIMARY KEY,
    rules    TEXT    NOT NULL,
    wording  TEXT    NOT NULL,
    pace     INTEGER NOT NULL,
    channels TEXT    NOT NULL -- a JSON array of channel ids
) STRICT;

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    server     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    mode       TEXT    NOT NULL,
    rounds     INTEGER NOT NULL,
    preset     TEXT    NOT NULL,
    digits     INTEGER NOT NULL,
    repeats    INTEGER NOT NULL,
    attempts   INTEGER NOT NULL,
    minutes    INTEGER NOT NULL,
    state      TEXT    NOT NULL, -- the phase of a live game, or why a finished one ended
    started_at INTEGER NOT NULL,
    deadline   INTEGER NOT NULL,
    ended_at   INTEGER,
    hinted     INTEGER NOT NULL,
    message    INTEGER           -- a race's public progress message
) STRICT;
CREATE UNIQUE INDEX live_games ON games (channel) WHERE ended_at IS NULL AND mode <> 'daily';
CREATE INDEX deadlines ON games (deadline) WHERE ended_at IS NULL;
CREATE INDEX finished_games ON games (channel) WHERE ended_at IS NOT NULL AND mode <> 'daily';

CREATE TABLE seats (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    player   INTEGER,
    resigned INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE boards (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    board  INTEGER NOT NULL,
    owner  INTEGER, -- a seat, or null on a shared board
    secret TEXT    NOT NULL,
    PRIMARY KEY (game, board)
) STRICT, WITHOUT ROWID;

-- Scores are not stored: they follow from the secret.
CREATE TABLE guesses (
    game  INTEGER NOT NULL,
    board INTEGER NOT NULL,
    turn  INTEGER NOT NULL,
    seat  INTEGER NOT NULL,
    code  TEXT    NOT NULL,
    at    INTEGER NOT NULL,
    PRIMARY KEY (game, board, turn),
    FOREIGN KEY (game, board) REFERENCES boards ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- One row for each person who played a finished game. Standings derive from these.
CREATE TABLE results (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    server   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    mode     TEXT    NOT NULL,
    ended_at INTEGER NOT NULL,
    outcome  TEXT    NOT NULL,
    ranked   INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    boards   INTEGER NOT NULL, -- how many boards those attempts cover
    solves   TEXT    NOT NULL, -- a JSON array: the attempts of each board that the player solved
    guessers INTEGER NOT NULL, -- how many people guessed in the game
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

-- The sums of ranked wins in results, kept so that a leaderboard need not add them up.
CREATE TABLE totals (
    server   INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    mode     TEXT    NOT NULL,
    wins     INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    boards   INTEGER NOT NULL,
    PRIMARY KEY (server, player, mode)
) STRICT, WITHOUT ROWID;

-- Recent interactions, written with their effect, so that a second delivery has none.
CREATE TABLE handled (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;

-- Posts and edits that the bot owes. Each is drawn from its subject's state when it is sent.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT    NOT NULL,
    subject    INTEGER NOT NULL,
    revision   INTEGER NOT NULL DEFAULT 0,
    tries      INTEGER NOT NULL DEFAULT 0,
    due_at     INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    UNIQUE (kind, subject)
) STRICT;

-- When the bot was last known to be reachable.
CREATE TABLE heartbeat (
    at INTEGER NOT NULL
) STRICT;
INSERT INTO heartbeat VALUES (0);
