//! The frame around a game of any mode: its title, its legend and the player's notes.

mod mode_view;
mod notes;
mod rows;

pub use crate::engine::screens::board::{
    mode_view::{HintKind, HowToPlay, ModeView, PLAY_AGAIN},
    notes::shown_notes,
    rows::{bare_row, guess_row, numbered_rows, rows_so_far},
};
use crate::{
    engine::{
        catalog::{Button, ButtonSpec},
        games::GameReport,
        messages::Ping,
        screens::{
            markdown::{join, lines, paragraphs, relative},
            screen::{Screen, Tone},
            symbols::shown,
            words::Words,
        },
    },
    rules::{
        game::{Occupant, SeatNo, Side, Viewer, results::Unranked},
        ids::GameId,
        variant::{Guessing, Keeper},
    },
};

/// A game, and the words to tell it in.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub words: Words,
    pub report: &'a GameReport,
}

impl<'a> GameView<'a> {
    pub fn new(words: Words, report: &'a GameReport) -> Self {
        Self { words: words.under(report.sight.setup.scored_as()), report }
    }

    pub fn board(self) -> Screen {
        let buttons = self.report.mode.buttons(self).into_iter().flatten();
        self.frame().with_rows(self.words.keys(buttons))
    }

    /// Draws all but the buttons.
    pub fn frame(self) -> Screen {
        let (words, GameReport { sight, notes, plan, mode, .. }) = (self.words, self.report);
        let own_secret =
            sight.own_secret.map(|it| say!(words, "board-own-secret", secret = shown(it)));
        let body = paragraphs([
            mode.body(self),
            own_secret.unwrap_or_default(),
            self.untried_letters(),
            shown_notes(words, sight.setup.rules.shape, notes),
        ]);
        Screen {
            placement: plan.reply,
            tone: match sight.winner {
                Some(_) => Tone::Victory,
                None if sight.is_over() => Tone::Over,
                None => Tone::Playing,
            },
            footer: self.footer(&body),
            pings: plan.ping.map(Ping::players).unwrap_or_default(),
            ..Screen::titled(words.title(sight.setup.mode.kind()), body)
        }
    }

    /// In a word game, lists the letters that are in no guess of the board that is played on next.
    pub fn untried_letters(self) -> String {
        let (sight, shape) = (&self.report.sight, self.report.sight.setup.rules.shape);
        let in_public =
            || sight.boards.iter().find(|it| it.owner.is_none_or(|side| side == sight.turn));
        let board = if sight.viewer == Viewer::Public { in_public() } else { sight.open_board() };
        let Some(board) =
            board.filter(|it| shape.is_of_words() && !sight.is_over() && !it.guesses.is_empty())
        else {
            return String::new();
        };
        let untried = shape
            .symbols()
            .filter(|letter| board.guesses.iter().all(|it| !it.code.digits().contains(letter)));
        let letters = join(untried.map(|it| shape.alphabet.sign(it).to_string()), " ");
        if letters.is_empty() {
            letters
        } else {
            say!(self.words, "board-untried", letters = letters)
        }
    }

    /// Gives one of the buttons whose id holds only the game.
    pub fn button(self, spec: ButtonSpec<GameId>) -> Option<Button> {
        Some(spec.of(self.report.id))
    }

    /// Words the game's deadline with this message.
    pub fn deadline(self, key: &str) -> String {
        say!(self.words, key, when = relative(self.report.sight.deadline))
    }

    pub fn name(self, seat: SeatNo) -> String {
        match self.report.sight.seats.get(seat.0).map(|seat| seat.occupant) {
            Some(Occupant::Bot(level)) => say!(self.words, &format!("bot-{}", <&str>::from(level))),
            _ => self.words.name(self.report.names.get(seat.0).and_then(Option::as_ref)),
        }
    }

    pub fn side_name(self, side: Side) -> String {
        self.report.mode.side_name(self, side)
    }

    pub fn members(self, side: Side) -> String {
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
    pub fn stopped(self, key: &str) -> String {
        let by =
            self.report.stopped_by.as_ref().map(|name| {
                say!(self.words, "ended-stopped-by", name = self.words.name(Some(name)))
            });
        join([say!(self.words, key), by.unwrap_or_default()], " ")
    }

    pub fn is_unplayed(self) -> bool {
        let sight = &self.report.sight;
        sight.entrants.is_empty() && sight.boards.iter().all(|board| board.guesses.is_empty())
    }

    pub fn unranked(self) -> String {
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
        // Most reasons were told at the start, but these two come up in play.
        let is_ranking_news = self.is_unplayed() && !sight.is_over()
            || matches!(sight.unranked, Some(Unranked::Hinted | Unranked::Unopposed));
        lines([
            if is_midway {
                say!(self.words, "board-code-short", shape = rule)
            } else {
                String::new()
            },
            if sight.boards.iter().any(|it| !it.guesses.is_empty()) {
                self.words.legend()
            } else {
                String::new()
            },
            if is_ranking_news { self.unranked() } else { String::new() },
        ])
    }
}
