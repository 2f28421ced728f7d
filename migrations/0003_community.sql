ALTER TABLE settings ADD COLUMN language TEXT; -- null follows the server's Discord language
ALTER TABLE settings ADD COLUMN timezone TEXT NOT NULL DEFAULT 'UTC';

-- Set when someone is found to have left the server, and cleared by their next interaction.
ALTER TABLE members ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;
CREATE INDEX gone_members ON members (server) WHERE gone = 1;

-- The server's Discord language when the game began, for announcing its end.
ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
-- Days are written as 2026-03-02, in the server's time zone.
ALTER TABLE games ADD COLUMN day TEXT;
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;

-- Null until the solver has been asked for it.
ALTER TABLE results ADD COLUMN skill INTEGER;
-- After a duel that moved it: the rating, and by how much.
ALTER TABLE results ADD COLUMN rating INTEGER;
ALTER TABLE results ADD COLUMN rating_change INTEGER;
CREATE INDEX results_by_player ON results (player, server, ended_at, outcome, solves);
-- Holds all that a period's leaderboard or a contest reads.
CREATE INDEX ranked_wins ON results (server, ended_at, player, mode, attempts, boards, channel, guessers)
    WHERE ranked = 1 AND outcome = 'won';

CREATE TABLE ratings (
    server     INTEGER NOT NULL,
    player     INTEGER NOT NULL,
    rating     REAL    NOT NULL,
    deviation  REAL    NOT NULL,
    volatility REAL    NOT NULL,
    duels      INTEGER NOT NULL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

-- Drawn at random when first asked for, and dropped a few days later.
CREATE TABLE daily_secrets (
    day    TEXT    NOT NULL,
    server INTEGER NOT NULL,
    preset TEXT    NOT NULL,
    secret TEXT    NOT NULL,
    PRIMARY KEY (day, server)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_tries (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    day    TEXT    NOT NULL,
    streak INTEGER, -- days solved in a row up to this one; null while the board is open
    UNIQUE (player, server, day)
) STRICT;
CREATE INDEX daily_tries_by_day ON daily_tries (server, day);

-- The recent tries of people who were erased, as a hash, so that erasure buys no second try.
CREATE TABLE erased_tries (
    day         TEXT    NOT NULL,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (day, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE TABLE contests (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    language   TEXT    NOT NULL,
    organiser  INTEGER,
    name       TEXT    NOT NULL,
    prize      TEXT,
    places     INTEGER NOT NULL,
    players    INTEGER NOT NULL,
    daily_cap  INTEGER,
    started_at INTEGER NOT NULL,
    ends_at    INTEGER NOT NULL,
    frozen     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX contests_by_server ON contests (server);
CREATE UNIQUE INDEX running_contests ON contests (server) WHERE frozen = 0;

-- While the contest runs, an erased player stays here as a hash, which is negative.
CREATE TABLE disqualified (
    contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    PRIMARY KEY (contest, player)
) STRICT, WITHOUT ROWID;

-- A finished contest's whole standings. Nothing changes them but erasure, which nulls the player.
CREATE TABLE placings (
    contest  INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    line     INTEGER NOT NULL,
    rank     INTEGER NOT NULL,
    player   INTEGER,
    wins     INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    boards   INTEGER NOT NULL,
    PRIMARY KEY (contest, line)
) STRICT, WITHOUT ROWID;

-- Servers that have removed the bot, and when.
CREATE TABLE departures (
    server INTEGER PRIMARY KEY,
    at     INTEGER NOT NULL
) STRICT;
