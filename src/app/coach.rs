//! Hints, reviews, and the credit at the end of a shared board. The solver gets a `Sight`'s clues
//! and runs outside any transaction.

use std::collections::BTreeMap;

use super::{Aftermath, Call, GameReport, Handled, Refusal, Reply, play::Told};
use crate::{
    rules::{
        game::{Action, SeatNo, SeenBoard, Viewer},
        ids::GameId,
    },
    solver::{self, Advice, Judgement, Position},
    store::{Extent, Tx},
};

#[derive(Clone, Copy)]
pub enum CoachQuestion {
    /// Of this game, or else of the channel's last.
    Review(Option<GameId>),
}

#[derive(Clone, Debug)]
pub enum CoachReply {
    Hint(Hint),
    Review(Box<Review>),
}

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub game: GameId,
    pub possible: usize,
    pub advice: Advice,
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

    pub(super) async fn hint(self, game: Option<GameId>) -> Handled<CoachReply> {
        // Before the write, so that a hint refused as busy does not unrank the board.
        let ticket = self.ticket()?;
        let report =
            self.transact(game, |call, tx, &game| Box::pin(call.mark_hinted(tx, game))).await?;
        let (game, shape) = (report.id, report.sight.setup.rules.shape);
        let clues = report.sight.boards.first().map(SeenBoard::clues).unwrap_or_default();
        let hint = ticket.search(move || {
            let position = Position::after(shape, &clues);
            Some(Hint { game, possible: position.possible(), advice: position.advice()? })
        });
        Ok(CoachReply::Hint(hint.await?.ok_or(Refusal::Internal)?))
    }

    async fn mark_hinted(self, tx: &mut Tx, game: Option<GameId>) -> Handled<GameReport> {
        let player = self.request.caller.id;
        let mut stored = match game {
            Some(game) => self.live_button_game(tx, game, Extent::ForGuessBy(player)).await?,
            None => self.board_in_play(tx, Extent::ForGuessBy(player)).await?,
        };
        self.apply(tx, &mut stored, Action::Hint(player), Told::InReply).await?;
        Ok(self.private_report(&stored))
    }

    /// `game` is the one whose button was pressed. Without one, it is the private board that the
    /// caller is on, or else the channel's last game.
    async fn review(self, game: Option<GameId>) -> Handled<Review> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let stored = match game.or(self.recent_own_board().map(|own| own.game)) {
            Some(game) => self.reachable(reader.game(game).await?)?,
            None => {
                let last = reader.last_finished_game(self.request.place.channel).await?;
                last.ok_or(Refusal::NothingToReview)?
            }
        };
        drop(reader);
        let report = self.private_report(&stored);
        let clues: Vec<_> = report.sight.boards.iter().map(SeenBoard::clues).collect();
        if !stored.game.is_over() || clues.iter().all(Vec::is_empty) {
            return Err(Refusal::NothingToReview.into());
        }
        let shape = report.sight.setup.rules.shape;
        let judge = move || clues.iter().map(|clues| solver::review(shape, clues)).collect();
        Ok(Review { report, boards: ticket.search(judge).await? })
    }
}

/// Names whoever narrowed a finished shared board down most, if several people guessed on it. This
/// only counts codes, so it does not wait in the solver's queue.
pub(super) async fn give_credit(reply: &mut Reply) {
    let Reply::Game(report, _) = reply else { return };
    let [board] = &report.sight.boards[..] else { return };
    let several = board.guesses.windows(2).any(|pair| pair[0].by != pair[1].by);
    // An ending is public once, whereas anyone can ask to see it privately again and again.
    if !(several && report.sight.is_over() && report.sight.viewer == Viewer::Public) {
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
