//! A direct message before a streak would end, or lose a saver.

use super::{
    playing::PLAY_ALONG,
    store::{Inbox, Reminder},
};
use crate::{
    engine::{
        Answer, ServerName,
        messages::{Delivery, OutboxTask, Post, Recipient, Sender},
    },
    features::prelude::*,
    rules::ids::ReminderId,
    store::{JobSpec, Timing, TopicSpec, Urgency, job, topic},
};

const NOTICE: SignedDuration = SignedDuration::from_hours(3);

pub const REMIND_ME: ButtonSpec<()> = button("go:remind", "button-remind");
/// With no server, it stops those for the daily in direct messages.
const STOP_REMINDERS: ButtonSpec<Option<ServerId>> =
    button("stop-reminders:{}", "button-stop-reminders");
const REMIND: JobSpec<ReminderId> = job("remind", Timing::Bulk);

/// The first message only shows that direct messages get through.
const REMINDER: TopicSpec<ReminderId> = topic("reminder", Urgency::Personal);

pub fn register(catalog: &mut Catalog) {
    catalog.button(REMIND_ME, |()| playing(switch_on));
    catalog.button(STOP_REMINDERS, |server| {
        playing(async move |ctx, tx| switch_off(ctx, tx, server).await)
    });
    catalog.job(REMIND, async |app, id| {
        app.write(async move |referee, tx| remind(tx, id, referee.now()).await).await
    });
    catalog.topic(REMINDER, compose);
}

async fn switch_on(ctx: Context<'_>, tx: &mut Tx) -> Handled {
    let request = ctx.request;
    if matches!(ctx.realm(), Realm::Chat(_)) || !request.reach.is_there {
        return Err(refusal!("refused-cannot-remind").into());
    }
    let reminder = tx.ask_for_reminders(request.place, ctx.caller(), request.own_language).await?;
    let server = server_of(ctx.realm());
    if server.is_none() {
        // The request shows that the inbox is open.
        tx.note_inbox(reminder.id, Inbox::On).await?;
        tx.set_direct_channel(ctx.caller(), Some(request.place.channel)).await?;
        remind(tx, reminder.id, ctx.now).await?;
    } else if reminder.inbox == Inbox::New {
        tx.enqueue(REMINDER.of(reminder.id), ctx.now).await?;
    }
    Ok(Reply::to_caller(move |words| {
        let test = server.map(|_| say!(words, "reminders-test")).unwrap_or_default();
        Screen::private(lines([say!(words, "reminders-on"), test]))
            .with_row([words.key(STOP_REMINDERS.of(server))])
    }))
}

fn server_of(realm: Realm) -> Option<ServerId> {
    if let Realm::Server(server) = realm { Some(server) } else { None }
}

async fn switch_off(ctx: Context<'_>, tx: &mut Tx, server: Option<ServerId>) -> Handled {
    tx.stop_reminders(server.map_or(Realm::Direct, Realm::Server), ctx.caller()).await?;
    Ok(Reply::saying(phrase!("reminders-off")))
}

pub async fn streak_grew(
    tx: &mut Tx,
    realm: Realm,
    player: PlayerId,
    now: Timestamp,
) -> Result<()> {
    let Some(reminder) = tx.reminder_of(realm, player).await? else { return Ok(()) };
    remind(tx, reminder.id, now).await
}

/// A streak, and when it ends or loses a saver unless its owner plays.
#[derive(Clone, Copy)]
pub struct AtStake {
    days: usize,
    last_day: Date,
    ends_at: Timestamp,
    has_saver: bool,
}

async fn at_stake(db: &mut Reader, reminder: Reminder, now: Timestamp) -> Result<Option<AtStake>> {
    let realm = reminder.place.realm;
    let Some(streak) = db.latest_streak(realm, reminder.player).await? else { return Ok(None) };
    let zone = db.settings(realm).await?.zone;
    let excused = db.excused_days(realm).await?;
    Ok(streak.next_at_stake(zone.day_of(now), &excused).map(|last_day| AtStake {
        days: streak.length,
        last_day,
        ends_at: zone.end_of(last_day),
        has_saver: Some(last_day) < streak.last_chance(&excused),
    }))
}

async fn remind(tx: &mut Tx, id: ReminderId, now: Timestamp) -> Result<()> {
    tx.complete(REMIND.of(id)).await?;
    let Some(reminder) = tx.reminder(id).await?.filter(|it| it.inbox == Inbox::On) else {
        return Ok(());
    };
    match at_stake(tx, reminder, now).await? {
        Some(streak) if reminder.last_day == Some(streak.last_day) => {
            tx.schedule(REMIND.of(id), reminder.place.realm, streak.ends_at).await
        }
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

async fn compose(app: Arc<App>, id: ReminderId) -> Result<Option<OutboxTask>> {
    let (mut reader, now) = (app.read().await?, app.now());
    let Some(reminder) = reader.reminder(id).await? else { return Ok(None) };
    let (realm, player) = (reminder.place.realm, reminder.player);
    let server = server_of(realm);
    let streak = match (reminder.inbox, at_stake(&mut reader, reminder, now).await?) {
        (Inbox::New, _) => None,
        (Inbox::On, Some(streak)) if reminder.last_day == Some(streak.last_day) => Some(streak),
        // The player has played since, or it is too late to remind them.
        _ => return Ok(None),
    };
    if reader.has_left(realm, player).await? || reader.block(realm, player, now).await?.is_some() {
        return Ok(None);
    }
    let (to, letter) =
        (Recipient::Person(player, reminder.direct_channel), Letter { reminder, server, streak });
    Ok(Some(
        Post {
            to,
            language: reminder.language,
            answer: letter.answer(None),
            sender: Arc::new(letter),
        }
        .into(),
    ))
}

#[derive(Clone, Copy)]
struct Letter {
    reminder: Reminder,
    server: Option<ServerId>,
    streak: Option<AtStake>,
}

impl Letter {
    /// The server's name stands in for a channel that has been deleted.
    fn answer(self, server_name: Option<ServerName>) -> Answer {
        let reply = Reply::to_caller(move |words| {
            let channel = match &server_name {
                _ if self.server.is_none() => say!(words, "reminder-this-chat"),
                _ if self.reminder.has_channel => channels(&[self.reminder.place.channel]),
                Some(name) => format!("**{}**", escape(name.as_str())),
                None => say!(words, "reminder-your-server"),
            };
            let body = match self.streak {
                Some(it) => say!(
                    words,
                    if it.has_saver { "reminder-saver" } else { "reminder" },
                    count = it.days,
                    when = relative(it.ends_at),
                    channel = channel
                ),
                None => say!(words, "reminder-confirmed", channel = channel),
            };
            let play = self.server.is_none().then(|| PLAY_ALONG.into());
            Screen::titled(say!(words, "title-daily"), body)
                .with_row(words.keys(play.into_iter().chain([STOP_REMINDERS.of(self.server)])))
        });
        Answer { reply, settings: Default::default() }
    }
}

#[async_trait]
impl Sender for Letter {
    async fn last_check(&self, app: &App, answer: &Answer) -> Option<Answer> {
        let Reminder { place, player, has_channel, .. } = self.reminder;
        match self.streak {
            Some(_) if app.has_left(place.realm, player).await.unwrap_or(true) => None,
            Some(_) if !has_channel && let Some(server) = self.server => {
                Some(self.answer(app.server_name(server).await))
            }
            _ => Some(answer.clone()),
        }
    }

    async fn direct_channel_opened(&self, tx: &mut Tx, channel: ChannelId) -> Result<()> {
        tx.set_direct_channel(self.reminder.player, Some(channel)).await
    }

    async fn delivered(&self, tx: &mut Tx, delivery: Delivery, now: Timestamp) -> Result<()> {
        let Reminder { id, place, player, .. } = self.reminder;
        match delivery {
            Delivery::Sent(_) => tx.note_inbox(id, Inbox::On).await?,
            Delivery::Refused => tx.note_inbox(id, Inbox::Closed).await?,
            // The inbox may well be open, so the next reminder starts from a new channel.
            _ => tx.set_direct_channel(player, None).await?,
        }
        tx.schedule(REMIND.of(id), place.realm, now).await
    }
}
