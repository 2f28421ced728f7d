-- Evidence sets a player's dailies beside those of the whole server.
CREATE INDEX daily_results ON results (server, rules, ended_at, outcome, attempts) WHERE mode = 'daily';
