//! The daily puzzle: a board of one's own, outside any channel's game.

use jiff::{SignedDuration, Timestamp};

use super::{Event, Game, SeatNo, Setup};
use crate::rules::{Code, ids::PlayerId};

/// A board opened just before midnight waits this long for its first guess.
const GRACE: SignedDuration = SignedDuration::from_mins(60);

impl Game {
    /// An untouched board lapses with its day. Once begun, it can be finished after midnight.
    pub fn daily(
        setup: Setup,
        player: PlayerId,
        secret: Code,
        now: Timestamp,
        midnight: Timestamp,
    ) -> (Self, Vec<Event>) {
        let (mut game, mut events) = Self::open(setup, player, now);
        game.deal(Some(SeatNo::STARTER), secret, &mut events);
        game.status.deadline = midnight.max(now + GRACE);
        (game, events)
    }
}
