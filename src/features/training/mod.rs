//! Getting better: past games, progress, one's own mistakes, retries and lessons. Every screen is
//! private, and covers all of the player's servers and chats.

mod chart;
mod data;
mod exercises;
mod history;
mod judging;
mod lessons;
mod mistakes;
mod progress;
mod retrying;
mod store;

pub use lessons::LESSONS;

use crate::{engine::screens::PLAY_ALONE, features::prelude::*};

pub struct Training;

impl Feature for Training {
    fn register(&self, catalog: &mut Catalog) {
        history::register(catalog);
        judging::register(catalog);
        progress::register(catalog);
        mistakes::register(catalog);
        lessons::register(catalog);
        exercises::register(catalog);
        retrying::register(catalog);
    }

    fn data(&self) -> Data {
        data::DATA
    }
}

/// Gives the buttons of the three screens that the stats lead to.
pub fn own_screens() -> [Button; 3] {
    [history::HISTORY.of(None), progress::PROGRESS.into(), mistakes::MISTAKES.into()]
}

/// Says that a screen has nothing to show yet, and offers a game.
fn nothing_yet(words: Words, title: &str, why: &str) -> Screen {
    Screen::titled(say!(words, title), say!(words, why)).with_row(words.keys([PLAY_ALONE, LESSONS]))
}
