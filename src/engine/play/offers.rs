//! Offering the caller their open private boards, when a command has reached none.

use jiff::SignedDuration;

use super::options::GameOptions;
use crate::{
    engine::{
        button::{Button, GameButton},
        context::{Context, Handled},
        refusal::{Refusal, RefusalReply},
    },
    rules::{
        game::{Home, ModeKind, Phase},
        ids::GameId,
    },
    store::{Reader, Result},
};

/// A command that comes this soon after a game's end is told so, and not that there is no game.
const JUST_ENDED: SignedDuration = SignedDuration::from_mins(1);
/// This many buttons leave a row for the others.
const MOST_OFFERED: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Offer {
    /// The newest board comes first.
    pub boards: Vec<(GameId, ModeKind)>,
    /// If set, choosing a board plays the guess that the caller typed.
    pub holds_guess: bool,
}

impl Offer {
    pub fn button(&self, game: GameId) -> Button {
        let button = if self.holds_guess { GameButton::OwnBoard } else { GameButton::ShowBoard };
        Button::Game(button, game)
    }
}

impl Context<'_> {
    /// Says why there is nothing to play on, and what to do about it.
    pub async fn no_game(self, db: &mut Reader) -> Result<RefusalReply> {
        let refused = match self.last_game(db).await? {
            Some(last)
                if let Phase::Ended { at, .. } = last.game.status().phase
                    && self.now.duration_since(at) < JUST_ENDED =>
            {
                self.too_late(&last)
            }
            _ => Refusal::NoGame.into(),
        };
        Ok(RefusalReply { offer: self.open_boards(db).await?, ..refused })
    }

    pub async fn open_boards(self, db: &mut Reader) -> Result<Offer> {
        let mut boards = vec![];
        for (id, kind) in db.private_games(self.spot(), self.now).await? {
            let Some(stored) = db.game(id).await? else { continue };
            let sight = self.private_report(&stored).sight;
            // Whoever posts a card has a seat in it, but no board until they press Play.
            let has_board = sight.setup.mode.facts().home != Home::Card || !sight.boards.is_empty();
            if sight.offers_guess && has_board && boards.len() < MOST_OFFERED {
                boards.push((id, kind));
            }
        }
        Ok(Offer { boards, holds_guess: false })
    }

    pub async fn offer_open_solo(self, db: &mut Reader, new: GameOptions) -> Handled<()> {
        let mut offer = self.open_boards(db).await?;
        offer.boards.retain(|&(_, kind)| kind == ModeKind::Solo);
        if offer.boards.is_empty() {
            return Ok(());
        }
        let retry = Some(Button::NewSolo(new));
        Err(RefusalReply { offer, retry, ..Refusal::SoloIsOpen.into() }.into())
    }
}
