-- What each player was paid for a game. Those who earned nothing beside others are here too.
CREATE TABLE awards (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    rules   TEXT    NOT NULL,
    at      INTEGER NOT NULL,
    points  INTEGER NOT NULL,
    company INTEGER NOT NULL, -- how many people played, this one included
    era     INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX awards_by_player ON awards (player, server, at, company);
CREATE INDEX awards_by_time ON awards (server, at, points, channel, rules, company, era);

-- The sums of awards. Each period's is of the one that began on its date, when they last scored.
CREATE TABLE point_totals (
    server     INTEGER NOT NULL,
    player     INTEGER NOT NULL,
    rules      TEXT    NOT NULL,
    ever       INTEGER NOT NULL,
    month      INTEGER NOT NULL,
    month_from TEXT    NOT NULL,
    week       INTEGER NOT NULL,
    week_from  TEXT    NOT NULL,
    day        INTEGER NOT NULL,
    day_from   TEXT    NOT NULL,
    PRIMARY KEY (server, player, rules)
) STRICT, WITHOUT ROWID;
CREATE INDEX point_totals_by_player ON point_totals (player);
