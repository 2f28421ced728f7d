-- Who has won a role. Discord lists a role's holders only with a privileged intent.
CREATE TABLE role_holders (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    server  INTEGER NOT NULL,
    role    INTEGER NOT NULL,
    player  INTEGER NOT NULL,
    wanted  INTEGER NOT NULL,           -- 0 once it has moved on, until it is taken back
    is_ours INTEGER NOT NULL DEFAULT 0, -- set just before the bot gives it
    UNIQUE (server, role, player)
) STRICT;
CREATE INDEX role_holders_by_player ON role_holders (player);

-- What Discord has refused, for the settings to show.
CREATE TABLE troubles (
    server  INTEGER NOT NULL,
    kind    TEXT    NOT NULL,
    subject INTEGER NOT NULL, -- a channel or a role
    at      INTEGER NOT NULL,
    PRIMARY KEY (server, kind, subject)
) STRICT, WITHOUT ROWID;
