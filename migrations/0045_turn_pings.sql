-- The turn whose player has been pinged at half time, with that message once it is sent.
CREATE TABLE turn_pings (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    message INTEGER
) STRICT;
