-- Every server that has the bot or has used it.
CREATE TABLE servers (
    server  INTEGER PRIMARY KEY,
    has_bot INTEGER NOT NULL, -- 0 where only its commands were added, or it was removed
    used_at INTEGER NOT NULL  -- its latest interaction, to the nearest day
) STRICT;

INSERT INTO servers
SELECT server, 0, (SELECT at FROM heartbeat) FROM (
    SELECT DISTINCT server FROM members
    UNION SELECT DISTINCT server FROM games
    UNION SELECT DISTINCT server FROM contests
    UNION SELECT server FROM settings)
WHERE server <> 0;

-- Servers with only the commands were marked too, and nothing tells those marks from true ones.
DELETE FROM departures;
