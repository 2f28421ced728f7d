-- The seed of a race's even luck.
ALTER TABLE games ADD COLUMN luck INTEGER NOT NULL DEFAULT 0;

-- As in games, but without even luck, which changes no odds. A ranked result's is a preset's name.
ALTER TABLE results ADD COLUMN rules TEXT NOT NULL DEFAULT 'cowbull';
DROP INDEX ranked_wins;
DROP INDEX results_by_player;
UPDATE results SET rules = games.rules FROM games WHERE id = game AND games.rules <> 'cowbull';

-- How many of the player's boards ended unsolved.
ALTER TABLE results ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
UPDATE results SET failures = boards - json_array_length(solves)
WHERE outcome <> 'void' AND json_array_length(solves) < boards AND (mode IN ('race', 'daily')
    OR mode <> 'duel' AND NOT EXISTS (SELECT 1 FROM results AS other WHERE game = results.game AND outcome = 'won'));

CREATE INDEX results_by_player ON results (player, server, ended_at, outcome, solves, rules, failures);
CREATE INDEX ranked_wins ON results (server, ended_at, player, mode, attempts, boards, channel, guessers, era, rules)
    WHERE ranked = 1 AND outcome = 'won';

-- Totals are kept for each preset.
ALTER TABLE totals RENAME TO pooled_totals;
CREATE TABLE totals (
    server   INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    mode     TEXT    NOT NULL,
    rules    TEXT    NOT NULL,
    wins     INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    boards   INTEGER NOT NULL,
    PRIMARY KEY (server, player, mode, rules)
) STRICT, WITHOUT ROWID;
INSERT INTO totals
SELECT server, player, mode, rules, count(*), sum(attempts), sum(boards) FROM results
WHERE ranked = 1 AND outcome = 'won' AND rules <> 'cowbull' GROUP BY server, player, mode, rules;
INSERT INTO totals
SELECT server, player, mode, 'cowbull', pooled.wins - coalesce(other.wins, 0),
       pooled.attempts - coalesce(other.attempts, 0), pooled.boards - coalesce(other.boards, 0)
FROM pooled_totals AS pooled LEFT JOIN totals AS other USING (server, player, mode)
WHERE pooled.wins > coalesce(other.wins, 0);
DROP TABLE pooled_totals;
CREATE INDEX totals_by_player ON totals (player);

-- The one preset that counts for a contest, or null for all.
ALTER TABLE contests ADD COLUMN rules TEXT;
