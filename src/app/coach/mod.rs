//! Hints, reviews, and the credit at the end of a shared board. The solver gets a `Sight`'s clues
//! and runs outside any transaction.

use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    Aftermath, Call, GameReport, Handled, Refusal, Reply,
    messages::Intent,
    play::{Found, Purpose},
};
use crate::{
    rules::{
        Code,
        clue::Clue,
        game::{Action, SeatNo, SeenBoard, Viewer},
        ids::GameId,
        variant::Rules,
    },
    solver::{
        self, Advice, Judgement, Position,
        deduction::{self, Step},
    },
    store::Tx,
};

const MOST_CODES_LISTED: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum HintKind {
    #[default]
    Guess,
    Nudge,
    Codes,
}

#[derive(Clone, Copy)]
pub enum CoachQuestion {
    /// Of this game, or else of the channel's last.
    Review(Option<GameId>),
}

#[derive(Clone, Debug)]
pub enum CoachReply {
    Hint(Box<Hint>),
    Review(Box<Review>),
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub report: GameReport,
    pub possible: usize,
    pub help: Help,
}

#[derive(Clone, Debug)]
pub enum Help {
    Guess(Advice),
    /// Empty if nothing is yet certain of any symbol.
    Nudge(Vec<Step>),
    /// All that are possible, or a spread of them.
    Codes(Vec<Code>),
}

#[derive(Clone, Debug)]
pub struct Review {
    pub report: GameReport,
    /// For each board in the report, for each guess.
    pub boards: Vec<Vec<Judgement>>,
}

impl Call<'_> {
    pub(super) async fn ask_coach(self, question: CoachQuestion) -> Handled<CoachReply> {
        match question {
            CoachQuestion::Review(game) => {
                self.review(game).await.map(Box::new).map(CoachReply::Review)
            }
        }
    }

    pub(super) async fn hint(self, game: Option<GameId>, kind: HintKind) -> Handled<CoachReply> {
        // Before the write, so that a hint refused as busy does not unrank the board.
        let ticket = self.ticket()?;
        let report =
            self.transact(game, |call, tx, &game| Box::pin(call.mark_hinted(tx, game))).await?;
        let (rules, clues) = (report.sight.setup.rules, report.sight.open_clues());
        let (possible, help) =
            ticket.search(move || help(kind, rules, &clues)).await?.ok_or(Refusal::Internal)?;
        Ok(CoachReply::Hint(Hint { report, possible, help }.into()))
    }

    async fn mark_hinted(self, tx: &mut Tx, game: Option<GameId>) -> Handled<GameReport> {
        self.require_unblocked(tx).await?;
        let player = self.request.caller.id;
        let mut stored = match game {
            Some(game) => self.live_button_game(tx, game).await?,
            None => self.board_in_play(tx).await?,
        };
        let plan = self.apply(tx, &mut stored, Action::Hint(player), Intent::Aside).await?;
        Ok(GameReport { plan, ..self.private_report(&stored) })
    }

    /// `game` is the one whose button was pressed. Without one, it is the private board that the
    /// caller is on, or else the channel's last game.
    async fn review(self, game: Option<GameId>) -> Handled<Review> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let stored = match game {
            Some(game) => self.reachable(reader.game(game).await?)?,
            None => match self.find(Purpose::Review, self.games_to_review(&mut reader).await?) {
                Found::Private(stored) => stored,
                _ => {
                    let last = reader.last_finished_game(self.request.place.channel).await?;
                    last.ok_or(Refusal::NothingToReview)?
                }
            },
        };
        drop(reader);
        let report = self.private_report(&stored);
        let clues: Vec<_> = report.sight.boards.iter().map(SeenBoard::clues).collect();
        if !stored.game.is_over()
            || stored.game.setup().mode.puzzle().is_some()
            || clues.iter().all(Vec::is_empty)
        {
            return Err(Refusal::NothingToReview.into());
        }
        let rules = report.sight.setup.rules;
        let judge = move || clues.iter().map(|clues| solver::review(rules, clues)).collect();
        Ok(Review { report, boards: ticket.search(judge).await? })
    }
}

fn help(kind: HintKind, rules: Rules, clues: &[Clue]) -> Option<(usize, Help)> {
    let position = Position::under(rules, clues);
    let (codes, listed) = (position.candidates(), position.possible().min(MOST_CODES_LISTED));
    let help = match kind {
        HintKind::Guess => Help::Guess(position.advice()?),
        HintKind::Nudge => Help::Nudge(deduction::nudge(rules.shape, clues).unwrap_or_default()),
        HintKind::Codes => {
            Help::Codes((0..listed).map(|nth| codes[nth * codes.len() / listed]).collect())
        }
    };
    Some((codes.len(), help))
}

/// Names whoever narrowed a solved shared board down most, if several people guessed on it. This
/// only counts codes, so it does not wait in the solver's queue.
pub(super) async fn give_credit(reply: &mut Reply) {
    let Reply::Game(report) = reply else { return };
    let [board] = &report.sight.boards[..] else { return };
    let several = board.guesses.windows(2).any(|pair| pair[0].by != pair[1].by);
    // An ending is public once, whereas anyone can ask to see it privately again and again.
    if !(several && board.is_solved() && report.sight.viewer == Viewer::Public) {
        return;
    }
    let (shape, clues) = (report.sight.setup.rules.shape, board.clues());
    let told = tokio::task::spawn_blocking(move || solver::narrowing(shape, &clues)).await;
    let mut bits: BTreeMap<SeatNo, f64> = BTreeMap::new();
    for (guess, told) in board.guesses.iter().zip(told.unwrap_or_default()) {
        *bits.entry(guess.by).or_default() += told;
    }
    let in_all: f64 = bits.values().sum();
    let most = bits.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    let credit = |(seat, bits): (_, f64)| Aftermath::Credit {
        seat,
        percent: (100.0 * bits / in_all).round() as u8,
    };
    report.aftermath = most.map(credit);
}
