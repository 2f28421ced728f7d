//! Which game a request is about.

use jiff::SignedDuration;

use super::{
    report::card,
    which_board::{Choices, Own, Purpose, Reached, Shared, which_board},
};
use crate::{
    app::{
        Button, GameButton, Handled, Handler, HandlerError, Refusal, RefusalReply, messages::Intent,
    },
    rules::{
        game::{Foul, Home, Ladder, Phase},
        ids::{GameId, PlayerId},
    },
    store::{self, Reader, StoredGame, Tx},
};

/// A guess that comes this soon after a game's end was meant for it.
const JUST_ENDED: SignedDuration = SignedDuration::from_mins(1);

/// The games that a command which names none could mean.
#[derive(Default)]
pub struct Games {
    rounds: Vec<StoredGame>,
    own: Option<StoredGame>,
    channel: Option<StoredGame>,
}

pub enum Found {
    Private(StoredGame),
    Channel(StoredGame),
    /// The caller must be asked which of the two they mean.
    Either {
        own: GameId,
        channel: GameId,
    },
    Nothing,
}

impl Games {
    /// Says whether the guess could be played on the private board, but not in the channel's game.
    pub fn fits_own_alone(&self, typed: &str) -> bool {
        let fits = |it: &StoredGame| it.game.setup().rules.shape.read(typed).is_ok();
        self.own.as_ref().is_some_and(fits) && !self.channel.as_ref().is_some_and(fits)
    }
    /// Says whether the typed guess repeats the last one on the caller's private board.
    pub fn is_repeat(&self, player: PlayerId, typed: &str) -> bool {
        self.own.as_ref().is_some_and(|own| {
            let side = own.game.seat_of(player).map(|seat| own.game.side_of(seat));
            let board = own.game.boards().iter().rfind(|board| board.owner == side);
            let last = board.and_then(|board| board.guesses.last());
            last.is_some_and(|last| own.game.setup().rules.shape.read(typed) == Ok(last.code))
        })
    }
}

impl Handler<'_> {
    /// Gives the channel's game. If its time is up, it comes back ended without waiting for a tick.
    pub async fn channel_game(self, tx: &mut Tx) -> store::Result<Option<StoredGame>> {
        let Some(id) = self.live_game else { return Ok(None) };
        self.referee.current_game(tx, id, self.now).await
    }

    /// Each game whose time is up comes back ended.
    pub async fn games_in_play(self, tx: &mut Tx) -> store::Result<Games> {
        let mut games = Games { channel: self.channel_game(tx).await?, ..Games::default() };
        for &round in self.rounds {
            games.rounds.extend(self.referee.current_game(tx, round, self.now).await?);
        }
        if let Some(own) = self.own_board {
            games.own = match games.rounds.iter().find(|round| round.id == own.game) {
                Some(round) => Some(round.clone()),
                None => self.referee.current_game(tx, own.game, self.now).await?,
            };
        }
        Ok(games)
    }

    /// The channel's game counts only for someone who has finished their part in it.
    pub async fn games_to_review(self, db: &mut Reader) -> store::Result<Games> {
        let mut games = Games::default();
        for &round in self.rounds {
            games.rounds.extend(db.game(round).await?);
        }
        if let Some(own) = self.own_board {
            games.own = db.game(own.game).await?;
        }
        if let Some(live) = self.live_game {
            games.channel = db
                .game(live)
                .await?
                .filter(|it| it.game.is_open_to_review_by(self.request.caller.id));
        }
        Ok(games)
    }

    pub fn find(self, purpose: Purpose, Games { rounds, own, channel }: Games) -> Found {
        let (player, own_board) = (self.request.caller.id, self.own_board);
        let has_board =
            |it: &StoredGame| !it.game.is_over() && it.game.admits_guess(player).is_ok();
        // Of two rounds at once, the one that the player last moved in comes first.
        let is_last_moved = |it: &StoredGame| own_board.is_some_and(|own| own.game == it.id);
        let round = rounds.into_iter().filter(has_board).max_by_key(is_last_moved);
        let own = own.filter(|own| round.as_ref().is_none_or(|round| round.id != own.id));
        let choices = Choices {
            round_began: round.as_ref().map(|round| round.game.status().started_at),
            own: own_board.zip(own.as_ref()).map(|(board, own)| Own {
                moved_at: board.moved_at,
                is_over: own.game.admits_typing(player).is_err(),
            }),
            channel: channel.as_ref().map(|it| Shared {
                is_in_doubt: it.game.admits_typing(player).is_ok()
                    && own_board.is_some_and(|own| own.asked_about != Some(it.id)),
            }),
        };
        let found = match which_board(purpose, choices, self.now) {
            Reached::Round => round.map(Found::Private),
            Reached::Own => own.map(Found::Private),
            Reached::Channel => channel.map(Found::Channel),
            Reached::Question => {
                own.zip(channel).map(|(own, it)| Found::Either { own: own.id, channel: it.id })
            }
            Reached::Nothing => None,
        };
        found.unwrap_or(Found::Nothing)
    }

    /// Gives the live board that a hint is for.
    pub async fn board_in_play(self, tx: &mut Tx) -> Handled<StoredGame> {
        match self.find(Purpose::Look, self.games_in_play(tx).await?) {
            Found::Private(stored) | Found::Channel(stored) => Ok(stored),
            Found::Either { .. } | Found::Nothing => Err(self.no_game(tx).await?),
        }
    }

    /// Says why there is nothing to play on, and what to do about it.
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
                Foul::ChallengeClosed
            } else {
                Foul::Over
            })
            .into()
        }
        .into()
    }

    pub async fn button_game(self, tx: &mut Tx, id: GameId) -> Handled<StoredGame> {
        Ok(self.reachable(self.referee.current_game(tx, id, self.now).await?)?)
    }

    pub async fn live_button_game(self, tx: &mut Tx, id: GameId) -> Handled<StoredGame> {
        let stored = self.button_game(tx, id).await?;
        if stored.game.is_over() { Err(self.too_late(&stored)) } else { Ok(stored) }
    }

    /// A button reaches its game only from where that game is played. A game that holds no channel
    /// follows its owner to any channel of the server.
    pub fn reachable(self, game: Option<StoredGame>) -> Result<StoredGame, Refusal> {
        let (here, caller) = (self.request.place, self.request.caller.id);
        let is_here = |stored: &StoredGame| match stored.game.setup().mode.facts().home {
            Home::Channel | Home::Card => stored.place == here,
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
