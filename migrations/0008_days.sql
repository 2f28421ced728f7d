-- Days that a change of time zone cut short or skipped. Missing one ends no streak.
CREATE TABLE excused_days (
    server INTEGER NOT NULL,
    day    TEXT    NOT NULL,
    PRIMARY KEY (server, day)
) STRICT, WITHOUT ROWID;
