-- The latest invitation of each server, with where its welcome goes.
CREATE TABLE invitations (
    server INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    channel INTEGER,
    language TEXT NOT NULL
) STRICT;

-- A server that has the bot already gets no welcome for an earlier invitation.
INSERT INTO invitations SELECT server, unixepoch() * 1000 + 1000, NULL, 'en' FROM servers WHERE has_bot;
