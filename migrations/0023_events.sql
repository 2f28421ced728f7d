-- A contest's posts can move to another channel without changing what counts.
ALTER TABLE contests ADD COLUMN posts_in INTEGER;
ALTER TABLE contests ADD COLUMN cancelled INTEGER NOT NULL DEFAULT 0;

-- A finished tournament's list is stored as a contest.
ALTER TABLE contests ADD COLUMN tournament INTEGER;
UPDATE contests SET tournament = (SELECT max(id) FROM tournaments
    WHERE server = contests.server AND name = contests.name AND season IS contests.season AND stage = 'over')
WHERE scoring = 'guesses';
CREATE INDEX lists_of_tournaments ON contests (tournament) WHERE tournament IS NOT NULL;
-- Once it is over, due_at is when it ended.
UPDATE tournaments SET due_at = coalesce((SELECT ends_at FROM contests WHERE tournament = tournaments.id), due_at)
WHERE stage = 'over';
-- When those who had joined were last told of a change, or will be.
ALTER TABLE tournaments ADD COLUMN told_at INTEGER;

-- A line that is out stays in the frozen list, so that it can be reinstated. Ranks are stored with it in.
ALTER TABLE placings ADD COLUMN out INTEGER NOT NULL DEFAULT 0;
-- How many rounds were over when the player was taken out.
ALTER TABLE entries ADD COLUMN out_from INTEGER;

-- The list whose winners hold a role. A correction passes the role on only if it is still theirs.
CREATE TABLE role_givers (
    server  INTEGER NOT NULL,
    role    INTEGER NOT NULL,
    contest INTEGER,
    PRIMARY KEY (server, role)
) STRICT, WITHOUT ROWID;
INSERT INTO role_givers SELECT server, role, id FROM (
    SELECT server, role, id, max(ends_at) FROM contests WHERE frozen AND role IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM mornings WHERE server = contests.server AND crown = role)
    GROUP BY server, role);

-- What a manager typed into an edit that was refused. A field that they left alone is NULL.
CREATE TABLE drafts (
    player  INTEGER NOT NULL,
    server  INTEGER NOT NULL,
    event   TEXT    NOT NULL,
    at      INTEGER NOT NULL,
    name    TEXT,
    prize   TEXT,
    time    TEXT,
    channel INTEGER,
    contact INTEGER,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;

CREATE TABLE log (
    id      INTEGER PRIMARY KEY,
    server  INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    actor   INTEGER,
    deed    TEXT    NOT NULL,
    player  INTEGER, -- to whom it was done
    event   TEXT    NOT NULL,
    detail  TEXT    NOT NULL
) STRICT;
CREATE INDEX log_by_server ON log (server);
CREATE INDEX log_by_age ON log (at);

CREATE INDEX results_by_time ON results (server, ended_at);

CREATE TABLE stoppers (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL
) STRICT;
CREATE INDEX stoppers_by_player ON stoppers (player);

ALTER TABLE reminders ADD COLUMN has_channel INTEGER NOT NULL DEFAULT 1;
