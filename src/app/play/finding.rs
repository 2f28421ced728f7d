//! Which game a request is about.

use jiff::SignedDuration;

use crate::{
    app::{
        Button, Call, GameButton, Handled, HandlerError, Refusal, RefusalReply, messages::Intent,
    },
    rules::{
        game::{Foul, Home, Ladder, Phase},
        ids::GameId,
    },
    store::{self, OwnBoard, StoredGame, Tx},
};

/// How long after a move on a private board commands still reach it.
const ON_OWN_BOARD: SignedDuration = SignedDuration::from_mins(15);
/// A guess that comes this soon after a game's end was meant for it.
const JUST_ENDED: SignedDuration = SignedDuration::from_mins(1);

impl Call<'_> {
    /// If its time is up it comes back ended, tick or no tick.
    pub async fn channel_game(self, tx: &mut Tx) -> store::Result<Option<StoredGame>> {
        let Some(id) = self.live_game else { return Ok(None) };
        self.app.current_game(tx, id, self.now).await
    }

    pub fn recent_own_board(self) -> Option<OwnBoard> {
        self.own_board.filter(|own| self.now.duration_since(own.moved_at) <= ON_OWN_BOARD)
    }

    /// The private board of the caller's last move here, if that was recent. It may be over.
    pub async fn own_game(self, tx: &mut Tx) -> store::Result<Option<StoredGame>> {
        let Some(own) = self.recent_own_board() else { return Ok(None) };
        self.app.current_game(tx, own.game, self.now).await
    }

    /// The live private board that the caller is on, or else the channel's game.
    pub async fn board_in_play(self, tx: &mut Tx) -> Handled<StoredGame> {
        let own = self.own_game(tx).await?;
        if let Some(own) = own.as_ref().filter(|own| !own.game.is_over()) {
            return Ok(own.clone());
        }
        match (self.channel_game(tx).await?, own) {
            (Some(stored), _) => Ok(stored),
            (None, Some(finished)) => Err(self.too_late(&finished)),
            (None, None) => Err(self.no_game(tx).await?),
        }
    }

    /// Why there is nothing to play on, and what to do about it.
    pub async fn no_game(self, tx: &mut Tx) -> store::Result<HandlerError> {
        if let Some(last) = tx.last_finished_game(self.request.place.channel).await?
            && let Phase::Ended { at, .. } = last.game.status().phase
            && self.now.duration_since(at) < JUST_ENDED
        {
            return Ok(self.too_late(&last));
        }
        let mut refused = RefusalReply::from(Refusal::NoGame);
        if let Some(own) = self.own_board
            && tx.game(own.game).await?.is_some_and(|it| !it.game.is_over())
        {
            refused.retry = Some(Button::Game(GameButton::OwnBoard, own.game));
        }
        Ok(refused.into())
    }

    pub fn too_late(self, finished: &StoredGame) -> HandlerError {
        let plan = self.plan(super::report::card(&finished.game, &[]), Intent::TooLate);
        RefusalReply {
            retry: match finished.game.setup().mode.facts().ladder {
                Some(Ladder::Streak | Ladder::Tournament) => None,
                Some(Ladder::Puzzles) => Some(Button::NextPuzzle(finished.id)),
                Some(Ladder::Wins | Ladder::Rating) | None => {
                    Some(Button::Game(GameButton::Again, finished.id))
                }
            },
            ending: Some((finished.id, plan)),
            ..Refusal::Foul(Foul::Over).into()
        }
        .into()
    }

    pub async fn button_game(self, tx: &mut Tx, id: GameId) -> Handled<StoredGame> {
        Ok(self.reachable(self.app.current_game(tx, id, self.now).await?)?)
    }

    pub async fn live_button_game(self, tx: &mut Tx, id: GameId) -> Handled<StoredGame> {
        let stored = self.button_game(tx, id).await?;
        if stored.game.is_over() { Err(self.too_late(&stored)) } else { Ok(stored) }
    }

    /// A button reaches its game only from where that game is played. One that holds no channel
    /// follows its owner to any channel of the server.
    pub fn reachable(self, game: Option<StoredGame>) -> Result<StoredGame, Refusal> {
        let (here, caller) = (self.request.place, self.request.caller.id);
        let is_here = |stored: &StoredGame| match stored.game.setup().mode.facts().home {
            Home::Channel => stored.place == here,
            Home::Player => {
                stored.place.realm == here.realm && stored.game.seat_of(caller).is_some()
            }
            Home::Tournament => stored.place.realm == here.realm,
        };
        game.filter(is_here).ok_or(Refusal::UnknownGame)
    }

    /// Notes which board the caller is on from now.
    pub async fn note_move(self, tx: &mut Tx, stored: &StoredGame) -> store::Result<()> {
        let (channel, player) = (self.request.place.channel, self.request.caller.id);
        if !stored.game.setup().mode.facts().holds_channel() {
            tx.enter_own_board(channel, player, stored.id, self.now).await
        } else if self.own_board.is_some() {
            tx.leave_own_board(channel, player).await
        } else {
            Ok(())
        }
    }
}
