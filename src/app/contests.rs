//! `/contest`: starting one, its standings, and freezing its winners list.

use jiff::{SignedDuration, Timestamp};

use super::{Call, Handled, Member, Refusal, Reply, Setback};
use crate::{
    community::contest::{Contest, ContestName, Hours, Placing, Terms},
    rules::ids::ContestId,
    store::{self, Reader, Topic, Tx},
};

/// How many names the answer to an unknown one suggests.
const SUGGESTED: usize = 10;

impl Call<'_> {
    pub(super) async fn start_contest(self, tx: &mut Tx, terms: &Terms, hours: Hours) -> Handled {
        if self.running_contest(tx).await?.is_some() {
            return Err(Refusal::ContestRunning.into());
        }
        self.require_allowed_channel()?;
        let (place, language, organiser) =
            (self.request.place, self.request.language, &self.request.caller);
        if tx.contests(place.realm).await?.iter().any(|past| past.terms.name.matches(&terms.name)) {
            return Err(Refusal::ContestNameTaken.into());
        }
        let ends_at = self.now + SignedDuration::from_hours(hours.get().into());
        let id = tx.create_contest(place, language, organiser.id, terms, self.now..ends_at).await?;
        let (organiser, terms) = (Some(organiser.name.clone()), terms.clone());
        Ok(Reply::ContestStarted(Contest {
            id,
            place,
            language,
            organiser,
            terms,
            ends_at,
            frozen: false,
        }))
    }

    pub(super) async fn stop_contest(self, tx: &mut Tx) -> Handled {
        let contest = self.running_contest(tx).await?.ok_or(Refusal::NoContestRunning)?;
        let placings = placings(tx, &contest).await?;
        tx.freeze_contest(contest.id, &placings, self.now).await?;
        if contest.place != self.request.place {
            tx.owe(Topic::Contest(contest.id), self.now).await?;
        }
        Ok(Reply::Contest(Contest { frozen: true, ..contest }, placings))
    }

    pub(super) async fn disqualify(self, tx: &mut Tx, member: &Member) -> Handled {
        let contest = self.running_contest(tx).await?.ok_or(Refusal::NoContestRunning)?;
        if tx.names(contest.place.realm, vec![member.id]).await?.is_empty() {
            return Err(Refusal::NotAPlayer.into());
        }
        tx.disqualify(contest.id, member.id).await?;
        Ok(Reply::Disqualified(member.name.clone(), contest.terms.name))
    }

    pub(super) async fn winners(self, name: Option<&ContestName>) -> Handled {
        self.require_server()?;
        let (contest, placings) = self.find_contest(name).await?;
        Ok(Reply::Contest(contest, placings))
    }

    pub(super) async fn export_contest(self, name: Option<&ContestName>) -> Handled {
        self.require_manager()?;
        let (contest, placings) = self.find_contest(name).await?;
        Ok(Reply::ContestExport(contest, placings))
    }

    async fn find_contest(
        self,
        name: Option<&ContestName>,
    ) -> Result<(Contest, Vec<Placing>), Setback> {
        let mut reader = self.app.store.read().await?;
        let contests = reader.contests(self.request.place.realm).await?;
        let found = contests.iter().find(|it| name.is_none_or(|name| it.terms.name.matches(name)));
        let latest = contests.iter().take(SUGGESTED).map(|contest| contest.terms.name.clone());
        let contest = found.ok_or_else(|| Refusal::UnknownContest(latest.collect()))?;
        Ok((contest.clone(), placings(&mut reader, contest).await?))
    }

    /// For managers. A contest whose time is up is ended first, tick or no tick.
    async fn running_contest(self, tx: &mut Tx) -> Result<Option<Contest>, Setback> {
        self.require_manager()?;
        let latest = tx.contests(self.request.place.realm).await?.into_iter().next();
        match latest.filter(|contest| !contest.frozen) {
            Some(contest) if contest.ends_at <= self.now => {
                conclude(tx, contest.id, self.now).await?;
                Ok(None)
            }
            running => Ok(running),
        }
    }
}

/// Freezes a contest whose time is up, and owes the channel its winners.
pub(super) async fn conclude(tx: &mut Tx, id: ContestId, now: Timestamp) -> store::Result<()> {
    let Some(contest) = tx.contest(id).await?.filter(|contest| !contest.frozen) else {
        return Ok(());
    };
    let placings = placings(tx, &contest).await?;
    tx.freeze_contest(id, &placings, now).await?;
    tx.owe(Topic::Contest(id), now).await
}

pub(super) async fn placings(db: &mut Reader, contest: &Contest) -> store::Result<Vec<Placing>> {
    if contest.frozen {
        return db.frozen_placings(contest).await;
    }
    let realm = contest.place.realm;
    let zone = db.settings(realm).await?.zone;
    let ranked = contest.terms.rank(&db.contest_wins(contest.id).await?, &zone);
    let mut names = db.names(realm, ranked.iter().map(|line| line.player).collect()).await?;
    let placings = ranked.into_iter().map(|line| Placing {
        rank: line.rank,
        player: Some(line.player),
        name: names.remove(&line.player),
        tally: line.merit,
    });
    Ok(placings.collect())
}
