ALTER TABLE contests ADD COLUMN scoring TEXT NOT NULL DEFAULT 'wins';
ALTER TABLE contests ADD COLUMN scope TEXT NOT NULL DEFAULT 'channel';
ALTER TABLE contests ADD COLUMN every TEXT;     -- null if none is to follow it
ALTER TABLE contests ADD COLUMN season INTEGER; -- its number, in a series of one name
ALTER TABLE contests ADD COLUMN role INTEGER;
CREATE INDEX running_contests ON contests (server) WHERE NOT frozen;

-- Points, or a tournament's guesses.
ALTER TABLE placings ADD COLUMN score INTEGER NOT NULL DEFAULT 0;

-- The threads that have had a game, so that it counts for their channel's contests.
CREATE TABLE threads (
    server INTEGER NOT NULL,
    parent INTEGER NOT NULL,
    thread INTEGER NOT NULL,
    PRIMARY KEY (server, parent, thread)
) STRICT, WITHOUT ROWID;
