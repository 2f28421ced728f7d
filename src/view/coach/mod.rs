//! Hints and reviews.

mod hint;
mod review;

use super::{Screen, Words};
use crate::app::CoachReply;

pub(super) fn screen(words: Words, reply: &CoachReply) -> Screen {
    match reply {
        CoachReply::Hint(given) => hint::screen(words, given),
        CoachReply::Review(judged) => review::screen(words, judged),
    }
}
