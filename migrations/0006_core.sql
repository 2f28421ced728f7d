-- Rules are one value: a preset, and what differs from it.
ALTER TABLE games RENAME COLUMN preset TO rules;
UPDATE games SET rules = rules || iif(digits = 4, '', ',digits=' || digits)
                               || iif(repeats, ',repeats=true', '')
                               || iif(attempts = iif(rules = '1a2b', 100, 10), '', ',attempts=' || attempts)
WHERE digits <> 4 OR repeats OR attempts <> iif(rules = '1a2b', 100, 10);

-- A live race's entrants: null until their first guess, then 'playing', then 'done'.
ALTER TABLE seats ADD COLUMN stage TEXT;
CREATE INDEX boards_by_owner ON boards (game, owner) WHERE owner IS NOT NULL;
UPDATE seats SET stage = entrants.stage FROM (
    SELECT id, owner, iif(rounds > sum(
        (SELECT count(*) >= attempts OR max(code = secret) FROM guesses
         WHERE game = id AND board = boards.board)), 'playing', 'done') AS stage
    FROM games JOIN boards ON game = id
    WHERE ended_at IS NULL AND mode = 'race' GROUP BY id, owner) AS entrants
WHERE game = id AND seat = owner;

ALTER TABLE games DROP COLUMN digits;
ALTER TABLE games DROP COLUMN repeats;
ALTER TABLE games DROP COLUMN attempts;

-- The facts of a game's mode, so that no query needs to know the modes.
DROP INDEX live_games;
DROP INDEX finished_games;
ALTER TABLE games ADD COLUMN holds_channel INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN has_turns INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN has_entrants INTEGER NOT NULL DEFAULT 0;
UPDATE games SET holds_channel = mode <> 'daily', has_turns = mode = 'duel', has_entrants = mode = 'race'
WHERE mode IN ('daily', 'duel', 'race');
CREATE UNIQUE INDEX live_games ON games (channel) WHERE ended_at IS NULL AND holds_channel;
CREATE INDEX finished_games ON games (channel) WHERE ended_at IS NOT NULL AND holds_channel;

-- Set, with ended_at, on a live game that could not be read. The rest of it is left as it was.
ALTER TABLE games ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;

CREATE VIEW named_contests AS
SELECT *, (SELECT name FROM members WHERE server = contests.server AND player = organiser) AS organiser_name
FROM contests;

-- Work that falls due with no caller. Each row goes in the transaction that completes it.
CREATE TABLE jobs (
    kind    TEXT    NOT NULL,
    subject INTEGER NOT NULL,
    server  INTEGER NOT NULL,
    due_at  INTEGER NOT NULL,
    tries   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX due_jobs ON jobs (due_at);
INSERT INTO jobs (kind, subject, server, due_at)
SELECT 'bot-turn', game, server, due_at FROM bot_turns JOIN games ON id = game
UNION ALL SELECT 'end-contest', id, server, ends_at FROM contests WHERE NOT frozen;
DROP TABLE bot_turns;

-- A contest stops running at ends_at, and is frozen a moment later. The next may begin meanwhile.
DROP INDEX running_contests;

-- The lowest goes first.
ALTER TABLE outbox ADD COLUMN priority INTEGER NOT NULL DEFAULT 0;
UPDATE outbox SET priority = 1 WHERE kind = 'progress';

-- A reset rewrites no result. It begins a new era, and a result counts only if no reset of its
-- server or its player has a later one.
CREATE TABLE resets (
    era    INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    player INTEGER NOT NULL, -- 0 for everyone
    UNIQUE (server, player)
) STRICT;
ALTER TABLE results ADD COLUMN era INTEGER NOT NULL DEFAULT 0;
DROP INDEX ranked_wins;
CREATE INDEX ranked_wins ON results (server, ended_at, player, mode, attempts, boards, channel, guessers, era)
    WHERE ranked = 1 AND outcome = 'won';

-- For erasing one person without reading everyone.
CREATE INDEX members_by_player ON members (player);
CREATE INDEX totals_by_player ON totals (player);
CREATE INDEX ratings_by_player ON ratings (player);
CREATE INDEX placings_by_player ON placings (player) WHERE player IS NOT NULL;

-- Those whose old games are still being cleared. Until then, nothing of theirs may be shown.
CREATE VIEW being_erased AS SELECT subject AS player FROM jobs WHERE kind = 'erase';
