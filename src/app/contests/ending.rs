//! The end of a contest: its list is frozen and posted, its role moves, and its next season begins.

use jiff::{SignedDuration, Timestamp};

use crate::{
    app::{Answer, App, ContestReply, Delivery, OutboxTask, Recipient, Reply, messages::ShownBy},
    community::{
        Place, Realm,
        calendar::Zone,
        contest::{Contest, Placing, close_ranks},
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

/// Discord allows only a few look-ups in a second.
const MOST_LOOKED_UP: usize = 100;
pub const EVERYONE: usize = u32::MAX as usize;

impl App {
    /// Freezes the standings of a contest whose time is up. They are added up outside the writer.
    pub(in crate::app) async fn end_contest(
        &self,
        id: ContestId,
        shown_by: ShownBy,
    ) -> Result<Option<(Contest, Vec<Placing>)>> {
        let mut long = self.store.read_at_length().await?;
        let mut ended =
            match long.reader.contest(id).await?.filter(|it| it.ends_at <= self.now() || it.frozen)
            {
                Some(contest) => {
                    Some((placings(&mut long.reader, &contest, EVERYONE).await?, contest))
                }
                None => None,
            };
        drop(long);
        if let Some((placings, contest @ Contest { frozen: false, .. })) = &mut ended {
            self.drop_leavers(contest, placings).await?;
        }
        let frozen = self.write(
            (id, ended.clone(), shown_by, self.now()),
            |tx, (id, ended, shown_by, now)| {
                Box::pin(async move {
                    let current = tx.contest(*id).await?.filter(|it| !it.frozen);
                    // An organiser has moved its end meanwhile, and its job with it.
                    if current.as_ref().is_some_and(|it| it.ends_at > *now) {
                        return Ok(());
                    }
                    if let (Some((placings, _)), Some(contest)) = (ended, current) {
                        close(tx, &contest, placings.clone(), *now).await?;
                        if *shown_by == ShownBy::Outbox {
                            tx.enqueue(Topic::Contest(*id), *now).await?;
                        }
                    }
                    tx.complete(Job::EndContest(*id)).await
                })
            },
        );
        frozen.await?;
        Ok(ended.map(|(placings, contest)| {
            (Contest { frozen: true, ..contest }, close_ranks(placings))
        }))
    }

    /// Looks the winners up, from the top, until all who win are still in the server.
    async fn drop_leavers(&self, contest: &Contest, placings: &mut [Placing]) -> Result<()> {
        let (mut present, mut last_rank) = (0, 0);
        for placing in placings.iter_mut().filter(|it| !it.is_out).take(MOST_LOOKED_UP) {
            if present >= usize::from(contest.terms.places.get()) && placing.rank > last_rank {
                break;
            }
            let Some(player) = placing.player else { continue };
            placing.is_out = self.has_left(contest.place.realm, player).await?;
            if !placing.is_out {
                (present, last_rank) = (present + 1, placing.rank);
            }
        }
        Ok(())
    }

    /// Draws the post of a contest's end, or of a correction to a list.
    pub(in crate::app) async fn winners_task(&self, topic: Topic) -> Result<Option<OutboxTask>> {
        let (Topic::Contest(id) | Topic::Correction(id)) = topic else { return Ok(None) };
        let mut reader = self.store.read().await?;
        let (Some(contest), true) =
            (reader.contest(id).await?, reader.can_announce_contest(id).await?)
        else {
            return Ok(None);
        };
        let (to, language) = (Recipient::Channel(contest.posts_in), contest.language);
        let (all, settings) = (
            placings(&mut reader, &contest, EVERYONE).await?,
            reader.settings(contest.place.realm).await?,
        );
        // A tournament's list is written afresh, so its winner is always pinged.
        let earlier = contest.winners(&all).filter(|_| contest.tournament.is_none());
        let won_anyway = Vec::from_iter(earlier.filter_map(|it| it.player));
        let placings = close_ranks(all);
        let reply = if let Topic::Correction(_) = topic {
            let moved_up = contest
                .winners(&placings)
                .filter_map(|it| it.player)
                .filter(|it| !won_anyway.contains(it))
                .collect();
            ContestReply::Corrected(contest, placings, moved_up)
        } else {
            ContestReply::Ended(contest, placings)
        };
        Ok(Some(OutboxTask::post(to, language, Answer { reply: Reply::Contest(reply), settings })))
    }
}

/// Gives the list's role to its winners, and takes it from whoever had it.
pub async fn give_role(tx: &mut Tx, list: &Contest, now: Timestamp) -> Result<()> {
    let Some(role) = list.terms.role else { return Ok(()) };
    let placings = close_ranks(tx.frozen_placings(list, MOST_GIVEN_A_ROLE).await?);
    let winners = list.winners(&placings).filter_map(|it| it.player).take(MOST_GIVEN_A_ROLE);
    tx.move_role(list.place.realm, role, winners.collect(), Some(list.id), now).await
}

/// Follows a change to a frozen list. Its role passes on, unless a later event has moved that.
pub async fn correct(tx: &mut Tx, list: &Contest, now: Timestamp) -> Result<()> {
    if tx.still_gives_role(list.place.realm, list.id).await? {
        give_role(tx, list, now).await?;
    }
    tx.enqueue(Topic::Correction(list.id), now).await
}

async fn close(
    tx: &mut Tx,
    contest: &Contest,
    mut placings: Vec<Placing>,
    now: Timestamp,
) -> Result<()> {
    let (realm, terms) = (contest.place.realm, &contest.terms);
    // Someone may have been disqualified while the list was being added up.
    let out =
        tx.out_of(contest, &Vec::from_iter(placings.iter().filter_map(|it| it.player))).await?;
    placings
        .iter_mut()
        .for_each(|it| it.is_out = it.player.is_some_and(|player| out.contains(&player)));
    tx.freeze_contest(contest, &placings).await?;
    give_role(tx, contest, now).await?;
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
    note_post(tx, Place { channel: contest.posts_in, ..contest.place }, delivery, now).await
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

/// Lists the standings with those who are out. It has at least `most` others, if there are so many.
pub async fn placings(db: &mut Reader, contest: &Contest, most: usize) -> Result<Vec<Placing>> {
    if contest.frozen {
        return db.frozen_placings(contest, most).await;
    }
    let realm = contest.place.realm;
    let Settings { zone, rules: usual, .. } = db.settings(realm).await?;
    let (terms, counted) = (contest.terms.clone(), Counted { only: contest.terms.rules, usual });
    let earned = db.earned_in(contest, counted).await?;
    let mut ranked = store::aside(move || terms.rank(&earned, &zone)).await?;
    let out = db.out_of(contest, &Vec::from_iter(ranked.iter().map(|line| line.player))).await?;
    ranked.truncate(most + out.len());
    let mut names = db.names(realm, ranked.iter().map(|line| line.player).collect()).await?;
    let placings = ranked.into_iter().map(|line| Placing {
        rank: line.rank,
        player: Some(line.player),
        name: names.remove(&line.player),
        merit: line.merit,
        is_out: out.contains(&line.player),
    });
    Ok(placings.collect())
}
