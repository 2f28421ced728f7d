-- A frozen list belongs to an event: a contest by its id, or a tournament by its negated id.
CREATE TEMP TABLE moved AS
SELECT max(id) AS contest, -tournament AS event FROM contests
WHERE tournament IN (SELECT id FROM tournaments) GROUP BY tournament;

CREATE TABLE new_placings (
    event    INTEGER NOT NULL,
    line     INTEGER NOT NULL,
    server   INTEGER NOT NULL,
    rank     INTEGER NOT NULL,
    player   INTEGER,
    wins     INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    boards   INTEGER NOT NULL,
    score    INTEGER NOT NULL,
    out      INTEGER NOT NULL,
    PRIMARY KEY (event, line)
) STRICT, WITHOUT ROWID;
INSERT INTO new_placings
SELECT coalesce(event, id), line, server, rank, player, wins, attempts, boards, score, out
FROM placings JOIN contests ON id = placings.contest LEFT JOIN moved USING (contest);
DROP TABLE placings;
ALTER TABLE new_placings RENAME TO placings;
CREATE INDEX placings_by_player ON placings (player) WHERE player IS NOT NULL;
CREATE INDEX placings_by_server ON placings (server);

ALTER TABLE role_givers RENAME COLUMN contest TO giver;
UPDATE role_givers SET giver = event FROM moved WHERE giver = contest;
UPDATE outbox SET subject = event FROM moved WHERE kind = 'correction' AND subject = contest;

DELETE FROM disqualified WHERE contest IN (SELECT contest FROM moved);
DELETE FROM contests WHERE id IN (SELECT contest FROM moved);
DROP TABLE moved;
DROP INDEX lists_of_tournaments;
ALTER TABLE contests DROP COLUMN tournament;
