ALTER TABLE daily_tries ADD COLUMN guesses INTEGER;                   -- null unless it was solved
ALTER TABLE daily_tries ADD COLUMN savers INTEGER NOT NULL DEFAULT 0; -- those held after it
ALTER TABLE daily_tries ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
UPDATE daily_tries SET savers = min(streak / 7, 2),
                       guesses = (SELECT count(*) FROM guesses WHERE game = daily_tries.game)
WHERE streak > 0;

CREATE TABLE mornings (
    server    INTEGER PRIMARY KEY,
    channel   INTEGER NOT NULL,
    language  TEXT    NOT NULL,
    hour      INTEGER NOT NULL,
    ping      INTEGER, -- a role
    crown     INTEGER, -- a role
    first_day TEXT    NOT NULL, -- when it was last set up
    last_day  TEXT    NOT NULL  -- the latest that has had its turn
) STRICT;

CREATE TABLE reminders (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    player   INTEGER NOT NULL,
    server   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    language TEXT    NOT NULL,
    state    TEXT    NOT NULL, -- 'new' until a first message gets through, then 'on', or 'closed' if one is refused
    last_day TEXT,             -- the latest on which they were reminded
    UNIQUE (player, server)
) STRICT;
CREATE INDEX reminders_by_server ON reminders (server, state);

-- Set on the kinds that fall due by the thousand, which go after all others.
ALTER TABLE jobs ADD COLUMN is_bulk INTEGER NOT NULL DEFAULT 0;
DROP INDEX due_jobs;
CREATE INDEX due_jobs ON jobs (is_bulk, due_at);
CREATE INDEX outbox_in_order ON outbox (priority, due_at);
