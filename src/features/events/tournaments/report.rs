//! A tournament as it is shown.

use super::{
    entry::Entry,
    tournament::{Format, Stage, Tournament},
};
use crate::{
    features::{prelude::*, results::points::Award},
    rules::game::Sight,
};

#[derive(Clone, Debug)]
pub struct TournamentReport {
    pub tournament: Tournament,
    pub viewer: Viewer,
    pub organiser: Option<Name>,
    /// The entries are in seed order.
    pub entries: Vec<Entry>,
    /// The report covers the round that is under way.
    pub round: Option<RoundReport>,
    /// Points are paid when it is over.
    pub awards: Vec<Award>,
    /// The bracket is a PNG.
    pub bracket: Option<Vec<u8>>,
    /// Once it is over, this is the next of its series.
    pub next: Option<TournamentId>,
}

#[derive(Clone, Debug)]
pub struct RoundReport {
    pub game: GameId,
    /// The round is shown as the public sees it, and so with no board.
    pub sight: Sight,
}

impl TournamentReport {
    pub async fn of(db: &mut Reader, tournament: Tournament) -> Result<Self> {
        let mut entries = db.entries(&tournament).await?;
        Name::tell_apart(entries.iter_mut().filter_map(|entry| entry.name.as_mut()));
        let organiser = db
            .names(tournament.place.realm, Vec::from_iter(tournament.organiser))
            .await?
            .into_values()
            .next();
        let round = match tournament.game.filter(|_| tournament.stage == Stage::Round) {
            Some(game) => db
                .game(game)
                .await?
                .map(|it| RoundReport { game, sight: it.game.seen_by(Viewer::Public) }),
            None => None,
        };
        let awards = match tournament.game.filter(|_| tournament.stage == Stage::Over) {
            Some(last_round) => db.awards(last_round).await?,
            None => vec![],
        };
        let next = match tournament.stage {
            Stage::Over => db.live_tournaments(tournament.place.realm).await?,
            _ => vec![],
        };
        let next = next
            .iter()
            .find(|it| it.terms.name == tournament.terms.name && it.stage.takes_entrants())
            .map(|it| it.id);
        Ok(Self {
            next,
            tournament,
            viewer: Viewer::Public,
            organiser,
            entries,
            round,
            awards,
            bracket: None,
        })
    }

    pub fn with_bracket(self) -> Self {
        let Tournament { stage, played, .. } = self.tournament;
        let is_drawn = self.tournament.terms.format == Format::Knockout
            && matches!(stage, Stage::Round | Stage::Break | Stage::Over);
        Self {
            bracket: is_drawn.then(|| super::bracket::bracket(&self.entries, played)).flatten(),
            ..self
        }
    }
}
