-- The side that guesses first, where sides take turns.
ALTER TABLE games ADD COLUMN first_side INTEGER NOT NULL DEFAULT 0;

-- How often a seat has changed sides in a lobby.
ALTER TABLE seats ADD COLUMN switches INTEGER NOT NULL DEFAULT 0;

-- Whether a seat took a hint, in a game where each player has a board of their own.
ALTER TABLE seats ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
