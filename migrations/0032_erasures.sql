-- The erasures that this database has seen. The list in the backup folder has them too, so whatever is only there came later.
CREATE TABLE erasures (
    at          INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (at, fingerprint)
) STRICT, WITHOUT ROWID;
