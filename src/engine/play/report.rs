//! A game as it is told to one viewer.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::{
    community::{Place, notes::Notes, text::Name},
    engine::{
        messages::{Card, News, Plan, Public},
        puzzles::rating::Practice,
    },
    features::{daily::DailyStreak, results::RatingChange},
    rules::{
        Code,
        game::{Effect, Game, Phase, SeatNo, Sight, Viewer, Visibility},
        ids::{GameId, MessageId, PlayerId},
    },
    store::{Origin, StoredGame},
};

#[derive(Clone, Debug)]
pub struct GameReport {
    pub id: GameId,
    pub place: Place,
    pub origin: Origin,
    /// The game's public message had this id when it was last stored.
    pub message: Option<MessageId>,
    pub plan: Plan,
    /// The flag is set in the reply to the game's start.
    pub is_new: bool,
    pub sight: Sight,
    /// The names are in seat order.
    pub names: Vec<Option<Name>>,
    pub ending_note: Option<EndingNote>,
    /// The game's ending paid these points. The highest come first.
    pub points: Vec<(SeatNo, u32)>,
    /// Whether the daily limit for games of two has cut someone's points.
    pub is_limited: bool,
    pub notice: Option<Notice>,
    pub stopped_by: Option<Name>,
    pub notes: Notes,
    /// These are the wins of the evening so far, the most first.
    pub tally: Vec<(Name, usize)>,
}

/// Why the caller is not getting quite what they asked for.
#[derive(Clone, Copy, Debug)]
pub enum Notice {
    /// Under even luck a board opens with a dealt guess. The code is missing if it could not be read.
    GuessNotUsed(Option<Code>),
    NoWordPuzzles,
    PuzzleResumed,
}

impl GameReport {
    pub fn new(stored: &StoredGame, viewer: Viewer) -> Self {
        let is_alone = stored.game.is_only_about_viewer(viewer);
        let names = if is_alone { vec![] } else { stored.names.clone() };
        Self::of_sight(stored, stored.game.seen_by(viewer), names)
    }

    pub fn of_sight(stored: &StoredGame, sight: Sight, mut names: Vec<Option<Name>>) -> Self {
        Name::tell_apart(names.iter_mut().flatten());
        let &StoredGame { id, place, origin, message, .. } = stored;
        Self {
            id,
            place,
            origin,
            message,
            plan: Plan::default(),
            is_new: false,
            sight,
            names,
            ending_note: None,
            points: vec![],
            is_limited: false,
            notice: None,
            stopped_by: None,
            notes: Default::default(),
            tally: vec![],
        }
    }

    /// Shows the game to everyone or to the caller alone, as the plan says.
    pub fn planned(stored: &StoredGame, caller: PlayerId, plan: Plan) -> Self {
        let viewer = match plan.reply.visibility() {
            Visibility::Public => Viewer::Public,
            Visibility::Private => Viewer::Player(caller),
        };
        Self { plan, ..Self::new(stored, viewer) }
    }
}

/// Describes a game to the planner of messages, after these effects.
pub fn card(game: &Game, effects: &[Effect]) -> Card {
    let facts = game.setup().mode.facts();
    Card {
        public: match facts.boards {
            _ if !facts.has_own_message() => Public::Nothing,
            Visibility::Public => Public::Board,
            Visibility::Private => Public::Summary,
        },
        news: match effects {
            _ if game.is_over() => News::Milestone,
            [Effect::Hinted] => News::Correction,
            // The next player of the team must be told that it is their turn.
            [Effect::Resigned(seat)] if was_reminded(game, *seat) => News::Milestone,
            [Effect::Resigned(_) | Effect::SeatChanged(_)]
                if facts.boards == Visibility::Public =>
            {
                News::Correction
            }
            [_, ..] if game.status().phase == Phase::Secrets => News::Correction,
            _ => News::Progress,
        },
        ping: game.player_to_remind(),
    }
}

/// Says whether the reminder of the turn had gone to a seat that has now left.
fn was_reminded(game: &Game, left: SeatNo) -> bool {
    let next = game.player_to_remind().and_then(|player| game.seat_of(player));
    next.is_some_and(|next| next > left && game.side_of(next) == game.side_of(left))
}

/// What an ending brought, beyond its winner.
#[derive(Clone, Debug)]
pub enum EndingNote {
    Practice(Practice),
    /// This seat narrowed a shared board down most, and `percent` is its share of all that was
    /// learnt.
    Credit {
        seat: SeatNo,
        percent: u8,
    },
    /// The map is empty if the duel could have been rated, and was not.
    Ratings(HashMap<PlayerId, RatingChange>),
    /// If `change` is `None`, the puzzle is still to be rated.
    Puzzle {
        rating: i64,
        change: Option<i64>,
    },
    /// The viewer meets this rival in a knockout. The name is gone once its owner is erased.
    Rival(Option<Name>),
    /// If `next_puzzle` is `None`, the next puzzle is there already.
    Streak {
        streak: Option<DailyStreak>,
        savers_used: usize,
        next_puzzle: Option<Timestamp>,
    },
}
