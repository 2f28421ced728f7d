//! The end of a contest: its list is frozen and posted, its role moves, and its next season begins.

use jiff::{SignedDuration, Timestamp};

use crate::{
    app::{Answer, App, ContestReply, Delivery, OutboxTask, Recipient, Reply, messages::ShownBy},
    community::{
        Place, Realm,
        calendar::Zone,
        contest::{Contest, Placing},
        ranking::Counted,
        settings::Settings,
    },
    rules::ids::ContestId,
    store::{self, Job, Reader, Result, Topic, Trouble, Tx},
};

/// Without this limit, a tie could give a role to a whole server.
const MOST_GIVEN_A_ROLE: usize = 50;
/// A contest counts what happens at its last instant, so the next begins just after.
const INSTANT: SignedDuration = SignedDuration::from_millis(1);

impl App {
    /// Freezes the standings of a contest whose time is up. They are added up outside the writer.
    pub(in crate::app) async fn end_contest(
        &self,
        id: ContestId,
        shown_by: ShownBy,
    ) -> Result<Option<(Contest, Vec<Placing>)>> {
        let mut long = self.store.read_at_length().await?;
        let ended = match long.reader.contest(id).await? {
            Some(contest) => Some((placings(&mut long.reader, &contest).await?, contest)),
            None => None,
        };
        drop(long);
        let frozen = self.write(
            (id, ended.clone(), shown_by, self.now()),
            |tx, (id, ended, shown_by, now)| {
                Box::pin(async move {
                    if let Some((placings, contest)) = ended
                        && tx.contest(*id).await?.is_some_and(|it| !it.frozen)
                    {
                        close(tx, contest, placings, *now).await?;
                        if *shown_by == ShownBy::Outbox {
                            tx.enqueue(Topic::Contest(*id), *now).await?;
                        }
                    }
                    tx.complete(Job::EndContest(*id)).await
                })
            },
        );
        frozen.await?;
        Ok(ended.map(|(placings, contest)| (Contest { frozen: true, ..contest }, placings)))
    }

    pub(in crate::app) async fn winners_task(&self, id: ContestId) -> Result<Option<OutboxTask>> {
        let mut reader = self.store.read().await?;
        let (Some(contest), true) =
            (reader.contest(id).await?, reader.can_announce_contest(id).await?)
        else {
            return Ok(None);
        };
        let (place, language) = (contest.place, contest.language);
        let (placings, settings) =
            (placings(&mut reader, &contest).await?, reader.settings(place.realm).await?);
        let reply = Reply::Contest(ContestReply::Standings(contest, placings));
        Ok(Some(OutboxTask::post(
            Recipient::Channel(place.channel),
            language,
            Answer { reply, settings },
        )))
    }
}

async fn close(tx: &mut Tx, contest: &Contest, placings: &[Placing], now: Timestamp) -> Result<()> {
    let (realm, terms) = (contest.place.realm, &contest.terms);
    tx.freeze_contest(contest, placings).await?;
    if let Some(role) = terms.role {
        let winners = placings.iter().filter(|it| terms.rewards(it)).filter_map(|it| it.player);
        tx.move_role(realm, role, winners.take(MOST_GIVEN_A_ROLE).collect(), now).await?;
    }
    let Some(season) = terms.every else { return Ok(()) };
    // After a long outage, the seasons that nobody could play in are skipped.
    let time = season.around(now.max(contest.ends_at), &tx.settings(realm).await?.zone);
    let next =
        tx.renew_contest(contest.id, time.start.max(contest.ends_at + INSTANT)..time.end).await?;
    tx.schedule(Job::EndContest(next), realm, time.end).await
}

/// A season ends at the same local midnight in a new time zone, or at once if that has passed.
pub async fn follow_zone(
    tx: &mut Tx,
    realm: Realm,
    (old, new): (&Zone, &Zone),
    now: Timestamp,
) -> Result<()> {
    for contest in
        tx.running_contests(realm, now).await?.iter().filter(|it| it.terms.every.is_some())
    {
        let end = new.start_of(old.day_of(contest.ends_at)).max(now);
        tx.move_contests_end(contest.id, end).await?;
        tx.reschedule(Job::EndContest(contest.id), realm, end).await?;
    }
    Ok(())
}

pub async fn winners_delivered(
    tx: &mut Tx,
    id: ContestId,
    delivery: Delivery,
    now: Timestamp,
) -> Result<()> {
    let Some(contest) = tx.contest(id).await? else { return Ok(()) };
    note_post(tx, contest.place, delivery, now).await
}

pub async fn note_post(
    tx: &mut Tx,
    place: Place,
    delivery: Delivery,
    now: Timestamp,
) -> Result<()> {
    match delivery {
        Delivery::Refused => tx.note_trouble(place.realm, Trouble::Post(place.channel), now).await,
        _ => tx.clear_trouble(place.realm, Trouble::Post(place.channel)).await,
    }
}

pub(super) async fn placings(db: &mut Reader, contest: &Contest) -> Result<Vec<Placing>> {
    if contest.frozen {
        return db.frozen_placings(contest).await;
    }
    let realm = contest.place.realm;
    let Settings { zone, rules: usual, .. } = db.settings(realm).await?;
    let (terms, counted) = (contest.terms.clone(), Counted { only: contest.terms.rules, usual });
    let earned = db.earned_in(contest, counted).await?;
    let ranked = store::aside(move || terms.rank(&earned, &zone)).await?;
    let mut names = db.names(realm, ranked.iter().map(|line| line.player).collect()).await?;
    let placings = ranked.into_iter().map(|line| Placing {
        rank: line.rank,
        player: Some(line.player),
        name: names.remove(&line.player),
        merit: line.merit,
    });
    Ok(placings.collect())
}
