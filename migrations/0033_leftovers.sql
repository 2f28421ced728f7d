-- When the running bot first saw each copy that an upgrade or a restore left beside the database.
CREATE TABLE leftovers (
    name    TEXT    PRIMARY KEY,
    seen_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
