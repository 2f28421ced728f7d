//! What a deed would cost, told before it is done.

use crate::{
    engine::{
        button::{Button, Costly, GameButton},
        play::Stake,
        screens::{markdown::lines, screen::Key, words::Words},
    },
    rules::ids::GameId,
};

pub fn question(words: Words, stake: Stake, deed: Costly) -> String {
    match stake {
        Stake::Daily { streak: 0 } => say!(words, "confirm-daily"),
        Stake::Daily { streak } => {
            lines([say!(words, "confirm-daily"), say!(words, "confirm-streak", count = streak)])
        }
        Stake::Rank => say!(words, "confirm-hint"),
        Stake::PuzzleRating if matches!(deed, Costly::Hint(_)) => {
            say!(words, "confirm-puzzle-hint")
        }
        Stake::PuzzleRating => say!(words, "confirm-puzzle"),
        Stake::Round => say!(words, "confirm-round"),
        Stake::Board => say!(words, "confirm-board"),
    }
}

pub fn choices(words: Words, deed: Costly, game: GameId) -> Vec<Key> {
    vec![
        Key::new(Button::Game(GameButton::ShowBoard, game), say!(words, "button-keep-playing")),
        words.key(Button::Confirm(deed, game)),
    ]
}
