//! What the bot has to say. It is put into words only after the commit, once for each reader.

use std::sync::Arc;

use super::{
    games::GameReport,
    messages::NextStep,
    refusal::Refusal,
    screens::{
        Audience, Output, Phrase, Screen, Voices, Words, board::GameView, markdown,
        markdown::paragraphs,
    },
};
use crate::{
    community::settings::Settings,
    rules::{
        game::Viewer,
        ids::{ChannelId, GameId, MessageId, RoleId},
    },
    store::Topic,
};

#[derive(Clone)]
pub struct Answer {
    pub reply: Reply,
    /// The realm's settings choose the words.
    pub settings: Settings,
}

#[derive(Clone)]
pub struct Reply {
    drawing: Arc<dyn Fn(Voices<'_>) -> Output + Send + Sync>,
    pub about: About,
}

/// What the engine must know of a reply, which it does not read.
#[derive(Clone)]
pub enum About {
    Nothing,
    /// The reply shows a game, and takes the place of the viewer's last board.
    Board(Arc<GameReport>, Face),
    /// The reply concerns a game, but is not its board.
    Game(Arc<GameReport>),
    Poster(Poster),
    /// If the cause is that a game is over, a step may be needed to show its ending.
    Refusal(Refusal, Option<(GameId, NextStep)>),
}

/// A way to draw a board, such as with a keypad.
pub type Face = fn(GameView<'_>) -> Screen;

/// A public message other than a board that is kept up to date through the outbox.
#[derive(Clone, Copy)]
pub struct Poster {
    pub topic: Topic,
    pub channel: ChannelId,
    /// The message had this id when it was last stored.
    pub message: Option<MessageId>,
    pub is_over: bool,
}

impl Reply {
    pub fn drawn<T: Into<Output>>(draw: impl Fn(Voices<'_>) -> T + Send + Sync + 'static) -> Self {
        Self { drawing: Arc::new(move |voices| draw(voices).into()), about: About::Nothing }
    }

    /// Draws the reply in the caller's own language.
    pub fn to_caller<T: Into<Output>>(draw: impl Fn(Words) -> T + Send + Sync + 'static) -> Self {
        Self::drawn(move |voices| draw(voices.own))
    }

    /// Draws the reply in the language of the whole channel.
    pub fn to_room(draw: impl Fn(Words) -> Screen + Send + Sync + 'static) -> Self {
        Self::drawn(move |voices| draw(voices.room))
    }

    /// Says one thing to the caller alone.
    pub fn saying(phrase: Phrase) -> Self {
        Self::to_caller(move |words| Screen::private(phrase.say(words)))
    }

    pub fn board(report: GameReport) -> Self {
        Self::faced(report.into(), |view| view.board())
    }

    /// The face is used only in private, and while there is guessing left to do.
    pub fn faced(report: Arc<GameReport>, face: Face) -> Self {
        let about = About::Board(report.clone(), face);
        let draw = move |voices: Voices<'_>| match report.sight.viewer {
            Viewer::Public => {
                GameView::new(voices.begun_in(report.origin.language), &report).board()
            }
            Viewer::Player(_) if report.sight.offers_guess => {
                face(GameView::new(voices.own, &report))
            }
            Viewer::Player(_) => GameView::new(voices.own, &report).board(),
        };
        Self::drawn(draw).about(about)
    }

    /// Draws something about a game for the caller.
    pub fn on_game<T: Into<Output>>(
        report: GameReport,
        draw: impl Fn(GameView<'_>) -> T + Send + Sync + 'static,
    ) -> Self {
        let report = Arc::new(report);
        let about = About::Game(report.clone());
        Self::to_caller(move |words| draw(GameView::new(words, &report))).about(about)
    }

    pub fn about(self, about: About) -> Self {
        Self { about, ..self }
    }

    /// Changes the screen after it is drawn. A form stays as it is.
    pub fn retouched(
        self,
        retouch: impl Fn(Voices<'_>, Screen) -> Screen + Send + Sync + 'static,
    ) -> Self {
        let Self { drawing, about } = self;
        let draw = move |voices: Voices<'_>| match drawing(voices) {
            Output::Screen(screen) => retouch(voices, screen).into(),
            form => form,
        };
        Self::drawn(draw).about(about)
    }
    /// Says something to the caller before the rest.
    pub fn headed_by(self, phrase: Phrase) -> Self {
        self.retouched(move |to, screen| Screen {
            body: paragraphs([phrase.say(to.own), screen.body.clone()]),
            ..screen
        })
    }
    /// Tells whoever picked such a role that a ping of it would notify nobody.
    pub fn warning_of_silent(self, role: Option<RoleId>) -> Self {
        let Some(role) = role else { return self };
        self.retouched(move |to, screen| {
            let warning = say!(to.own, "silent-role", role = markdown::role(role));
            Screen { body: paragraphs([screen.body.clone(), warning]), ..screen }
        })
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        if let About::Refusal(refusal, _) = &self.about { Some(refusal) } else { None }
    }
}

impl Answer {
    pub fn render(&self, audience: Audience) -> Output {
        (self.reply.drawing)(Voices::new(&self.settings, audience))
    }

    pub fn board(&self) -> Option<&GameReport> {
        if let About::Board(report, _) = &self.reply.about { Some(report) } else { None }
    }

    pub fn poster(&self) -> Option<Poster> {
        if let About::Poster(poster) = self.reply.about { Some(poster) } else { None }
    }

    /// Gives what the plan asks of the front end once it has sent this, and for which game.
    pub fn next_step(&self) -> Option<(GameId, NextStep)> {
        match &self.reply.about {
            About::Board(report, _) | About::Game(report) => Some((report.id, report.plan.then?)),
            About::Refusal(_, step) => *step,
            About::Nothing | About::Poster(_) => None,
        }
    }
}

impl From<Refusal> for Answer {
    fn from(refusal: Refusal) -> Self {
        Self { reply: refusal.into(), settings: Settings::default() }
    }
}
