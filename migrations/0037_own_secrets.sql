-- A day has no secret here if each of its players has their own.
CREATE TABLE new_daily_secrets (
    day    TEXT NOT NULL,
    server INTEGER NOT NULL,
    preset TEXT NOT NULL,
    secret TEXT,
    PRIMARY KEY (day, server)
) STRICT, WITHOUT ROWID;
INSERT INTO new_daily_secrets SELECT day, server, preset, secret FROM daily_secrets;
DROP TABLE daily_secrets;
ALTER TABLE new_daily_secrets RENAME TO daily_secrets;
