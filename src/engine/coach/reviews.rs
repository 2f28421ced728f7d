//! Giving reviews. The solver gets a `Sight`'s clues, and runs outside any transaction.

use super::{CoachQuestion, CoachReply, Review};
use crate::{
    engine::{
        context::Handled,
        play::{Found, Purpose},
        read_context::ReadContext,
        refusal::Refusal,
    },
    rules::{game::SeenBoard, ids::GameId},
    solver,
};

impl ReadContext<'_> {
    pub async fn ask_coach(self, question: CoachQuestion) -> Handled<CoachReply> {
        match question {
            CoachQuestion::Review(game) => {
                self.review(game).await.map(Box::new).map(CoachReply::Review)
            }
        }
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
                match self.find(Purpose::Review, games.for_review(self.caller())) {
                    Found::Private(stored) | Found::Channel(stored) => stored,
                    _ => self.last_game(&mut reader).await?.ok_or(Refusal::NothingToReview)?,
                }
            }
        };
        drop(reader);
        let report = self.private_report(&stored);
        let clues: Vec<_> = report.sight.boards.iter().map(SeenBoard::clues).collect();
        if !stored.game.is_open_to_review_by(self.caller())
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
