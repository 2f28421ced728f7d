//! A direct message before a streak would end.

use std::sync::Arc;

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp, civil::Date};

use super::{DailyReply, WhereToPlay};
use crate::{
    community::{Realm, daily::Inbox},
    engine::{
        App,
        context::{Context, Handled},
        messages::{Delivery, OutboxTask, Post, Recipient, Sender},
        refusal::Refusal,
        reply::{Answer, Reply},
        timers::{REMIND, REMINDER},
    },
    rules::ids::{ChannelId, PlayerId, ReminderId, ServerId},
    store::{Reader, Reminder, Result, Tx},
};

const NOTICE: SignedDuration = SignedDuration::from_hours(3);

/// A streak, and when it ends unless its owner plays.
#[derive(Clone, Copy, Debug)]
pub struct AtStake {
    pub days: usize,
    last_day: Date,
    pub ends_at: Timestamp,
}

impl Context<'_> {
    pub async fn ask_for_reminders(self, tx: &mut Tx) -> Handled<DailyReply> {
        let request = self.request;
        let (Realm::Server(server), true) = (request.place.realm, request.reach.is_there) else {
            return Err(Refusal::CannotRemind.into());
        };
        let reminder =
            tx.ask_for_reminders(request.place, request.caller.id, request.own_language).await?;
        if reminder.inbox == Inbox::New {
            tx.enqueue(REMINDER.of(reminder.id), self.now).await?;
        }
        Ok(DailyReply::RemindersOn(server))
    }

    pub async fn stop_reminders(self, tx: &mut Tx, server: ServerId) -> Handled<DailyReply> {
        tx.stop_reminders(Realm::Server(server), self.caller()).await?;
        Ok(DailyReply::RemindersOff)
    }
}

pub async fn streak_grew(
    tx: &mut Tx,
    realm: Realm,
    player: PlayerId,
    now: Timestamp,
) -> Result<()> {
    let Some(reminder) = tx.reminder_of(realm, player).await? else { return Ok(()) };
    run(tx, reminder.id, now).await
}

async fn at_stake(db: &mut Reader, reminder: Reminder, now: Timestamp) -> Result<Option<AtStake>> {
    let realm = reminder.place.realm;
    let Some(streak) = db.latest_streak(realm, reminder.player).await? else { return Ok(None) };
    let (zone, last_chance) =
        (db.settings(realm).await?.zone, streak.last_chance(&db.excused_days(realm).await?));
    let at_stake = last_chance.map(|last_day| AtStake {
        days: streak.length,
        last_day,
        ends_at: zone.end_of(last_day),
    });
    Ok(at_stake.filter(|it| it.ends_at > now))
}

pub async fn run(tx: &mut Tx, id: ReminderId, now: Timestamp) -> Result<()> {
    tx.complete(REMIND.of(id)).await?;
    let Some(reminder) = tx.reminder(id).await?.filter(|it| it.inbox == Inbox::On) else {
        return Ok(());
    };
    match at_stake(tx, reminder, now).await?.filter(|it| reminder.last_day != Some(it.last_day)) {
        Some(streak) if now < streak.ends_at - NOTICE => {
            tx.schedule(REMIND.of(id), reminder.place.realm, streak.ends_at - NOTICE).await
        }
        Some(streak) => {
            tx.note_reminded(id, streak.last_day).await?;
            tx.enqueue(REMINDER.of(id), now).await
        }
        None => Ok(()),
    }
}

impl App {
    pub async fn reminder_task(&self, id: ReminderId) -> Result<Option<OutboxTask>> {
        let mut reader = self.store.read().await?;
        let Some(reminder) = reader.reminder(id).await? else { return Ok(None) };
        let Realm::Server(server) = reminder.place.realm else { return Ok(None) };
        let streak = match (reminder.inbox, at_stake(&mut reader, reminder, self.now()).await?) {
            (Inbox::New, _) => None,
            (Inbox::On, Some(streak)) if reminder.last_day == Some(streak.last_day) => Some(streak),
            // The player has played since, or it is too late to remind them.
            _ => return Ok(None),
        };
        let (realm, player) = (reminder.place.realm, reminder.player);
        if reader.has_left(realm, player).await?
            || reader.block(realm, player, self.now()).await?.is_some()
        {
            return Ok(None);
        }
        let where_to_play = if reminder.has_channel {
            WhereToPlay::Channel(reminder.place.channel)
        } else {
            WhereToPlay::Server(None)
        };
        let reply = Reply::Daily(DailyReply::Reminder { server, where_to_play, streak });
        let answer = Answer { reply, settings: Default::default() };
        let to = Recipient::Person(reminder.player, reminder.direct_channel);
        Ok(Some(
            Post { to, language: reminder.language, answer, sender: Arc::new(reminder) }.into(),
        ))
    }
}

#[async_trait]
impl Sender for Reminder {
    async fn last_check(&self, app: &Arc<App>, answer: &Answer) -> Option<Answer> {
        let mut answer = answer.clone();
        if let Reply::Daily(DailyReply::Reminder { server, where_to_play, streak: Some(_) }) =
            &mut answer.reply
        {
            if app.has_left(self.place.realm, self.player).await.unwrap_or(true) {
                return None;
            }
            if let WhereToPlay::Server(name) = where_to_play {
                *name = app.server_name(*server).await;
            }
        }
        Some(answer)
    }

    async fn direct_channel_opened(&self, tx: &mut Tx, channel: ChannelId) -> Result<()> {
        tx.set_direct_channel(self.player, Some(channel)).await
    }

    async fn delivered(&self, tx: &mut Tx, delivery: Delivery, now: Timestamp) -> Result<()> {
        match delivery {
            Delivery::Sent(_) => tx.note_inbox(self.id, Inbox::On).await?,
            Delivery::Refused => tx.note_inbox(self.id, Inbox::Closed).await?,
            // The inbox may well be open, so the next reminder starts from a new channel.
            _ => tx.set_direct_channel(self.player, None).await?,
        }
        tx.schedule(REMIND.of(self.id), self.place.realm, now).await
    }
}
