-- A streak now begins with a saver, so each one that is running gets its first. Whether it is running
-- goes by the bot's last heartbeat, in the time zone that is furthest behind.
UPDATE daily_tries AS last SET savers = min(2, savers + 1)
WHERE streak > 0
  AND date(day, format('+%d days', 1 + savers + (
          SELECT count(*) FROM excused_days WHERE server = last.server AND day > last.day)))
      >= date(coalesce((SELECT max(at) / 1000 FROM heartbeat), unixepoch()), 'unixepoch', '-12 hours')
  AND NOT EXISTS (
          SELECT 1 FROM daily_tries
          WHERE player = last.player AND server = last.server AND day > last.day AND streak IS NOT NULL);

-- A reminder now comes before a saver is spent, which may be earlier than it was due.
UPDATE jobs SET due_at = 0 WHERE kind = 'remind';
