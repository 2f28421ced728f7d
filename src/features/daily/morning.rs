//! The post with which a server's day begins.

use jiff::ToSpan;

use super::{
    calendar::puzzle_number,
    morning_plan::Morning,
    results::{Recap, invitation, ranking},
    secrets::has_own_secrets,
};
use crate::{
    engine::{
        Answer,
        messages::{OutboxTask, Post, Recipient},
    },
    features::{events::Agenda, prelude::*},
    store::{JobSpec, Timing, TopicSpec, Trouble, Urgency, job, topic},
};

/// After this long with no player, the post stops until someone plays.
const QUIET_AFTER_DAYS: i64 = 7;

pub const MORNING: JobSpec<ServerId> = job("morning", Timing::Bulk);
const POST: TopicSpec<ServerId> = topic("morning", Urgency::Routine);

pub fn register(catalog: &mut Catalog) {
    catalog.job(MORNING, async |app, server| {
        app.write(async move |referee, tx| begin_day(tx, server, referee.now()).await).await
    });
    catalog.topic(POST, compose);
}

async fn begin_day(tx: &mut Tx, server: ServerId, now: Timestamp) -> Result<()> {
    let (realm, job) = (Realm::Server(server), MORNING.of(server));
    let Some(mut morning) = tx.morning(realm).await? else { return tx.complete(job).await };
    let zone = tx.settings(realm).await?.zone;
    if let (day, time) = morning.next(&zone, now)
        && time <= now
    {
        morning.last_day = day;
        tx.save_morning(realm, Some(morning)).await?;
        if let Some(crown) = morning.crown {
            let best = tx.recap(realm, day.saturating_sub(1.day())).await?.best();
            tx.move_role(realm, crown, best, None, now).await?;
        }
        let week_ago = day.saturating_sub(QUIET_AFTER_DAYS.days());
        let is_wanted =
            morning.first_day >= week_ago || tx.has_tries_since(realm, week_ago).await?;
        if is_wanted && !tx.has_trouble(realm, Trouble::RegularPost(morning.channel)).await? {
            tx.enqueue(POST.of(server), now).await?;
        }
    }
    tx.reschedule(job, realm, morning.next(&zone, now).1).await
}

async fn compose(app: Arc<App>, server: ServerId) -> Result<Option<OutboxTask>> {
    let (realm, mut reader) = (Realm::Server(server), app.read().await?);
    let settings = reader.settings(realm).await?;
    let today = settings.zone.day_of(app.now());
    let Some(Morning { channel, language, ping, .. }) =
        reader.morning(realm).await?.filter(|it| it.last_day == today)
    else {
        return Ok(None);
    };
    let yesterday = reader.recap(realm, today.saturating_sub(1.day())).await?;
    let group_streak = reader.group_streak(realm, yesterday.day).await?;
    let agenda = Agenda::of(&mut reader, realm, &settings.zone, today).await?;
    let is_own = has_own_secrets(&mut reader, realm, &settings, today, app.now()).await?;
    let ready = if is_own { "morning-ready-own" } else { "morning-ready" };
    let reply = Reply::to_room(move |words| {
        let ready = say!(words, ready, number = puzzle_number(today));
        let body =
            paragraphs([ready, looking_back(words, &yesterday, group_streak), agenda.say(words)]);
        let compared = Some(yesterday.day).filter(|_| !yesterday.finishers.is_empty());
        Screen { ping_role: ping, ..invitation(words, body, compared) }
    });
    let (to, sender) =
        (Recipient::Channel(channel), Arc::new((realm, Trouble::RegularPost(channel))));
    Ok(Some(Post { to, language, answer: Answer { reply, settings }, sender }.into()))
}

fn looking_back(words: Words, yesterday: &Recap, group_streak: usize) -> String {
    let recap = match yesterday.finishers[..] {
        [] => String::new(),
        _ => lines([say!(words, "morning-yesterday"), ranking(words, yesterday)]),
    };
    let streak = (group_streak > 1).then(|| say!(words, "morning-streak", count = group_streak));
    paragraphs([recap, streak.unwrap_or_default()])
}
