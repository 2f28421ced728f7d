//! The frame around a game of any mode: title, legend and buttons.

pub mod board;
mod choosing;
mod comparison;
mod form;
mod keypad;
mod modes;
mod notes;
mod rules;
pub mod stakes;

pub use choosing::offered_boards;
pub use form::prompt;

use super::{
    Audience,
    markdown::{code, join, lines, paragraphs},
    screen::{Screen, Tone},
    words::Words,
};
use crate::{
    community::Realm,
    engine::{
        button::{Button, GameButton, Shortcut},
        play::{GameReport, Notice, PlayReply},
    },
    features::results::points::MOST_FROM_PAIRS,
    rules::{
        draft::Draft,
        game::{Entrant, Occupant, Phase, SeatNo, Side, Viewer, results::Unranked},
        variant::{Guessing, Keeper},
    },
};

/// A game, and the words to tell it in.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub words: Words,
    pub report: &'a GameReport,
}

pub fn screen(words: Words, report: &GameReport, audience: Audience) -> Screen {
    let view = GameView::new(words, report);
    let mut screen = view.frame();
    // In a guest chat the bot can never post, and endings show all the same, so no warning is
    // needed.
    let could_be_mended =
        matches!(report.place.realm, Realm::Server(_)) && report.origin.bot_is_there;
    if report.is_new
        && report.sight.viewer == Viewer::Public
        && could_be_mended
        && !audience.can_post
    {
        screen.body = paragraphs([screen.body, say!(words, "board-cannot-post")]);
    }
    screen.with_rows(view.buttons().into_iter().map(|button| words.key(button)))
}

/// Renders the private screens around a board.
pub fn aside(words: Words, reply: &PlayReply) -> Screen {
    match reply {
        PlayReply::SecretTaken(_) => Screen::private(say!(words, "duel-secret-taken")),
        PlayReply::Keypad(report) => GameView::new(words, report).keypad(Draft::default()),
        PlayReply::Tapped(report, draft) => GameView::new(words, report).keypad(*draft),
        PlayReply::Comparison(report, page) => GameView::new(words, report).comparison(*page),
        PlayReply::Rules(report, realm) => GameView::new(words, report).rules(*realm),
        PlayReply::WhichBoard { own, channel } => choosing::which_board(words, *own, channel),
    }
}

impl<'a> GameView<'a> {
    pub fn new(words: Words, report: &'a GameReport) -> Self {
        Self { words: words.under(report.sight.setup.scored_as()), report }
    }

    pub fn mode(self) -> &'static dyn modes::ModeView {
        modes::of(self.report.sight.setup.mode)
    }

    /// Words the game's deadline with this message.
    fn deadline(self, key: &str) -> String {
        say!(self.words, key, when = super::markdown::relative(self.report.sight.deadline))
    }

    /// Draws all but the buttons.
    pub fn frame(self) -> Screen {
        let (words, sight) = (self.words, &self.report.sight);
        let limit =
            self.report.is_limited.then(|| say!(words, "points-limited", most = MOST_FROM_PAIRS));
        let own_secret = sight
            .own_secret
            .map(|it| say!(words, "board-own-secret", secret = super::symbols::shown(it)));
        let body = paragraphs([
            self.notice(),
            self.mode().body(self),
            limit.unwrap_or_default(),
            self.tally(),
            own_secret.unwrap_or_default(),
            notes::shown(words, sight.setup.rules.shape, &self.report.notes),
        ]);
        Screen {
            placement: self.report.plan.reply,
            tone: match sight.winner {
                Some(_) => Tone::Victory,
                None if sight.is_over() => Tone::Over,
                None => Tone::Playing,
            },
            footer: self.footer(&body),
            pings: Vec::from_iter(self.report.plan.ping),
            ..Screen::titled(
                say!(words, &format!("title-{}", <&str>::from(sight.setup.mode.kind()))),
                body,
            )
        }
    }

    pub fn name(self, seat: SeatNo) -> String {
        match self.report.sight.seats.get(seat.0).map(|seat| seat.occupant) {
            Some(Occupant::Bot(level)) => say!(self.words, &format!("bot-{}", <&str>::from(level))),
            _ => self.words.name(self.report.names.get(seat.0).and_then(Option::as_ref)),
        }
    }

    pub fn side_name(self, side: Side) -> String {
        self.mode().side_name(self, side)
    }

    fn members(self, side: Side) -> String {
        let sight = &self.report.sight;
        let is_team = sight.members(side).nth(1).is_some();
        let name = |seat: SeatNo| {
            if is_team && sight.seats[seat.0].resigned {
                format!("~~{}~~ 🏳️", self.name(seat))
            } else {
                self.name(seat)
            }
        };
        join(sight.members(side).map(name), ", ")
    }

    /// Says what the secret looks like.
    pub fn code_rule(self) -> String {
        let (words, rules) = (self.words, self.report.sight.setup.rules);
        let keeper = match rules.keeper {
            Keeper::Fixed => String::new(),
            Keeper::Evasive => say!(words, "board-evasive"),
            Keeper::Even => say!(words, "board-even"),
        };
        let hard = (rules.guessing == Guessing::Hard).then(|| say!(words, "board-hard"));
        lines([
            say!(words, "board-code", shape = words.shape(rules.shape)),
            hard.unwrap_or_default(),
            keeper,
        ])
    }

    /// Words a stopped game's ending with this message, and says who stopped it.
    fn stopped(self, key: &str) -> String {
        let by =
            self.report.stopped_by.as_ref().map(|name| {
                say!(self.words, "ended-stopped-by", name = self.words.name(Some(name)))
            });
        join([say!(self.words, key), by.unwrap_or_default()], " ")
    }

    fn is_unplayed(self) -> bool {
        let sight = &self.report.sight;
        sight.entrants.is_empty() && sight.boards.iter().all(|board| board.guesses.is_empty())
    }

    fn unranked(self) -> String {
        let reason = self.report.sight.unranked.filter(|_| !self.report.sight.setup.mode.teaches());
        reason
            .map(|it| say!(self.words, &format!("unranked-{}", <&str>::from(it))))
            .unwrap_or_default()
    }

    /// Once the body no longer says what the secret is, one short line of the rules stays here.
    fn footer(self, body: &str) -> String {
        let (sight, rules) = (&self.report.sight, self.report.sight.setup.rules);
        let shape = self.words.shape(rules.shape);
        let is_midway = !sight.is_over() && !body.contains(&shape);
        let hard = (rules.guessing == Guessing::Hard).then(|| say!(self.words, "board-hard-short"));
        let rule = join([shape, hard.unwrap_or_default()], " · ");
        let is_ranking_news =
            !is_midway || self.is_unplayed() || sight.unranked == Some(Unranked::Hinted);
        lines([
            if is_midway {
                say!(self.words, "board-code-short", shape = rule)
            } else {
                String::new()
            },
            self.words.legend(),
            if is_ranking_news { self.unranked() } else { String::new() },
        ])
    }

    fn tally(self) -> String {
        let wins = self
            .report
            .tally
            .iter()
            .map(|(name, wins)| format!("{} {wins}", self.words.name(Some(name))));
        let list = join(wins, " · ");
        if list.is_empty() { list } else { say!(self.words, "board-tally", list = list) }
    }

    fn notice(self) -> String {
        match self.report.notice {
            None => String::new(),
            Some(Notice::GuessNotUsed(Some(guess))) => {
                say!(self.words, "notice-guess-not-used", guess = code(guess))
            }
            Some(Notice::GuessNotUsed(None)) => say!(self.words, "notice-text-not-used"),
            Some(Notice::NoWordPuzzles) => say!(self.words, "notice-no-word-puzzles"),
            Some(Notice::PuzzleResumed) => say!(self.words, "notice-puzzle-resumed"),
        }
    }

    fn button(self, button: GameButton) -> Option<Button> {
        Some(Button::Game(button, self.report.id))
    }

    fn hint_button(self) -> Option<Button> {
        self.report
            .sight
            .offers_hint
            .then(|| Button::Hint(self.report.id, self.mode().first_hint()))
    }

    fn review_button(self) -> Option<Button> {
        (!self.is_unplayed()).then_some(Button::Review(self.report.id))
    }

    /// Someone whose board the game's end cut short has not been shown its secret.
    fn own_board_button(self) -> Option<Button> {
        let sight = &self.report.sight;
        let is_needed =
            sight.viewer == Viewer::Public && sight.entrants.iter().any(Entrant::is_playing);
        self.button(GameButton::ShowBoard).filter(|_| is_needed)
    }

    fn compare_button(self) -> Option<Button> {
        (self.report.sight.entrants.len() > 1).then_some(Button::Compare(self.report.id, None))
    }

    fn buttons(self) -> Vec<Button> {
        let sight = &self.report.sight;
        let buttons = match sight.phase {
            Phase::Lobby => {
                [GameButton::JoinRed, GameButton::JoinBlue, GameButton::Begin, GameButton::Rules]
                    .map(|it| self.button(it))
                    .into()
            }
            Phase::Offer => vec![
                self.button(GameButton::Accept),
                self.button(GameButton::Decline).filter(|_| sight.seats.len() > 1),
                self.button(GameButton::Rules),
            ],
            Phase::Secrets => vec![self.button(GameButton::Secret), self.button(GameButton::Rules)],
            Phase::Play => self.mode().play_buttons(self),
            Phase::Ended { .. } => self.mode().ending_buttons(self),
        };
        buttons.into_iter().flatten().collect()
    }

    fn usual_play_buttons(self) -> Vec<Option<Button>> {
        let (sight, rules) = (&self.report.sight, self.report.sight.setup.rules);
        let must_join = rules.keeper == Keeper::Even && sight.open_board().is_none();
        let moves = [
            self.button(GameButton::Join).filter(|_| must_join),
            self.button(GameButton::Guess),
            self.button(GameButton::Keypad).filter(|_| !rules.shape.is_of_words()),
            self.button(GameButton::Notes),
        ];
        let moves = moves.into_iter().filter(|_| sight.offers_guess);
        moves.chain([self.button(GameButton::Rules), self.hint_button()]).collect()
    }

    fn usual_ending_buttons(self) -> Vec<Option<Button>> {
        // Friends with no app need the menu button, since they have no other way to reach anything
        // else.
        let menu =
            matches!(self.report.place.realm, Realm::Chat(_)).then_some(Button::Go(Shortcut::Menu));
        vec![self.button(GameButton::Again), self.review_button(), menu]
    }
}
