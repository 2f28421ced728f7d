//! Puts an [`Answer`] into words, as a [`Screen`] that any front end can show.

#[macro_use]
mod words;

mod admin;
mod coach;
mod daily;
mod events;
mod help;
mod play;
mod privacy;
mod standings;

mod locales;
pub mod markdown;
mod refusal;
mod screen;

pub use screen::*;
pub use words::Words;

use crate::{
    app::{Answer, Form, Refusal, Reply},
    community::language::Language,
    rules::{Shape, game::Viewer},
};

/// Whom an answer is for, and what the bot can do where they are.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    /// The caller's own language, if the bot speaks it.
    pub reader: Option<Language>,
    /// The server's Discord language, which its `language` setting overrides.
    pub room: Language,
    /// Whether the bot may post unasked.
    pub can_post: bool,
}

impl Audience {
    /// Everyone in a channel, and nobody in particular.
    pub fn room(language: Language) -> Self {
        Self { reader: None, room: language, can_post: true }
    }
}

pub fn render(Answer { reply, settings }: &Answer, audience: Audience) -> Output {
    let room = Words::new(settings.language.unwrap_or(audience.room), settings.wording);
    let own = audience.reader.map_or(room, |language| Words::new(language, settings.wording));
    Output::Screen(match reply {
        Reply::Game(report, occasion) => {
            let words = if report.sight.viewer == Viewer::Public { room } else { own };
            play::screen(words, report, *occasion, audience)
        }
        Reply::Form(form, shape) => return Output::Form(prompt(own, *form, *shape)),
        Reply::SecretTaken => Screen::private(say!(own, "duel-secret-taken")),
        Reply::Help => help::screen(own, settings.rules),
        Reply::Coach(reply) => coach::screen(own, reply),
        Reply::Daily(shared) => daily::shared(room, shared),
        Reply::Standings(reply) => standings::screen(room, reply),
        Reply::Events(reply) => events::screen(room, own, reply, audience),
        Reply::Admin(reply) => admin::screen(own, reply),
        Reply::Privacy(reply) => privacy::screen(own, reply),
        Reply::Refused(refused) => refusal::screen(own, refused, settings),
    })
}

/// For a front end that must refuse something by itself.
pub fn refusal(refusal: Refusal, audience: Audience) -> Screen {
    let words = Words::plain(audience.reader.unwrap_or(audience.room));
    refusal::screen(words, &refusal.into(), &Default::default())
}

fn prompt(words: Words, form: Form, shape: Shape) -> Prompt {
    let (title, label) = match form {
        Form::Guess(_) => (say!(words, "form-guess"), say!(words, "form-guess-label")),
        Form::Secret(_) | Form::Host(_) => {
            (say!(words, "form-secret"), say!(words, "form-secret-label"))
        }
    };
    Prompt { form, title, label, hint: words.shape(shape) }
}
