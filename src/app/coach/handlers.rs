//! Giving hints and reviews. The solver gets a `Sight`'s clues, and runs outside any transaction.

use crate::{
    app::{
        CoachQuestion, CoachReply, GameReport, Handled, Handler, Help, Hint, HintKind, ReadHandler,
        Refusal, Review,
        messages::Intent,
        play::{Found, Purpose, add_aftermath},
    },
    rules::{
        clue::Clue,
        game::{Action, SeenBoard},
        ids::GameId,
        variant::Rules,
    },
    solver::{
        self, Position,
        deduction::{self},
    },
    store::Tx,
};

const MOST_CODES_LISTED: usize = 30;

impl ReadHandler<'_> {
    pub(in crate::app) async fn ask_coach(self, question: CoachQuestion) -> Handled<CoachReply> {
        match question {
            CoachQuestion::Review(game) => {
                self.review(game).await.map(Box::new).map(CoachReply::Review)
            }
        }
    }

    pub(in crate::app) async fn hint(
        self,
        game: Option<GameId>,
        kind: HintKind,
    ) -> Handled<CoachReply> {
        // The ticket is taken before the write, so that a hint refused as busy does not unrank the
        // board.
        let ticket = self.ticket()?;
        let (report, told) = self
            .transact((game, kind), |handler, tx, &(game, kind)| {
                Box::pin(handler.mark_hinted(tx, game, kind))
            })
            .await?;
        let (rules, clues) = (report.sight.setup.rules, report.sight.open_clues());
        let (possible, help) = ticket
            .search(move || help(kind, rules, &clues, told))
            .await?
            .ok_or(Refusal::Internal)?;
        Ok(CoachReply::Hint(Hint { report, possible, help }.into()))
    }

    /// `game` is the one whose button was pressed. Without one, it is the private board that the
    /// caller is on, or else the channel's last game.
    async fn review(self, game: Option<GameId>) -> Handled<Review> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let stored = match game {
            Some(game) => self.reachable(reader.game(game).await?)?,
            None => {
                let games = self.games_as_stored(&mut reader).await?;
                match self.find(Purpose::Review, games.for_review(self.request.caller.id)) {
                    Found::Private(stored) | Found::Channel(stored) => stored,
                    _ => self.last_game(&mut reader).await?.ok_or(Refusal::NothingToReview)?,
                }
            }
        };
        drop(reader);
        let report = self.private_report(&stored);
        let clues: Vec<_> = report.sight.boards.iter().map(SeenBoard::clues).collect();
        if !stored.game.is_open_to_review_by(self.request.caller.id)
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

impl Handler<'_> {
    /// Also gives how many facts the board has been told since its last guess.
    async fn mark_hinted(
        self,
        tx: &mut Tx,
        game: Option<GameId>,
        kind: HintKind,
    ) -> Handled<(GameReport, usize)> {
        self.require_unblocked(tx).await?;
        let player = self.request.caller.id;
        let mut stored = match game {
            Some(game) => self.live_button_game(tx, game).await?,
            None => match self.find(Purpose::Look, self.games_in_play(tx).await?) {
                Found::Private(stored) | Found::Channel(stored) => stored,
                _ => return Err(self.no_game(tx).await?.into()),
            },
        };
        let plan = self.apply(tx, &mut stored, Action::Hint(player), Intent::Aside).await?;
        let mut report = GameReport { plan, ..self.private_report(&stored) };
        add_aftermath(tx, &mut report, &self.settings.zone, self.now).await?;
        let (side, clues) =
            (report.sight.open_board().and_then(|it| it.owner), report.sight.open_clues().len());
        let told =
            if kind == HintKind::Nudge { tx.next_nudge(stored.id, side, clues).await? } else { 0 };
        Ok((report, told))
    }
}

fn help(kind: HintKind, rules: Rules, clues: &[Clue], told: usize) -> Option<(usize, Help)> {
    let position = Position::under(rules, clues);
    let (codes, listed) = (position.candidates(), position.possible().min(MOST_CODES_LISTED));
    let help = match kind {
        HintKind::Guess => Help::Guess(position.advice()?),
        HintKind::Nudge => {
            Help::Nudge(deduction::nudges(rules.shape, clues, codes).into_iter().nth(told))
        }
        HintKind::Codes => {
            Help::Codes((0..listed).map(|nth| codes[nth * codes.len() / listed]).collect())
        }
    };
    Some((codes.len(), help))
}
