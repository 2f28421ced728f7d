//! The end of a tournament: its list, its points and its role, and the next of its series.

use jiff::Timestamp;

use super::saving::{keep_time, save};
use crate::{
    app::{App, messages::News, standings},
    community::{
        contest::{Places, Placing, Quorum, Scope, Scoring, Terms},
        ranking::Merit,
        tournament::{Entry, Stage, Tournament, has_winner},
    },
    rules::game::Action,
    store::{Origin, Result, StoredGame, Trouble, Tx},
};

pub(super) async fn finish(
    tx: &mut Tx,
    mut tournament: Tournament,
    last_round: &StoredGame,
    now: Timestamp,
) -> Result<()> {
    let entries = tx.entries(&tournament).await?;
    let standings = if has_winner(&entries) { tournament.standings(&entries) } else { vec![] };
    let ranked = Vec::from_iter(standings.into_iter().map(|(rank, seed)| (rank, &entries[seed.0])));
    keep_list(tx, &tournament, &ranked, now).await?;

    let (earnings, boards) = tournament.earnings(&entries);
    standings::points::pay(tx, last_round, &earnings, boards).await?;

    if let Some(role) = tournament.terms.role.filter(|_| !ranked.is_empty()) {
        let winners =
            ranked.iter().filter(|(rank, _)| *rank == 1).filter_map(|(_, entry)| entry.player);
        tx.move_role(tournament.place.realm, role, winners.collect(), now).await?;
    }
    tournament.enter(Stage::Over, false);
    save(tx, &tournament, News::Milestone, now).await?;
    renew(tx, tournament, now).await
}

/// Stores the list as a finished contest, so that it is found and exported like one.
async fn keep_list(
    tx: &mut Tx,
    tournament: &Tournament,
    ranked: &[(usize, &Entry)],
    now: Timestamp,
) -> Result<()> {
    let plan = &tournament.terms;
    let terms = Terms {
        name: plan.name.clone(),
        prize: plan.prize.clone(),
        places: Places::of::<1>(),
        quorum: Quorum::of::<2>(),
        daily_cap: None,
        rules: Some(plan.rules),
        scoring: Scoring::Guesses,
        scope: Scope::Channel,
        every: None,
        role: plan.role,
    };
    let place = (tournament.place, Origin::from(tournament));
    let list = tx
        .create_contest(place, tournament.organiser, (&terms, tournament.season), now..now)
        .await?;
    let placing = |&(rank, entry): &(usize, &Entry)| Placing {
        rank,
        player: entry.player,
        name: None,
        merit: Merit::Guesses(entry.total().guesses as u32),
    };
    tx.freeze_contest(&list, &Vec::from_iter(ranked.iter().map(placing))).await
}

impl App {
    /// Calls a tournament off at any stage, with the round that is under way.
    pub(in crate::app) async fn abandon_tournament(
        &self,
        tx: &mut Tx,
        mut tournament: Tournament,
        why: Stage,
        now: Timestamp,
    ) -> Result<()> {
        call_off(tx, &mut tournament, why, now).await?;
        if let Some(game) = tournament.game
            && let Some(mut round) = tx.game_to_play(game, now).await?
        {
            self.pass_time(tx, &mut round, Action::CallOff, now).await?;
        }
        Ok(())
    }
}

pub(super) async fn call_off(
    tx: &mut Tx,
    tournament: &mut Tournament,
    why: Stage,
    now: Timestamp,
) -> Result<()> {
    // Only the last message is edited, since a tournament that does not happen is not worth a new
    // one.
    tournament.stage = why;
    save(tx, tournament, News::Correction, now).await?;
    let is_unheard =
        tx.has_trouble(tournament.place.realm, Trouble::Post(tournament.place.channel)).await?;
    if why == Stage::Cancelled || is_unheard {
        Ok(())
    } else {
        renew(tx, tournament.clone(), now).await
    }
}

async fn renew(tx: &mut Tx, last: Tournament, now: Timestamp) -> Result<()> {
    let zone = tx.settings(last.place.realm).await?.zone;
    let Some(local) = last.terms.every.and_then(|every| every.next(last.local, &zone, now)) else {
        return Ok(());
    };
    let mut next = Tournament {
        season: last.season.map(|number| number + u32::from(last.stage == Stage::Over)),
        local,
        due_at: zone.instant(local),
        stage: Stage::Early,
        is_announced: false,
        pings: false,
        message: None,
        ..last
    };
    next.id = tx.create_tournament(&next).await?;
    keep_time(tx, &next).await
}
