-- Each of a recurring one has its own row, made when the one before it ends.
CREATE TABLE tournaments (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server      INTEGER NOT NULL,
    channel     INTEGER NOT NULL,
    language    TEXT    NOT NULL,
    pictures    INTEGER NOT NULL, -- whether the bot may attach files there
    organiser   INTEGER,
    name        TEXT    NOT NULL,
    prize       TEXT,
    format      TEXT    NOT NULL,
    rounds      INTEGER NOT NULL,
    rules       TEXT    NOT NULL,
    minutes     INTEGER NOT NULL,
    every       TEXT,
    ping        INTEGER, -- a role
    role        INTEGER,
    season      INTEGER,
    local       TEXT    NOT NULL, -- its start as planned, by the server's clock
    due_at      INTEGER NOT NULL,
    stage       TEXT    NOT NULL,
    is_live     INTEGER NOT NULL,
    played      INTEGER NOT NULL,
    game        INTEGER,
    scene       INTEGER NOT NULL, -- counts up whenever it calls for a new message
    pings       INTEGER NOT NULL,
    shown_scene INTEGER,
    message     INTEGER
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (server, is_live);
CREATE INDEX tournaments_by_game ON tournaments (game);

CREATE TABLE entries (
    id         INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player     INTEGER, -- null once erased
    seed       INTEGER, -- from 0, once it has begun
    rival      INTEGER, -- their seed, in a knockout's latest round
    marks      TEXT NOT NULL DEFAULT '[]', -- JSON: how they did in each round
    UNIQUE (tournament, player)
) STRICT;
CREATE INDEX entries_by_player ON entries (player);
