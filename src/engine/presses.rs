//! The command that each button and form stands for.

use super::{
    admin::AdminChange,
    button::{
        Button, CodeForm, Costly, EventButton, Picks, Shortcut, TournamentButton, Unfolded, Way,
    },
    coach::{CoachQuestion, HintFor},
    events::{EventChange, EventQuestion},
    play::{Consent, GameOptions, OpenMode, Opponent, PlayChange, PlayQuestion},
    privacy::{PrivacyChange, PrivacyQuestion},
    puzzles::{PuzzleOptions, PuzzleTask},
    request::{Command, Question, Task},
    standings::{Showing, StandingsQuestion},
    tournaments::{TournamentChange, TournamentQuestion},
};
use crate::rules::{ids::GameId, variant::Variant};

impl From<Button> for Command {
    fn from(button: Button) -> Self {
        match button {
            Button::Listed(it) => {
                crate::features::CATALOG.press(&it.id).ok().expect("a listed button")
            }
            Button::Game(button, game) => PlayChange::Press(button, game).into(),
            Button::Host(options) => PlayChange::Host(options).into(),
            Button::NewSolo(options) => PlayChange::NewSolo(options).into(),
            Button::Key(game, draft, stroke) => PlayQuestion::Tap(game, draft, stroke).into(),
            Button::Enter(game, draft) => PlayChange::Enter(game, draft).into(),
            Button::Hint(game, kind) | Button::OtherHint(game, kind) => {
                Self::Task(Task::Hint(HintFor::Game(game, Consent::NotYet), kind))
            }
            Button::Start(way, preset) => way.start(preset.into()).into(),
            Button::StartWith(way, picks) => way.start(picks).into(),
            Button::MoreOptions(picks) => Self::Question(Question::MoreOptions(picks)),
            Button::Compare(game, page) => PlayQuestion::Compare(game, page).into(),
            Button::Go(shortcut) => shortcut.into(),
            Button::Rules(preset) => Self::Question(Question::Menu(Some(preset))),
            Button::Topic(topic) => Self::Question(Question::Help(Some(topic))),
            Button::Review(game) => CoachQuestion::Review(Some(game)).into(),
            Button::Explain(game) => {
                PuzzleTask::Explain(game, Unfolded::Step(0), Consent::NotYet).into()
            }
            Button::Unfold(game, unfolded) => {
                PuzzleTask::Explain(game, unfolded, Consent::NotYet).into()
            }
            Button::Confirm(deed, game) => deed.confirmed(game),
            Button::Puzzle(rules) => {
                PuzzleTask::Play(PuzzleOptions { rules: Some(rules), ..Default::default() }).into()
            }
            Button::NextPuzzle(game) => PuzzleTask::Next(game, Consent::NotYet).into(),
            Button::Page(query) => StandingsQuestion::Leaderboard(query, Showing::InPlace).into(),
            Button::Tournament(TournamentButton::Join, id) => TournamentChange::Join(id).into(),
            Button::Tournament(TournamentButton::Leave, id) => TournamentChange::Leave(id).into(),
            Button::Tournament(TournamentButton::Standing, id) => {
                TournamentQuestion::Show(id).into()
            }
            Button::Event(EventButton::Show | EventButton::Evidence, event) => {
                EventQuestion::Show(event).into()
            }
            Button::Event(EventButton::Edit, event) => EventQuestion::Form(event).into(),
            Button::Event(EventButton::EditAgain, event) => EventQuestion::FormAgain(event).into(),
            Button::Event(EventButton::Cancel, event) => EventQuestion::OfferCancel(event).into(),
            Button::Event(EventButton::ConfirmCancel, event) => EventChange::Cancel(event).into(),
            Button::Events(page) => EventQuestion::List(page, Showing::InPlace).into(),
            Button::Log(page) => EventQuestion::Log(page).into(),
            Button::Activity => EventQuestion::Activity.into(),
            Button::Skip(tournament, start) => EventChange::Skip(tournament, start).into(),
            Button::Ruling(ruling, event, player) => {
                EventChange::Rule(ruling, event, player).into()
            }
            Button::Forget => PrivacyChange::Forget.into(),
            Button::Reset(player) => AdminChange::Reset(player).into(),
        }
    }
}

impl Costly {
    fn confirmed(self, game: GameId) -> Command {
        match self {
            Self::Stop => PlayChange::GiveUp(game).into(),
            Self::Hint(kind) => {
                Command::Task(Task::Hint(HintFor::Game(game, Consent::Given), kind))
            }
            Self::Explain => PuzzleTask::Explain(game, Unfolded::Step(0), Consent::Given).into(),
            Self::NextPuzzle => PuzzleTask::Next(game, Consent::Given).into(),
        }
    }
}

impl Way {
    fn start(self, Picks { preset, rounds, keeper, level }: Picks) -> PlayChange {
        let options =
            GameOptions { variant: Variant { preset, ..Variant::default() }, minutes: None };
        match self {
            Self::Together => PlayChange::Start(OpenMode::Together, options),
            Self::Solo => PlayChange::Start(OpenMode::Solo, options),
            Self::Race => {
                let variant = Variant { keeper, ..options.variant };
                PlayChange::Start(OpenMode::Race(rounds), GameOptions { variant, ..options })
            }
            Self::Teams => PlayChange::Start(OpenMode::Teams, options),
            Self::Challenge => PlayChange::Start(OpenMode::Challenge, options),
            Self::OpenDuel => PlayChange::Duel(Opponent::Anyone, options),
            Self::BotDuel => PlayChange::Duel(Opponent::Bot(level), options),
            Self::Host => PlayChange::Host(options),
        }
    }
}

impl From<Shortcut> for Command {
    fn from(shortcut: Shortcut) -> Self {
        match shortcut {
            Shortcut::Learn => PlayChange::Learn.into(),
            Shortcut::Menu => Self::Question(Question::Menu(None)),
            Shortcut::Help => Self::Question(Question::Help(None)),
            Shortcut::Board => PlayChange::ChannelsBoard.into(),
            Shortcut::Puzzle => PuzzleTask::Play(Default::default()).into(),
            Shortcut::Leaderboard => {
                StandingsQuestion::Leaderboard(Default::default(), Showing::New).into()
            }
            Shortcut::Stats => StandingsQuestion::Stats(None, None).into(),
            Shortcut::Retry => AdminChange::Retry.into(),
            Shortcut::Export => PrivacyQuestion::Export.into(),
            Shortcut::Erase => PrivacyQuestion::OfferForget.into(),
        }
    }
}

impl CodeForm {
    pub fn submit(self, typed: &str) -> Command {
        PlayChange::Submit(self, typed.into()).into()
    }
}
