//! The jobs and topics of the subjects that are not features yet.

use crate::{
    community::{edit::Shown, event::EventId},
    engine::{
        admin::AdminChange,
        catalog::{Catalog, Id, Options, Word, events::read_edit, id},
        command::{Command, reading, writing},
        contests::{ContestChange, ContestQuestion},
        events::{EventChange, EventQuestion},
        messages::ShownBy,
        reply::Reply,
        tournaments::{TournamentChange, TournamentQuestion},
    },
    rules::ids::{ContestId, TournamentId},
    store::{JobSpec, ROUND_CHANGED, Timing, TopicSpec, Urgency, job, topic},
};

pub const EDIT_FORM: Id<(EventId, Shown)> = id("edit:{}");
pub const EVIDENCE_OF: Id<EventId> = id("event:{}:evidence");
impl Word for EventId {}
impl Word for Shown {}
pub const END_CONTEST: JobSpec<ContestId> = job("end-contest", Timing::WhenReachable);
pub const ADVANCE: JobSpec<TournamentId> = job("tournament", Timing::WhenReachable);

pub const WINNERS: TopicSpec<ContestId> = topic("contest", Urgency::Result);
pub const CORRECTION: TopicSpec<ContestId> = topic("correction", Urgency::News);
pub const TOURNAMENT_POST: TopicSpec<TournamentId> = topic("tournament", Urgency::News);
pub const NOTICE_POST: TopicSpec<(TournamentId, usize)> = topic("notice", Urgency::News);

pub fn register_unmoved(catalog: &mut Catalog) {
    catalog.form(EDIT_FORM, |(event, shown), given| read_edit(event, shown, given));
    catalog.form(EVIDENCE_OF, |event, given| {
        Ok(EventQuestion::Evidence(event, given.required("person", Options::member)?).into())
    });
    catalog.job(END_CONTEST, async |app, id| app.end_contest(id, ShownBy::Outbox).await.map(drop));
    catalog.job(ADVANCE, async |app, id| {
        app.write(async move |referee, tx| referee.advance_tournament(tx, id).await).await
    });
    catalog.job(ROUND_CHANGED, async |app, game| app.follow_round(game).await);
    catalog.topic(WINNERS, async |app, id| app.winners_task(id, false).await);
    catalog.topic(CORRECTION, async |app, id| app.winners_task(id, true).await);
    catalog.topic(TOURNAMENT_POST, async |app, id| app.tournament_task(id).await);
    catalog.topic(NOTICE_POST, async |app, (id, page)| app.notice_task(id, page).await);
}

impl From<ContestChange> for Command {
    fn from(it: ContestChange) -> Self {
        writing(async move |ctx, tx| ctx.change_contest(tx, &it).await)
    }
}
impl From<TournamentChange> for Command {
    fn from(it: TournamentChange) -> Self {
        writing(async move |ctx, tx| ctx.change_tournament(tx, &it).await)
    }
}
impl From<EventChange> for Command {
    fn from(it: EventChange) -> Self {
        writing(async move |ctx, tx| ctx.change_event(tx, &it).await.map(Reply::from))
    }
}
impl From<AdminChange> for Command {
    fn from(it: AdminChange) -> Self {
        writing(async move |ctx, tx| ctx.administer(tx, &it).await)
    }
}
impl From<ContestQuestion> for Command {
    fn from(it: ContestQuestion) -> Self {
        reading(async move |ctx| ctx.ask_contest(it).await.map(Reply::from))
    }
}
impl From<TournamentQuestion> for Command {
    fn from(it: TournamentQuestion) -> Self {
        reading(async move |ctx| ctx.ask_tournament(it).await.map(Reply::from))
    }
}
impl From<EventQuestion> for Command {
    fn from(it: EventQuestion) -> Self {
        reading(async move |ctx| ctx.ask_event(it).await.map(Reply::from))
    }
}
