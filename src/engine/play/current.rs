//! The board that the caller is on, for commands that name no game.

use super::which_board::{Choices, Current, Purpose, Reached, which_board};
use crate::{
    engine::context::Context,
    rules::ids::{GameId, PlayerId},
    store::{Reader, Result, Spot, StoredGame, Tx},
};

/// The games that a command which names none could mean.
pub struct Games {
    rounds: Vec<StoredGame>,
    current: Option<StoredGame>,
    channel: Option<StoredGame>,
    /// The caller could have guessed in this game of the channel since their last move.
    doubt: Option<StoredGame>,
}

pub enum Found {
    Private(StoredGame),
    Channel(StoredGame),
    /// The caller may have meant the `other` game, which is or was the channel's.
    Either {
        own: StoredGame,
        other: Box<StoredGame>,
    },
    Nothing,
}

impl Games {
    /// Clears the doubt if the guess could be played only on the private board.
    pub fn for_guess(mut self, typed: &str) -> Self {
        let fits = |it: &StoredGame| it.game.setup().rules.shape.read(typed).is_ok();
        self.doubt.take_if(|other| !fits(other) && self.current.as_ref().is_some_and(fits));
        self
    }

    /// The channel's game counts only for someone who has finished their part in it.
    pub fn for_review(mut self, player: PlayerId) -> Self {
        self.channel.take_if(|it| !it.game.is_open_to_review_by(player));
        self
    }

    /// Says whether the guess repeats the caller's last one, and no game has begun in between.
    pub fn is_repeat(&self, player: PlayerId, typed: &str) -> bool {
        let Some(StoredGame { game, .. }) = &self.current else { return false };
        let side = game.seat_of(player).map(|seat| game.side_of(seat));
        let board = game.boards().iter().rfind(|board| board.owner == side);
        board.and_then(|board| board.guesses.last()).is_some_and(|last| {
            game.setup().rules.shape.read(typed) == Ok(last.code)
                && self.channel.as_ref().is_none_or(|it| it.game.status().started_at <= last.at)
        })
    }
}

impl Context<'_> {
    pub fn spot(self) -> Spot {
        Spot { channel: self.request.place.channel, player: self.caller() }
    }

    /// Gives the channel's game. If its time is up, it comes back ended without waiting for a tick.
    pub async fn channel_game(self, tx: &mut Tx) -> Result<Option<StoredGame>> {
        self.up_to_date(tx, self.live_game).await
    }

    async fn up_to_date(self, tx: &mut Tx, id: Option<GameId>) -> Result<Option<StoredGame>> {
        let Some(id) = id else { return Ok(None) };
        self.referee.current_game(tx, id, self.now).await
    }

    /// Each game whose time is up comes back ended.
    pub async fn games_in_play(self, tx: &mut Tx) -> Result<Games> {
        let mut rounds = vec![];
        for &round in self.rounds {
            rounds.extend(self.up_to_date(tx, Some(round)).await?);
        }
        let current = self.up_to_date(tx, self.current_board.and_then(|it| it.game)).await?;
        let channel = self.channel_game(tx).await?;
        self.with_doubt(tx, Games { rounds, current, channel, doubt: None }).await
    }

    pub async fn games_as_stored(self, db: &mut Reader) -> Result<Games> {
        let mut games = Games { rounds: vec![], current: None, channel: None, doubt: None };
        for &round in self.rounds {
            games.rounds.extend(db.game(round).await?);
        }
        if let Some(current) = self.current_board.and_then(|it| it.game) {
            games.current = db.game(current).await?;
        }
        if let Some(live) = self.live_game {
            games.channel = db.game(live).await?;
        }
        self.with_doubt(db, games).await
    }

    async fn with_doubt(self, db: &mut Reader, mut games: Games) -> Result<Games> {
        let is_on_open_board =
            games.current.as_ref().map(|it| self.kind_of(it)) == Some(Current::Open);
        let Some(board) = self.current_board.filter(|_| is_on_open_board) else { return Ok(games) };
        let raises_doubt =
            |it: &StoredGame| Some(it.id) > board.settled && it.game.was_open_to(self.caller());
        games.doubt = games.channel.as_ref().filter(|it| raises_doubt(it)).cloned();
        if games.doubt.is_none() && board.has_news {
            for id in db.games_ended_since(self.request.place.channel, board.settled).await? {
                games.doubt = db.game(id).await?.filter(raises_doubt);
                if games.doubt.is_some() {
                    break;
                }
            }
        }
        Ok(games)
    }

    fn kind_of(self, current: &StoredGame) -> Current {
        if current.game.setup().mode.facts().holds_channel() {
            Current::Channel
        } else if current.game.admits_typing(self.caller()).is_ok() {
            Current::Open
        } else {
            Current::Finished
        }
    }

    pub fn find(self, purpose: Purpose, Games { rounds, current, channel, doubt }: Games) -> Found {
        let has_board = |it: &StoredGame| it.game.admits_guess(self.caller()).is_ok();
        // Of two rounds at once, the one that the player last moved in comes first.
        let current_id = current.as_ref().map(|it| it.id);
        let round = rounds.into_iter().filter(has_board).max_by_key(|it| Some(it.id) == current_id);
        let own = current.filter(|it| round.as_ref().is_none_or(|round| round.id != it.id));
        let choices = Choices {
            round_began: round.as_ref().map(|round| round.game.status().started_at),
            current: own
                .as_ref()
                .zip(self.current_board)
                .map(|(own, it)| (self.kind_of(own), it.moved_at)),
            channel_has_game: channel.is_some(),
            has_news: self.current_board.is_some_and(|it| it.has_news),
            is_in_doubt: doubt.is_some(),
        };
        let found = match which_board(purpose, choices) {
            Reached::Round => round.map(Found::Private),
            Reached::Own => own.map(Found::Private),
            Reached::Channel => channel.map(Found::Channel),
            Reached::Doubt => {
                own.zip(doubt).map(|(own, other)| Found::Either { own, other: other.into() })
            }
            Reached::Nothing => None,
        };
        found.unwrap_or(Found::Nothing)
    }

    /// Gives the caller's current board, unless a game of the channel has ended since, and
    /// otherwise the channel's last game.
    pub async fn last_game(self, db: &mut Reader) -> Result<Option<StoredGame>> {
        match self.current_board.filter(|it| !it.has_news).and_then(|it| it.game) {
            Some(current) => db.game(current).await,
            None => db.last_finished_game(self.request.place.channel).await,
        }
    }

    /// Notes which board the caller is on from now.
    pub async fn note_move(self, tx: &mut Tx, stored: &StoredGame) -> Result<()> {
        let is_private = !stored.game.setup().mode.facts().holds_channel();
        if !is_private && self.current_board.is_some() {
            tx.leave_board(self.spot()).await?;
        }
        // The channel's game needs a record only to come before a round.
        if is_private || !self.rounds.is_empty() {
            tx.enter_board(self.spot(), stored.id, self.now).await?;
        }
        Ok(())
    }
}
