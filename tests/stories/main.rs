//! Games played through `App`, with real SQLite, a clock moved by hand and seeded randomness.

mod admin;
mod coach;
mod duels;
mod hosted;
mod leaderboard;
mod races;
mod random_play;
mod table;
mod time;
mod together;
