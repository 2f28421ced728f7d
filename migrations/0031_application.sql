-- The Discord application whose games these are. It is noted at the first start, and there is at most one row.
CREATE TABLE application (
    id INTEGER PRIMARY KEY
) STRICT;
