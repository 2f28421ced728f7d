//! Hints and reviews.

mod hint;
mod review;

use super::{screen::Screen, words::Words};
use crate::engine::coach::CoachReply;

pub fn screen(words: Words, reply: &CoachReply) -> Screen {
    match reply {
        CoachReply::Hint(given) => hint::screen(words, given),
        CoachReply::Review(judged) => review::screen(words, judged),
    }
}
