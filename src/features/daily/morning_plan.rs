//! `/cowbull-admin daily`: where and when the morning post is made.

use jiff::{ToSpan, civil::DateTime};

use super::morning::MORNING;
use crate::{
    engine::{
        PickedChannel,
        catalog::Word,
        screens::markdown::{absolute, role},
    },
    features::prelude::*,
    rules::limits::bounded,
    store::Trouble,
};

pub const USUAL_HOUR: Hour = Hour::of::<9>();

const OPTIONS: &[OptionSpec] = &[
    option("channel", "option-morning-channel", Kind::Channel),
    option("hour", "option-hour", Kind::Number(Hour::RANGE)),
    option("ping", "option-morning-ping", Kind::Role),
    option("crown", "option-crown", Kind::Role),
    option("off", "option-off", Kind::Flag),
];

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull-admin daily", OPTIONS, read).limit_to(Access::Managers);
}

stored_as_number!(Hour);
impl Word for Hour {}

bounded! {
    Hour: "hour" in 0..=23;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Morning {
    pub channel: ChannelId,
    pub language: Language,
    pub hour: Hour,
    pub ping: Option<RoleId>,
    pub crown: Option<RoleId>,
    /// The post was last set up on this day.
    pub first_day: Date,
    /// This day is the latest that has had its turn for a post.
    pub last_day: Date,
    pub is_from_setup: bool,
}

impl Hour {
    pub fn on(self, day: Date) -> DateTime {
        day.at(self.get() as i8, 0, 0, 0)
    }

    pub fn clock(self) -> String {
        format!("{:02}:00", self.get())
    }
}

impl Morning {
    fn say(self, words: Words) -> String {
        let (channel, time) = (channels(&[self.channel]), self.hour.clock());
        let parts = [
            Some(say!(words, "settings-morning", channel = channel, time = time)),
            self.ping.map(|it| say!(words, "settings-ping", role = role(it))),
            self.crown.map(|it| say!(words, "settings-crown", role = role(it))),
        ];
        lines(parts.into_iter().flatten())
    }
    pub fn time_on(self, day: Date, zone: &Zone) -> Timestamp {
        zone.instant(self.hour.on(day))
    }

    /// Gives the next post's day and time. Days that went by while the bot was away get no post.
    pub fn next(self, zone: &Zone, now: Timestamp) -> (Date, Timestamp) {
        let day = zone.day_of(now).max(self.last_day.saturating_add(1.day()));
        (day, self.time_on(day, zone))
    }
}

/// A field that is left out stays as it is. `Some(None)` clears a role.
#[derive(Clone, Copy, Debug, Default)]
pub struct MorningChange {
    pub channel: Option<PickedChannel>,
    pub hour: Option<Hour>,
    pub ping: Option<Option<RoleId>>,
    pub crown: Option<Option<RoleId>>,
}

fn read(given: Options<'_>) -> Parsed<Command> {
    let change = MorningChange {
        channel: given.channel("channel")?,
        hour: given.number("hour")?,
        ping: given.role_or_everyone("ping")?,
        crown: given.role_or_everyone("crown")?,
    };
    let change = (given.flag("off")? != Some(true)).then_some(change);
    let silent = given.silent_role("ping");
    Ok(writing(async move |ctx, tx| {
        Ok(set_morning(ctx, tx, change).await?.warning_of_silent(silent))
    }))
}

/// Switches the morning post off if no change is given.
async fn set_morning(ctx: Context<'_>, tx: &mut Tx, change: Option<MorningChange>) -> Handled {
    ctx.require_manager()?;
    let old = tx.morning(ctx.realm()).await?;
    let new = change.map(|change| change.applied_to(old, ctx));
    if let Some((new, change)) = new.zip(change) {
        let posting = match change.channel {
            _ if new.channel == ctx.request.place.channel => ctx.request.reach.posting,
            Some(picked) => picked.posting,
            None => Ok(()),
        };
        posting.map_err(Refusal::CannotPost)?;
        ctx.choose_role(tx, new.crown).await?;
    }
    let next = replace_morning(ctx, tx, old, new).await?;
    let Some(new) = new else { return Ok(Reply::saying(phrase!("morning-off"))) };
    Ok(Reply::to_caller(move |words| {
        let next = say!(words, "morning-next", time = absolute(next), when = relative(next));
        Screen::private(lines([new.say(words), next]))
    }))
}

/// Gives the time of the next post.
pub async fn replace_morning(
    ctx: Context<'_>,
    tx: &mut Tx,
    old: Option<Morning>,
    new: Option<Morning>,
) -> Handled<Timestamp> {
    let realm @ Realm::Server(server) = ctx.realm() else {
        return Err(Refusal::ServersOnly.into());
    };
    if let Some(old) = old {
        tx.clear_trouble(realm, Trouble::RegularPost(old.channel)).await?;
        if let Some(crown) = old.crown.filter(|_| new.and_then(|it| it.crown) != old.crown) {
            tx.move_role(realm, crown, vec![], None, ctx.now).await?;
        }
    }
    tx.save_morning(realm, new).await?;
    let next = new.map_or(ctx.now, |it| it.next(&ctx.settings.zone, ctx.now).1);
    tx.reschedule(MORNING.of(server), realm, next).await?;
    ctx.log(tx, LogKind::Morning.into()).await?;
    Ok(next)
}

impl MorningChange {
    pub fn applied_to(self, old: Option<Morning>, ctx: Context<'_>) -> Morning {
        let (here, zone) = (ctx.request.place.channel, &ctx.settings.zone);
        let today = zone.day_of(ctx.now);
        let mut morning = Morning {
            channel: self.channel.map(|it| it.id).or(old.map(|it| it.channel)).unwrap_or(here),
            language: ctx.request.language,
            hour: self.hour.or(old.map(|it| it.hour)).unwrap_or(USUAL_HOUR),
            ping: self.ping.unwrap_or(old.and_then(|it| it.ping)),
            crown: self.crown.unwrap_or(old.and_then(|it| it.crown)),
            first_day: today,
            is_from_setup: old.is_some_and(|it| it.is_from_setup),
            last_day: old.map_or(Date::ZERO, |it| it.last_day).max(today.saturating_sub(1.day())),
        };
        // If the hour has already passed today, the first post comes tomorrow.
        if morning.time_on(today, zone) <= ctx.now {
            morning.last_day = morning.last_day.max(today);
        }
        morning
    }
}

/// Tells a manager how the morning post and the reminders stand.
pub fn daily_overview(words: Words, morning: Option<Morning>, closed_inboxes: usize) -> String {
    let closed = (closed_inboxes > 0)
        .then(|| say!(words, "settings-closed-inboxes", count = closed_inboxes));
    lines([
        morning.map_or_else(|| say!(words, "settings-morning-off"), |it| it.say(words)),
        closed.unwrap_or_default(),
    ])
}
