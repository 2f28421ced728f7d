//! Puts an [`Answer`] into words, as a [`Screen`] that any front end can show.

#[macro_use]
mod words;

mod admin;
mod board;
mod coach;
mod duel;
mod game;
mod help;
mod leaderboard;
pub mod markdown;
mod race;
mod refusal;
mod screen;
mod shared;

pub use screen::*;
pub use words::Words;

use crate::app::{Answer, Form, Refusal, Reply};

/// Whom an answer is for, and what the bot can do where they are.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    /// Whether the bot may post unasked.
    pub can_post: bool,
}

impl Default for Audience {
    fn default() -> Self {
        Self { can_post: true }
    }
}

pub fn render(Answer { reply, settings }: &Answer, audience: Audience) -> Output {
    let words = Words::new(settings.wording);
    Output::Screen(match reply {
        Reply::Form(form, shape) => return Output::Form(prompt(words, *form, *shape)),
        Reply::Game(report, occasion) => game::screen(words, report, *occasion, audience),
        Reply::SecretTaken => Screen::private(say!(words, "duel-secret-taken")),
        Reply::Help => help::screen(words, settings.rules),
        Reply::Hint(hint) => coach::hint(words, hint),
        Reply::Review(review) => coach::review(words, review),
        Reply::Leaderboard(board, showing) => leaderboard::screen(words, board, *showing),
        Reply::Settings(settings) => admin::settings(words, settings),
        Reply::ConfirmReset(member) => admin::confirm_reset(words, member.as_ref()),
        Reply::ResetDone => Screen::private(say!(words, "reset-done")).placed(Placement::InPlace),
        Reply::Refused(refused) => refusal::screen(words, refused, settings),
    })
}

/// For a front end that must refuse something by itself.
pub fn refusal(refusal: Refusal, _audience: Audience) -> Screen {
    refusal::screen(Words::default(), &refusal.into(), &Default::default())
}

fn prompt(words: Words, form: Form, shape: crate::rules::Shape) -> Prompt {
    let (title, label) = match form {
        Form::Guess(_) => (say!(words, "form-guess"), say!(words, "form-guess-label")),
        _ => (say!(words, "form-secret"), say!(words, "form-secret-label")),
    };
    Prompt { form, title, label, hint: words.shape(shape) }
}
