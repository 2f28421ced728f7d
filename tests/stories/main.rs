//! Games played through `App`, with real SQLite, a clock moved by hand and seeded randomness.

mod a_week;
mod admin;
mod coach;
mod contests;
mod daily;
mod damage;
mod dealer;
mod duels;
mod floods;
mod hosted;
mod languages;
mod leaderboard;
mod people;
mod privacy;
mod races;
mod random_play;
mod releases;
mod seen;
mod stats;
mod table;
mod time;
mod together;
