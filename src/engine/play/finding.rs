//! The game that a button belongs to.

use super::report::card;
use crate::{
    engine::{
        button::{Button, GameButton},
        context::{Context, Handled},
        messages::Intent,
        refusal::{Refusal, RefusalReply},
    },
    rules::{
        game::{Foul, Home, Ladder},
        ids::GameId,
    },
    store::{StoredGame, Tx},
};

impl Context<'_> {
    pub fn too_late(self, finished: &StoredGame) -> RefusalReply {
        let plan = self.plan(card(&finished.game, &[]), Intent::TooLate);
        let facts = finished.game.setup().mode.facts();
        RefusalReply {
            retry: match facts.ladder {
                Some(Ladder::Streak | Ladder::Tournament) => None,
                Some(Ladder::Puzzles) => Some(Button::NextPuzzle(finished.id)),
                Some(Ladder::Wins | Ladder::Rating) | None => {
                    Some(Button::Game(GameButton::Again, finished.id))
                }
            },
            ending: Some((finished.id, plan)),
            ..Refusal::Foul(if facts.home == Home::Card {
                Foul::CHALLENGE_CLOSED
            } else {
                Foul::Over
            })
            .into()
        }
    }

    pub async fn button_game(self, tx: &mut Tx, id: GameId) -> Handled<StoredGame> {
        Ok(self.reachable(self.referee.current_game(tx, id, self.now).await?)?)
    }

    pub async fn live_button_game(self, tx: &mut Tx, id: GameId) -> Handled<StoredGame> {
        let stored = self.button_game(tx, id).await?;
        if stored.game.is_over() { Err(self.too_late(&stored).into()) } else { Ok(stored) }
    }

    /// A button reaches its game only from where that game is played. A game that holds no channel
    /// follows its owner to any channel of the server.
    pub fn reachable(self, game: Option<StoredGame>) -> Result<StoredGame, Refusal> {
        let (here, caller) = (self.request.place, self.caller());
        let is_here = |stored: &StoredGame| match stored.game.setup().mode.facts().home {
            Home::Channel | Home::Card => stored.place == here,
            Home::Player => {
                stored.place.realm == here.realm && stored.game.seat_of(caller).is_some()
            }
            Home::Tournament => stored.place.realm == here.realm,
        };
        game.filter(is_here).ok_or(Refusal::UnknownGame)
    }
}
