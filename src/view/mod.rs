//! Puts an [`Answer`] into words, as a [`Screen`] that any front end can show.

#[macro_use]
mod words;

mod admin;
mod board;
mod coach;
mod contest;
mod daily;
mod duel;
mod game;
mod help;
mod leaderboard;
mod locales;
pub mod markdown;
mod race;
mod refusal;
mod screen;
mod shared;
mod spreadsheet;
mod stats;

pub use screen::*;
pub use words::Words;

use crate::{
    app::{Answer, Button, Form, Refusal, Reply},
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
            game::screen(words, report, *occasion, audience)
        }
        Reply::Leaderboard(board, showing) => leaderboard::screen(room, board, *showing),
        Reply::Shared(shared) => daily::shared(room, shared),
        Reply::Stats(stats) => stats::screen(room, stats),
        Reply::ContestStarted(contest) => contest::started(room, contest, audience),
        Reply::Contest(contest, placings) => contest::standings(room, contest, placings),

        Reply::Form(form, shape) => return Output::Form(prompt(own, *form, *shape)),
        Reply::SecretTaken => Screen::private(say!(own, "duel-secret-taken")),
        Reply::Help => help::screen(own, settings.rules),
        Reply::Hint(hint) => coach::hint(own, hint),
        Reply::Review(review) => coach::review(own, review),
        Reply::Settings(settings) => admin::settings(own, settings),
        Reply::ConfirmReset(member) => admin::confirm_reset(own, member.as_ref()),
        Reply::ResetDone => Screen::private(say!(own, "reset-done")).placed(Placement::InPlace),
        Reply::ContestExport(contest, placings) => contest::export(own, contest, placings),
        Reply::Disqualified(name, contest) => contest::disqualified(own, name, contest),
        Reply::PersonalData(json) => Screen {
            file: Some(File::document("cowbull-data.json", json.clone().into())),
            ..Screen::private(say!(own, "export-ready"))
        },
        Reply::ConfirmForget => {
            admin::confirmation(own, say!(own, "forget-question"), Button::Forget)
        }
        Reply::Forgotten => Screen::private(say!(own, "forget-done")).placed(Placement::InPlace),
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
        _ => (say!(words, "form-secret"), say!(words, "form-secret-label")),
    };
    Prompt { form, title, label, hint: words.shape(shape) }
}
