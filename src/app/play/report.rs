//! A game as it is told to one viewer.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::{
    app::Reply,
    community::{calendar::Zone, rating::RatingChange, text::Name},
    rules::{
        game::{Cause, Ladder, Phase, SeatNo, Sight, Viewer},
        ids::{GameId, PlayerId},
    },
    store::{Reader, Result, StoredGame},
};

#[derive(Clone, Debug)]
pub struct GameReport {
    pub id: GameId,
    pub sight: Sight,
    /// By seat.
    pub names: Vec<Option<Name>>,
    pub aftermath: Option<Aftermath>,
}

impl GameReport {
    pub(in crate::app) fn new(stored: &StoredGame, viewer: Viewer) -> Self {
        let (sight, names) = (stored.game.seen_by(viewer), stored.names.clone());
        Self { id: stored.id, sight, names, aftermath: None }
    }
}

/// Why a game is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Started,
    /// A challenge was accepted or declined.
    Answered,
    Update,
}

/// What an ending brought, beyond its winner.
#[derive(Clone, Debug)]
pub enum Aftermath {
    /// Whoever narrowed a shared board down most, and their share of all that was learnt.
    Credit { seat: SeatNo, percent: u8 },
    /// Empty if the duel could have been rated, and was not.
    Ratings(HashMap<PlayerId, RatingChange>),
    /// With no time for the next puzzle, it is there already.
    Streak { days: usize, next_puzzle: Option<Timestamp> },
}

/// Adds to the report of a finished game what settling it changed.
pub async fn add_aftermath(
    db: &mut Reader,
    reply: &mut Reply,
    zone: &Zone,
    now: Timestamp,
) -> Result<()> {
    let Reply::Game(report, _) = reply else { return Ok(()) };
    let Phase::Ended { cause, .. } = report.sight.phase else { return Ok(()) };
    let was_decided = matches!(cause, Cause::PlayedOut | Cause::TimeUp | Cause::Resigned);
    let mode = report.sight.setup.mode;
    report.aftermath = match mode.facts().ladder {
        Some(Ladder::Rating) if was_decided && report.sight.unranked.is_none() => {
            Some(Aftermath::Ratings(db.rating_changes(report.id).await?))
        }
        Some(Ladder::Streak) => Some(Aftermath::Streak {
            days: db.streak_after(report.id).await?,
            next_puzzle: mode.day().map(|day| zone.end_of(day)).filter(|&midnight| midnight > now),
        }),
        Some(Ladder::Rating | Ladder::Wins) | None => None,
    };
    Ok(())
}
