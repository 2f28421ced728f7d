//! A game as it is told to one viewer.

use std::sync::Arc;

use crate::{
    community::{Place, notes::Notes, text::Name},
    engine::{
        App,
        context::Context,
        games::mode::Viewing,
        messages::{Intent, News, Ping, Placement, Plan, Public, Shift},
        referee::Referee,
        reply::{Answer, Reply},
        screens::board::ModeView,
    },
    rules::{
        game::{Effect, Game, Phase, SeatNo, Sight, Viewer, Visibility},
        ids::{GameId, MessageId},
    },
    store::{NotesKey, Origin, Reader, Result, StoredGame},
};

/// All that drawing a game needs. It is read at one time, from one connection.
#[derive(Clone)]
pub struct GameReport {
    pub id: GameId,
    pub place: Place,
    pub origin: Origin,
    /// The game's public message had this id when it was last stored.
    pub message: Option<MessageId>,
    pub plan: Plan,
    pub sight: Sight,
    /// The names are in seat order.
    pub names: Vec<Option<Name>>,
    pub mode: Arc<dyn ModeView>,
    pub notes: Notes,
    pub stopped_by: Option<Name>,
}

impl Referee {
    /// Reports what `sight` shows of the game, for a reply with this plan.
    pub async fn report(
        &self,
        db: &mut Reader,
        stored: &StoredGame,
        sight: Sight,
        plan: Plan,
    ) -> Result<GameReport> {
        let &StoredGame { id, place, origin, message, ref game, .. } = stored;
        let is_alone = game.is_only_about_viewer(sight.viewer) && !sight.is_comparison;
        let mut names = if is_alone { vec![] } else { stored.names.clone() };
        Name::tell_apart(names.iter_mut().flatten());
        let notes = match NotesKey::of(id, &sight) {
            Some(key) => db.notes(key).await?,
            None => Notes::default(),
        };
        let stopped_by = if game.was_stopped() { db.stopper(id).await? } else { None };
        let mode = self
            .mode_of(stored)
            .view(db, Viewing { stored, sight: &sight, now: self.now() })
            .await?;
        Ok(GameReport { id, place, origin, message, plan, sight, names, mode, notes, stopped_by })
    }
}

impl Context<'_> {
    /// Shows the game to everyone or to the caller alone, as the plan says.
    pub async fn report(
        self,
        db: &mut Reader,
        stored: &StoredGame,
        plan: Plan,
    ) -> Result<GameReport> {
        let viewer = match plan.reply.visibility() {
            Visibility::Public => Viewer::Public,
            Visibility::Private => Viewer::Player(self.caller()),
        };
        self.referee.report(db, stored, stored.game.seen_by(viewer), plan).await
    }

    pub async fn private_report(self, db: &mut Reader, stored: &StoredGame) -> Result<GameReport> {
        self.report(db, stored, Plan::default()).await
    }

    /// Shows the game in place of the private message that was pressed, if there was one.
    pub async fn switched_report(self, db: &mut Reader, stored: &StoredGame) -> Result<GameReport> {
        self.report(db, stored, self.plan_for(stored, Intent::Switch)).await
    }

    /// Plans the reply to a request that has not changed the game.
    pub fn plan_for(self, stored: &StoredGame, intent: Intent) -> Plan {
        self.plan(shift_of(&stored.game, &[]), intent)
    }
}

impl App {
    /// Draws a game as it stands now.
    pub async fn board(
        &self,
        id: GameId,
        viewer: Viewer,
        placement: Placement,
    ) -> Result<Option<Answer>> {
        let mut reader = self.read().await?;
        let Some(stored) = reader.game(id).await? else { return Ok(None) };
        let plan = Plan::showing(shift_of(&stored.game, &[]), placement);
        let report =
            self.referee.report(&mut reader, &stored, stored.game.seen_by(viewer), plan).await?;
        Ok(Some(Answer {
            reply: Reply::board(report),
            settings: reader.settings(stored.place.realm).await?,
        }))
    }
}

/// Describes a game to the planner of messages, after these effects.
pub fn shift_of(game: &Game, effects: &[Effect]) -> Shift {
    let facts = game.setup().mode.facts();
    Shift {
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
        ping: game.players_to_call().map(Ping::Both).or(game.player_to_remind().map(Ping::One)),
    }
}

/// Says whether the reminder of the turn had gone to a seat that has now left.
fn was_reminded(game: &Game, left: SeatNo) -> bool {
    let next = game.player_to_remind().and_then(|player| game.seat_of(player));
    next.is_some_and(|next| next > left && game.side_of(next) == game.side_of(left))
}
