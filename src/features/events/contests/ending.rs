//! The end of a contest: its list is frozen and posted, its role moves, and its next season begins.

use super::{
    contest::{Contest, Placing, Terms},
    posts::WINNERS,
    prizes::give_role,
    standings::{EVERYONE, Standings},
};
use crate::{
    engine::{Lookup, messages::ShownBy},
    features::{events::Event, prelude::*},
    store::{JobSpec, Timing, job},
};

/// A contest counts what happens at its last instant, so the next begins just after.
const INSTANT: SignedDuration = SignedDuration::from_millis(1);

/// Discord allows only a few look-ups in a second.
const MOST_LOOKED_UP: usize = 100;

pub const END_CONTEST: JobSpec<ContestId> = job("end-contest", Timing::WhenReachable);

pub fn register(catalog: &mut Catalog) {
    catalog
        .job(END_CONTEST, async |app, id| end_contest(&app, id, ShownBy::Outbox).await.map(drop));
}

/// Freezes the standings of a contest whose time is up. They are added up outside the writer.
pub async fn end_contest(
    app: &Arc<App>,
    id: ContestId,
    shown_by: ShownBy,
) -> Result<Option<Standings>> {
    let mut long = app.store().read_at_length().await?;
    let contest = long.reader.contest(id).await?.filter(|it| it.ends_at <= app.now() || it.frozen);
    let mut ended = match contest {
        Some(it) => Some(Standings::of(&mut long.reader, Event::Contest(it), EVERYONE).await?),
        None => None,
    };
    drop(long);
    if let Some(Standings { event: Event::Contest(contest), placings, .. }) = &mut ended
        && !contest.frozen
    {
        check_winners(app, contest, placings).await?;
        mark_those_out(&mut app.store().read_at_length().await?.reader, contest, placings).await?;
        contest.frozen = true;
    }
    let (counted, now) = (ended.as_ref().map(|it| it.placings.clone()), app.now());
    let frozen = app.write(async move |_, tx| {
        let current = tx.contest(id).await?.filter(|it| !it.frozen);
        // An organiser has moved its end meanwhile, and its job with it.
        if current.as_ref().is_some_and(|it| it.ends_at > now) {
            return Ok(());
        }
        if let (Some(placings), Some(contest)) = (counted, current) {
            close(tx, &contest, placings, now).await?;
            if shown_by == ShownBy::Outbox {
                tx.enqueue(WINNERS.of(id), now).await?;
            }
        }
        tx.complete(END_CONTEST.of(id)).await
    });
    frozen.await?;
    Ok(ended)
}

/// Looks the winners up, from the top, until all who win are still in the server, with any role that
/// the contest requires. Someone who seemed to lack that role may have been given it since.
async fn check_winners(app: &Arc<App>, contest: &Contest, placings: &[Placing]) -> Result<()> {
    let (realm, Terms { places, requires, .. }) = (contest.place.realm, &contest.terms);
    let (mut present, mut last_rank) = (0, 0);
    let candidates = placings.iter().filter(|it| !it.is_out || requires.is_some());
    for placing in candidates.take(MOST_LOOKED_UP) {
        if present >= usize::from(places.get()) && placing.rank > last_rank {
            break;
        }
        let Some(player) = placing.player else { continue };
        let is_in = match (app.look_up(realm, player).await?, requires) {
            (Lookup::Left, _) => false,
            (Lookup::Here(roles), Some(role)) => {
                let has_role = roles.contains(role);
                app.write(async move |_, tx| tx.note_roles(realm, player, roles).await).await?;
                has_role && !app.read().await?.is_disqualified(contest.id, player).await?
            }
            _ => !placing.is_out,
        };
        if is_in {
            (present, last_rank) = (present + 1, placing.rank);
        }
    }
    Ok(())
}

async fn mark_those_out(
    db: &mut Reader,
    contest: &Contest,
    placings: &mut [Placing],
) -> Result<()> {
    let out =
        db.out_of(contest, &Vec::from_iter(placings.iter().filter_map(|it| it.player))).await?;
    for placing in placings {
        placing.is_out = placing.player.is_some_and(|player| out.contains(&player));
    }
    Ok(())
}

async fn close(
    tx: &mut Tx,
    contest: &Contest,
    mut placings: Vec<Placing>,
    now: Timestamp,
) -> Result<()> {
    let (realm, terms) = (contest.place.realm, &contest.terms);
    // Someone may have been disqualified while the list was being added up.
    mark_those_out(tx, contest, &mut placings).await?;
    let event = Event::Contest(Contest { frozen: true, ..contest.clone() });
    tx.freeze_list(&event, &placings).await?;
    give_role(tx, &event, now).await?;
    let Some(season) = terms.every else { return Ok(()) };
    // After a long outage, the seasons that nobody could play in are skipped.
    let zone = tx.settings(realm).await?.zone;
    let time = season.around(now.max(contest.ends_at), &zone);
    let start = time.start.max(contest.ends_at + INSTANT);
    let next = tx.renew_contest(contest.id, start..time.end, zone.day_of(start)).await?;
    tx.schedule(END_CONTEST.of(next), realm, time.end).await
}

/// A season ends at the same local midnight in a new time zone, or at once if that has passed.
pub async fn move_seasons(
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
        tx.reschedule(END_CONTEST.of(contest.id), realm, end).await?;
    }
    Ok(())
}
