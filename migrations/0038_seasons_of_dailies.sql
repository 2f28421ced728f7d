-- A contest that counts only dailies counts those of this day and later.
ALTER TABLE contests ADD COLUMN first_day TEXT;
DROP VIEW named_contests;
