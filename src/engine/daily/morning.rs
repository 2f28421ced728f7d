//! The post with which a server's day begins.

use std::sync::Arc;

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, Weekday},
};

use super::{Agenda, DailyReply, MorningChange, Recap};
use crate::{
    community::{
        Realm,
        calendar::Zone,
        daily::{Hour, Morning},
        event::Event,
        evidence::Week,
    },
    engine::{
        App,
        admin::AdminReply,
        context::{Context, Handled},
        messages::{OutboxTask, Post, Recipient},
        refusal::Refusal,
        reply::{Answer, Reply},
        timers::{MORNING, MORNING_POST},
    },
    rules::ids::ServerId,
    store::{Reader, Result, Trouble, Tx},
};

/// After this long with no player, the post stops until someone plays.
const QUIET_AFTER_DAYS: i64 = 7;
const USUAL_HOUR: Hour = Hour::of::<9>();

impl Context<'_> {
    /// Sets up the morning post, or switches it off if no change is given.
    pub async fn set_morning(
        self,
        tx: &mut Tx,
        change: Option<MorningChange>,
    ) -> Handled<AdminReply> {
        let (realm, zone) = (self.realm(), &self.settings.zone);
        let Realm::Server(server) = realm else { return Err(Refusal::ServersOnly.into()) };
        let old = tx.morning(realm).await?;
        let morning = match change {
            Some(change) => Some(self.changed_morning(tx, old, change).await?),
            None => None,
        };
        if let Some(old) = old {
            tx.clear_trouble(realm, Trouble::Morning(old.channel)).await?;
        }
        if let Some(crown) =
            old.and_then(|it| it.crown).filter(|&it| morning.and_then(|new| new.crown) != Some(it))
        {
            tx.move_role(realm, crown, vec![], None, self.now).await?;
        }
        tx.save_morning(realm, morning).await?;
        let next = morning.map(|it| (it, it.next(zone, self.now).1));
        tx.reschedule(MORNING.of(server), realm, next.map_or(self.now, |it| it.1)).await?;
        Ok(AdminReply::Morning(next))
    }

    async fn changed_morning(
        self,
        tx: &mut Tx,
        old: Option<Morning>,
        change: MorningChange,
    ) -> Handled<Morning> {
        let (here, zone) = (self.request.place.channel, &self.settings.zone);
        let channel = change.channel.map(|it| it.id).or(old.map(|it| it.channel)).unwrap_or(here);
        let posting = match change.channel {
            _ if channel == here => self.request.reach.posting,
            Some(picked) => picked.posting,
            None => Ok(()),
        };
        posting.map_err(Refusal::CannotPost)?;
        let crown = change.crown.unwrap_or(old.and_then(|it| it.crown));
        self.choose_role(tx, crown).await?;
        let today = zone.day_of(self.now);
        let mut morning = Morning {
            channel,
            language: self.request.language,
            hour: change.hour.or(old.map(|it| it.hour)).unwrap_or(USUAL_HOUR),
            ping: change.ping.unwrap_or(old.and_then(|it| it.ping)),
            crown,
            first_day: today,
            last_day: old.map_or(Date::ZERO, |it| it.last_day).max(today.saturating_sub(1.day())),
        };
        // If the hour has already passed today, the first post comes tomorrow.
        if morning.time_on(today, zone) <= self.now {
            morning.last_day = morning.last_day.max(today);
        }
        Ok(morning)
    }
}

pub async fn run(tx: &mut Tx, server: ServerId, now: Timestamp) -> Result<()> {
    let (realm, job) = (Realm::Server(server), MORNING.of(server));
    let Some(mut morning) = tx.morning(realm).await? else { return tx.complete(job).await };
    let zone = tx.settings(realm).await?.zone;
    if let (day, time) = morning.next(&zone, now)
        && time <= now
    {
        morning.last_day = day;
        tx.save_morning(realm, Some(morning)).await?;
        if let Some(crown) = morning.crown {
            let best = recap(tx, realm, day.saturating_sub(1.day())).await?.best();
            tx.move_role(realm, crown, best, None, now).await?;
        }
        let week_ago = day.saturating_sub(QUIET_AFTER_DAYS.days());
        let is_wanted =
            morning.first_day >= week_ago || tx.has_tries_since(realm, week_ago).await?;
        if is_wanted && !tx.has_trouble(realm, Trouble::Morning(morning.channel)).await? {
            tx.enqueue(MORNING_POST.of(server), now).await?;
        }
    }
    tx.reschedule(job, realm, morning.next(&zone, now).1).await
}

pub async fn recap(db: &mut Reader, realm: Realm, day: Date) -> Result<Recap> {
    Ok(Recap { day, finishers: db.finishers(realm, day).await? })
}

async fn agenda(db: &mut Reader, realm: Realm, zone: &Zone, today: Date) -> Result<Agenda> {
    let mut events = db.live_events(realm).await?;
    events.retain(|event| match event {
        Event::Tournament(it) => it.stage.takes_entrants() && it.due_at < zone.end_of(today),
        Event::Contest(it) => it.ends_at <= zone.end_of(today),
    });
    if today.weekday() != Weekday::Monday {
        return Ok(Agenda { events, last_week: None });
    }
    let monday = today.saturating_sub(1.week());
    let (players, games) =
        db.players_and_games(realm, zone.start_of(monday)..zone.start_of(today)).await?;
    Ok(Agenda { events, last_week: (games > 0).then_some(Week { monday, players, games }) })
}

impl App {
    pub async fn morning_task(&self, server: ServerId) -> Result<Option<OutboxTask>> {
        let (realm, mut reader) = (Realm::Server(server), self.store.read().await?);
        let settings = reader.settings(realm).await?;
        let today = settings.zone.day_of(self.now());
        let Some(morning) = reader.morning(realm).await?.filter(|it| it.last_day == today) else {
            return Ok(None);
        };
        let yesterday = recap(&mut reader, realm, today.saturating_sub(1.day())).await?;
        let group_streak = reader.group_streak(realm, yesterday.day).await?;
        let agenda = agenda(&mut reader, realm, &settings.zone, today).await?;
        let reply = Reply::Daily(DailyReply::Morning {
            agenda,
            today,
            yesterday,
            group_streak,
            ping: morning.ping,
        });
        let (to, sender) = (
            Recipient::Channel(morning.channel),
            Arc::new((realm, Trouble::Morning(morning.channel))),
        );
        Ok(Some(
            Post { to, language: morning.language, answer: Answer { reply, settings }, sender }
                .into(),
        ))
    }
}
