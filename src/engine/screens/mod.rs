//! Puts an [`Answer`] into words, as a [`Screen`] that any front end can show.

#[macro_use]
mod words;

mod admin;
mod coach;
mod contests;
mod events;
mod help;
mod menu;
mod play;
mod privacy;
mod puzzles;
mod standings;
mod tournaments;

mod fouls;
mod labels;
pub mod markdown;
mod reasoning;
mod refusal;
mod screen;
mod symbols;

pub use screen::*;
pub use words::{Phrase, Words};

use super::{
    messages::Placement,
    refusal::Refusal,
    reply::{Answer, Reply},
};
use crate::{
    community::{language::Language, settings::Settings},
    rules::{
        game::{Viewer, Visibility},
        ids::RoleId,
    },
};

/// Whom an answer is for, and what the bot can do where they are.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    /// The reader's language is the caller's own, if the bot speaks it.
    pub reader: Option<Language>,
    /// The room's language is the server's Discord language, which its `language` setting
    /// overrides.
    pub room: Language,
    /// This is true if the bot may post without being asked.
    pub can_post: bool,
}

impl Audience {
    /// Makes an audience of everyone in a channel, with no particular reader.
    pub fn room(language: Language) -> Self {
        Self { reader: None, room: language, can_post: true }
    }

    fn callers_words(self) -> Words {
        Words::plain(self.reader.unwrap_or(self.room))
    }
}

/// The words in which a reply can be drawn.
#[derive(Clone, Copy)]
pub struct Voices<'a> {
    /// These are for the caller alone.
    pub own: Words,
    /// These are for everyone in the channel.
    pub room: Words,
    pub settings: &'a Settings,
    pub audience: Audience,
}

impl Voices<'_> {
    /// A game or an event keeps the language that it began in, whoever moves.
    pub fn begun_in(self, language: Language) -> Words {
        Words::new(self.settings.language.unwrap_or(language), self.settings.wording)
    }
}

pub fn render(Answer { reply, settings }: &Answer, audience: Audience) -> Output {
    output(reply, settings, audience)
}

fn output(reply: &Reply, settings: &Settings, audience: Audience) -> Output {
    let public = |language| Words::new(settings.language.unwrap_or(language), settings.wording);
    let room = public(audience.room);
    let own = audience.reader.map_or(room, |language| Words::new(language, settings.wording));
    Output::Screen(match reply {
        Reply::Drawn(draw) => return draw(Voices { own, room, settings, audience }),
        Reply::Game(report) => {
            // A game keeps the language that it began in, whoever moves.
            let begun_in = public(report.origin.language);
            let words = if report.sight.viewer == Viewer::Public { begun_in } else { own };
            play::screen(words, report, audience)
        }
        Reply::Form(form) => return Output::Form(play::prompt(own, form)),
        Reply::NotesForm(report, beside) => {
            return Output::Form(play::GameView::new(own, report).notes_form(*beside));
        }
        Reply::MoreOptions(picks) => menu::more_options(own, *picks),
        Reply::Play(reply) => play::aside(own, reply),
        Reply::Help(topic) => help::screen(own, settings.rules, *topic),
        Reply::Menu(rules, realm) => menu::screen(own, *rules, settings.rules, *realm),
        Reply::Coach(reply) => coach::screen(own, reply),
        Reply::Explanation(explained) => puzzles::explanation(own, explained),
        Reply::Standings(reply) => standings::screen(room, reply),
        Reply::Contest(reply) => contests::screen(room, own, reply, audience),
        Reply::Tournament(reply) => tournaments::screen(own, public, reply),
        Reply::Event(reply) => return events::output(room, own, reply, settings),
        Reply::Admin(reply) => admin::screen(own, reply),
        Reply::Privacy(reply) => privacy::screen(own, reply),
        Reply::Refused(refused) => refusal::screen(own, refused, settings),
        Reply::Private(reply) => match output(reply, settings, audience) {
            Output::Screen(screen) => screen.placed(Placement::PRIVATE),
            form => return form,
        },
    })
}

/// Renders a refusal for a front end that must refuse something by itself.
pub fn refusal(refusal: Refusal, audience: Audience) -> Screen {
    refusal::screen(audience.callers_words(), &refusal.into(), &Default::default())
}

/// Tells whoever picked this role that a ping of it would notify nobody.
pub fn warn_of_silent_role(screen: &mut Screen, role: RoleId, audience: Audience) {
    let warning = say!(audience.callers_words(), "silent-role", role = markdown::role(role));
    screen.body = markdown::paragraphs([std::mem::take(&mut screen.body), warning]);
}

/// Gives the private screen that stands in for one that Discord has refused. If that was private
/// too, its text would only be refused again.
pub fn refused_reply(refused: &Screen, audience: Audience) -> Screen {
    let is_public = refused.placement.visibility() == Visibility::Public;
    let shown = if is_public { refused.clone() } else { Screen::default() };
    let notice = say!(audience.callers_words(), "reply-refused");
    let screen = Screen { placement: Placement::PRIVATE, pings: vec![], ping_role: None, ..shown };
    if is_public { Screen { plain: notice, ..screen } } else { Screen { body: notice, ..screen } }
}
