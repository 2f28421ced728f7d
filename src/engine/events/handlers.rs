//! Which handler serves a request about an event. Each checks the caller's rights and the event's
//! state again, since a button outlives both.

use jiff::Timestamp;

use super::{Done, EventChange, EventQuestion, EventReply};
use crate::{
    community::{
        event::{Event, EventId},
        log::{LogEntry, LogKind},
        tournament::Stage,
    },
    engine::{
        context::{Context, Handled},
        read_context::ReadContext,
        refusal::Refusal,
        timers::{END_CONTEST, WINNERS},
        tournaments,
    },
    rules::ids::TournamentId,
    store,
    store::{Reader, Tx},
};

impl Context<'_> {
    pub async fn change_event(self, tx: &mut Tx, change: &EventChange) -> Handled<EventReply> {
        self.require_organiser()?;
        match change {
            EventChange::Edit(id, shown, filled) => self.edit_event(tx, *id, *shown, filled).await,
            EventChange::Skip(id, start) => self.skip_tournament(tx, *id, *start).await,
            EventChange::Cancel(id) => {
                let event = self.live_event(tx, *id).await?;
                self.cancel_event(tx, event.clone()).await?;
                Ok(EventReply::Cancelled(event))
            }
            EventChange::Rule(ruling, id, player) => {
                let event = self.event_here(tx, *id).await?;
                self.rule(tx, *ruling, event, *player).await
            }
            EventChange::RuleByName(ruling, title, player) => {
                let event = self.event_to_rule_on(tx, title.as_ref()).await?;
                self.rule(tx, *ruling, event, *player).await
            }
        }
    }

    pub async fn event_here(self, db: &mut Reader, id: EventId) -> Handled<Event> {
        Ok(db.event(self.realm(), id).await?.ok_or(Refusal::EventOver)?)
    }

    pub async fn live_event(self, db: &mut Reader, id: EventId) -> Handled<Event> {
        match self.event_here(db, id).await? {
            Event::Contest(contest) if !contest.is_running(self.now) => {
                Err(Refusal::EventOver.into())
            }
            event => Ok(Some(event).filter(Event::is_live).ok_or(Refusal::EventOver)?),
        }
    }

    pub async fn log(self, tx: &mut Tx, entry: LogEntry) -> store::Result<()> {
        tx.add_to_log(self.realm(), self.caller(), entry, self.now).await
    }

    /// Ends an event with no winners. None follows it, even if it repeats.
    pub async fn cancel_event(self, tx: &mut Tx, event: Event) -> store::Result<()> {
        self.log(tx, LogKind::Cancelled.to_event(event.title())).await?;
        match event {
            Event::Contest(contest) => {
                tx.cancel_contest(contest.id, self.now).await?;
                tx.complete(END_CONTEST.of(contest.id)).await?;
                tx.enqueue(WINNERS.of(contest.id), self.now).await
            }
            Event::Tournament(tournament) => {
                tournaments::notices::enqueue(tx, tournament.id, self.now).await?;
                self.referee.abandon_tournament(tx, tournament, Stage::Cancelled, self.now).await
            }
        }
    }

    /// Those who have joined stay in, and are told of the new time.
    async fn skip_tournament(
        self,
        tx: &mut Tx,
        id: TournamentId,
        start: Timestamp,
    ) -> Handled<EventReply> {
        let event = self.live_event(tx, EventId::Tournament(id)).await?;
        let Event::Tournament(before) = &event else { return Err(Refusal::EventOver.into()) };
        let every =
            before.terms.every.filter(|_| before.stage.takes_entrants() && before.due_at == start);
        let step = every.ok_or(Refusal::EventChanged)?.step();
        let mut after = before.clone();
        after.local = before.local.saturating_add(step);
        after.due_at = self.settings.zone.instant(after.local);
        tournaments::save_edit(tx, before, after, self.now).await?;
        self.log(tx, LogKind::Skipped.to_event(event.title())).await?;
        self.report_after(tx, event.id(), Done::Skipped).await
    }
}

impl ReadContext<'_> {
    pub async fn ask_event(self, question: EventQuestion) -> Handled<EventReply> {
        self.require_server()?;
        match question {
            EventQuestion::List(page, showing) => {
                Ok(EventReply::List(self.list_events(page).await?, showing))
            }
            EventQuestion::Show(id) => self.show_event(id).await,
            EventQuestion::Form(id) => self.edit_form(id, Default::default()).await,
            EventQuestion::FormAgain(id) => {
                let (realm, caller) = (self.realm(), self.caller());
                let draft = self.read().await?.draft(realm, caller, id).await?;
                self.edit_form(id, draft).await
            }
            EventQuestion::OfferCancel(id) => {
                self.require_organiser()?;
                Ok(EventReply::ConfirmCancel(self.live_event(&mut self.read().await?, id).await?))
            }
            EventQuestion::Evidence(id, player) => {
                Ok(EventReply::Evidence(self.player_evidence(id, player).await?.into()))
            }
            EventQuestion::Activity => self.activity().await,
            EventQuestion::Log(page) => self.read_log(page).await,
        }
    }
}
