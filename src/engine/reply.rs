//! What the bot has to say, before it is put into words.

use std::sync::Arc;

use super::{
    admin::AdminReply,
    button::{Beside, CodeForm, HelpTopic, Picks},
    coach::CoachReply,
    contests::ContestReply,
    events::EventReply,
    messages::NextStep,
    play::{GameReport, PlayReply},
    privacy::PrivacyReply,
    puzzles::Explanation,
    refusal::{Refusal, RefusalReply},
    screens::{Output, Phrase, Screen, Voices, Words},
    standings::StandingsReply,
    tournaments::TournamentReply,
};
use crate::{
    community::{Realm, notes::Notes, settings::Settings, tournament::Tournament},
    rules::{Preset, clue::Clue, game::Viewer, ids::GameId, variant::Rules},
};

#[derive(Clone)]
pub struct Answer {
    pub reply: Reply,
    /// The realm's settings choose the words.
    pub settings: Settings,
}

#[derive(Clone)]
pub enum Reply {
    Drawn(Drawing),
    Game(GameReport),
    Form(FormReply),
    NotesForm(GameReport, Beside),
    Play(PlayReply),
    Help(Option<HelpTopic>),
    Menu(Option<Preset>, Realm),
    MoreOptions(Picks),
    Coach(CoachReply),
    Explanation(Explanation),
    Standings(StandingsReply),
    Contest(ContestReply),
    Event(EventReply),
    Tournament(TournamentReply),
    Admin(AdminReply),
    Privacy(PrivacyReply),
    Refused(RefusalReply),
    /// The reply would be public, but the request came from outside the allowed channels.
    Private(Box<Reply>),
}

impl Reply {
    /// The drawing happens after the commit, and again for each reader.
    pub fn drawn<T: Into<Output>>(draw: impl Fn(Voices<'_>) -> T + Send + Sync + 'static) -> Self {
        Self::Drawn(Arc::new(move |voices| draw(voices).into()))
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
        Self::to_caller(move |words| Screen::private((phrase.say)(words)))
    }

    /// Games are not hushed: one that was running when its channel left the allowed list is played
    /// out in public.
    pub fn kept_private(self) -> Self {
        match self {
            Self::Drawn(_) | Self::Standings(_) | Self::Contest(_) => Self::Private(self.into()),
            _ => self,
        }
    }
}

#[derive(Clone, Debug)]
pub struct FormReply {
    pub form: CodeForm,
    pub rules: Rules,
    pub scored_as: Preset,
    /// The form repeats the rows so far, because it covers them on a phone.
    pub clues: Vec<Clue>,
    pub notes: Notes,
    /// The field holds this text at first.
    pub typed: Option<String>,
}

impl FormReply {
    pub fn empty(form: CodeForm, rules: Rules) -> Self {
        Self {
            form,
            rules,
            scored_as: rules.preset,
            clues: vec![],
            notes: Default::default(),
            typed: None,
        }
    }
}

impl Answer {
    /// Gives the board that the reply shows, if it takes the place of the viewer's last one.
    pub fn board(&self) -> Option<&GameReport> {
        match &self.reply {
            Reply::Game(report) | Reply::Play(PlayReply::Keypad(report)) => Some(report),
            _ => None,
        }
    }

    /// Gives the tournament whose public message this is.
    pub fn tournament(&self) -> Option<&Tournament> {
        match &self.reply {
            Reply::Tournament(TournamentReply::Report(it)) if it.viewer == Viewer::Public => {
                Some(&it.tournament)
            }
            _ => None,
        }
    }

    /// Gives what the plan asks of the front end once it has sent this, and for which game.
    pub fn next_step(&self) -> Option<(GameId, NextStep)> {
        let (game, plan) = match &self.reply {
            Reply::Play(PlayReply::SecretTaken(report)) => (report.id, report.plan),
            Reply::Coach(CoachReply::Hint(hint)) => (hint.report.id, hint.report.plan),
            Reply::Refused(refused) => refused.ending?,
            _ => self.board().map(|report| (report.id, report.plan))?,
        };
        Some((game, plan.then?))
    }
}

impl From<Refusal> for Answer {
    fn from(refusal: Refusal) -> Self {
        Self { reply: Reply::Refused(refusal.into()), settings: Settings::default() }
    }
}

type Drawing = Arc<dyn Fn(Voices<'_>) -> Output + Send + Sync>;
