//! The board that the caller is on, for commands that name no game.

use super::{
    store::Spot,
    which_board::{Choices, Current, Purpose, Reached, which_board},
};
use crate::features::prelude::*;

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
        self.channel.take_if(|it| !it.game.is_over() && !it.game.goes_on_without(player));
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

pub fn spot(ctx: Context<'_>) -> Spot {
    Spot { channel: ctx.request.place.channel, player: ctx.caller() }
}

/// Gives the channel's game. If its time is up, it comes back ended without waiting for a tick.
pub async fn channel_game(ctx: Context<'_>, tx: &mut Tx) -> Result<Option<StoredGame>> {
    let Some(id) = ctx.live_game else { return Ok(None) };
    ctx.referee.current_game(tx, id, ctx.now).await
}

/// Each game whose time is up comes back ended.
pub async fn games_in_play(ctx: Context<'_>, tx: &mut Tx) -> Result<Games> {
    let mut loaded = vec![];
    for id in candidates(ctx) {
        loaded.extend(ctx.referee.current_game(tx, id, ctx.now).await?);
    }
    sort_out(ctx, tx, loaded).await
}

pub async fn games_as_stored(ctx: Context<'_>, db: &mut Reader) -> Result<Games> {
    let mut loaded = vec![];
    for id in candidates(ctx) {
        loaded.extend(db.game(id).await?);
    }
    sort_out(ctx, db, loaded).await
}

fn candidates(ctx: Context<'_>) -> Vec<GameId> {
    let current = ctx.current_board.and_then(|it| it.game);
    ctx.rounds.iter().copied().chain(current).chain(ctx.live_game).collect()
}

async fn sort_out(ctx: Context<'_>, db: &mut Reader, mut loaded: Vec<StoredGame>) -> Result<Games> {
    let channel = loaded.pop_if(|it| Some(it.id) == ctx.live_game);
    let current = loaded.pop_if(|it| Some(it.id) == ctx.current_board.and_then(|it| it.game));
    let mut games = Games { rounds: loaded, current, channel, doubt: None };
    let is_on_open_board = games.current.as_ref().map(|it| kind_of(ctx, it)) == Some(Current::Open);
    let Some(board) = ctx.current_board.filter(|_| is_on_open_board) else { return Ok(games) };
    let raises_doubt =
        |it: &StoredGame| Some(it.id) > board.settled && it.game.was_open_to(ctx.caller());
    games.doubt = games.channel.as_ref().filter(|it| raises_doubt(it)).cloned();
    if games.doubt.is_none() && board.has_news {
        for id in db.games_ended_since(ctx.request.place.channel, board.settled).await? {
            games.doubt = db.game(id).await?.filter(raises_doubt);
            if games.doubt.is_some() {
                break;
            }
        }
    }
    Ok(games)
}

fn kind_of(ctx: Context<'_>, current: &StoredGame) -> Current {
    if current.game.setup().mode.facts().holds_channel() {
        Current::Channel
    } else if current.game.admits_typing(ctx.caller()).is_ok() {
        Current::Open
    } else {
        Current::Finished
    }
}

pub fn find_board(
    ctx: Context<'_>,
    purpose: Purpose,
    Games { rounds, current, channel, doubt }: Games,
) -> Found {
    let has_board = |it: &StoredGame| it.game.admits_guess(ctx.caller()).is_ok();
    // Of two rounds at once, the one that the player last moved in comes first.
    let current_id = current.as_ref().map(|it| it.id);
    let round = rounds.into_iter().filter(has_board).max_by_key(|it| Some(it.id) == current_id);
    let own = current.filter(|it| round.as_ref().is_none_or(|round| round.id != it.id));
    let choices = Choices {
        round_began: round.as_ref().map(|round| round.game.status().started_at),
        current: own
            .as_ref()
            .zip(ctx.current_board)
            .map(|(own, it)| (kind_of(ctx, own), it.moved_at)),
        channel_has_game: channel.is_some(),
        has_news: ctx.current_board.is_some_and(|it| it.has_news),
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
pub async fn last_game(ctx: Context<'_>, db: &mut Reader) -> Result<Option<StoredGame>> {
    match ctx.current_board.filter(|it| !it.has_news).and_then(|it| it.game) {
        Some(current) => db.game(current).await,
        None => db.last_finished_game(ctx.request.place.channel).await,
    }
}

/// Notes which board the caller is on from now.
pub async fn note_move(ctx: Context<'_>, tx: &mut Tx, stored: &StoredGame) -> Result<()> {
    let is_private = !stored.game.setup().mode.facts().holds_channel();
    if !is_private && ctx.current_board.is_some() {
        tx.leave_board(spot(ctx)).await?;
    }
    // The channel's game needs a record only to come before a round.
    if is_private || !ctx.rounds.is_empty() {
        tx.enter_board(spot(ctx), stored.id, ctx.now).await?;
    }
    Ok(())
}
