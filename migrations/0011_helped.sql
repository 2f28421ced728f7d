-- Whoever guessed on a shared board that someone else solved has not lost.
UPDATE results SET outcome = 'helped'
WHERE outcome = 'lost' AND mode IN ('together', 'hosted')
    AND EXISTS (SELECT 1 FROM results AS other WHERE game = results.game AND outcome = 'won');
