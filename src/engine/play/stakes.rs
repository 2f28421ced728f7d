//! Asking before a tap or a command costs something that cannot be had back.

use crate::{
    engine::{
        button::{Costly, HintKind},
        context::{Context, Handled},
        refusal::Refusal,
    },
    features::daily::DailyKey,
    rules::game::Ladder,
    store::{Reader, Result, StoredGame},
};

/// Whether the caller has been told the cost, and has agreed to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Given,
    NotYet,
}

/// What the caller would lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// They would lose the day's one try, and a streak of this many days.
    Daily {
        streak: usize,
    },
    PuzzleRating,
    Round,
    /// They would lose a private board that counts for nothing.
    Board,
    /// A shared board would leave the leaderboard, for everyone.
    Rank,
}

impl Context<'_> {
    /// Refuses `deed` for now, if it would give up a board that counts.
    pub async fn ask_before_giving_up(
        self,
        db: &mut Reader,
        stored: &StoredGame,
        deed: Costly,
    ) -> Handled<()> {
        match self.stake_in(db, stored).await? {
            Some(stake) => Err(Refusal::Unconfirmed { stake, deed, game: stored.id }.into()),
            None => Ok(()),
        }
    }

    pub async fn ask_before_hint(
        self,
        db: &mut Reader,
        stored: &StoredGame,
        kind: HintKind,
    ) -> Handled<()> {
        let (game, deed) = (&stored.game, Costly::Hint(kind));
        if game.setup().mode.facts().ladder == Some(Ladder::Wins) && game.unranked().is_none() {
            return Err(Refusal::Unconfirmed { stake: Stake::Rank, deed, game: stored.id }.into());
        }
        self.ask_before_giving_up(db, stored, deed).await
    }

    async fn stake_in(self, db: &mut Reader, stored: &StoredGame) -> Result<Option<Stake>> {
        let (game, realm, player) = (&stored.game, stored.place.realm, self.caller());
        let mode = game.setup().mode;
        let is_begun = game.boards().iter().any(|board| !board.guesses.is_empty());
        Ok(match mode.facts().ladder {
            _ if game.admits_guess(player).is_err() => None,
            Some(Ladder::Streak) if let Some(day) = mode.day().filter(|_| is_begun) => {
                let streak = db.daily_streak(DailyKey { realm, player, day }).await?.current;
                Some(Stake::Daily { streak })
            }
            Some(Ladder::Puzzles) if game.puzzle_outcome().is_none() => {
                let puzzler = db.puzzler(realm, player).await?;
                puzzler.filter(|it| it.practice.is_none()).map(|_| Stake::PuzzleRating)
            }
            Some(Ladder::Tournament) => Some(Stake::Round),
            _ => None,
        })
    }
}
