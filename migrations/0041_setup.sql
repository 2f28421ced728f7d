-- The form of `/cowbull-admin setup` changes only what it has made itself.
ALTER TABLE mornings ADD COLUMN from_setup INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN from_setup INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN from_setup INTEGER NOT NULL DEFAULT 0;

-- What a manager has put in that form, until they confirm it.
CREATE TABLE setup_drafts (
    player INTEGER NOT NULL,
    server INTEGER NOT NULL,
    at INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER,
    zone TEXT NOT NULL,
    pieces TEXT NOT NULL,
    prize TEXT NOT NULL,
    is_checked INTEGER NOT NULL,
    mending_link TEXT,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;

-- The roles that the bot makes. `role` is null until Discord has made one.
CREATE TABLE made_roles (
    server INTEGER NOT NULL,
    honour INTEGER NOT NULL,
    name TEXT NOT NULL,
    asked_at INTEGER NOT NULL,
    role INTEGER,
    is_wanted INTEGER NOT NULL,
    PRIMARY KEY (server, honour)
) STRICT, WITHOUT ROWID;
