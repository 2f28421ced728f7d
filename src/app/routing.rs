//! Which handler serves a request, and how: by a read, a write, or a write and then a search.

use std::sync::Arc;

use super::{
    Answer, App, Call, Command, Form, Handled, Question, Refusal, Reply, Request, Setback,
    coaching, settling,
    workshop::{Customer, Ticket},
};
use crate::{
    community::settings::Settings,
    store::{self, Admission, StoreError, Tx},
};

impl App {
    /// Answers a request, once its effect is on disk. A request that was delivered before has no
    /// effect and gets no answer.
    pub async fn handle(self: &Arc<Self>, request: Request) -> Option<Answer> {
        let is_slow = matches!(
            request.command,
            Command::Hint
                | Command::Ask(
                    Question::Review(_) | Question::Stats(..) | Question::ExportPersonalData
                )
        );
        // Before any write, so that a hint refused as busy does not unrank the board.
        let customer = Customer::Player(request.caller.id);
        let ticket = match is_slow.then(|| self.workshop.admit(customer, request.id)) {
            Some(Err(refusal)) => return Some(refusal.into()),
            Some(Ok(ticket)) => Some(ticket?),
            None => None,
        };
        let answered = match &request.command {
            Command::Ask(question) => {
                Box::pin(self.look(&request, question, ticket.as_ref())).await.map(Some)
            }
            _ => self.change(request, ticket.as_ref()).await,
        };
        answered.unwrap_or_else(|error| Some(apology(&error)))
    }

    async fn look(
        &self,
        request: &Request,
        question: &Question,
        ticket: Option<&Ticket<'_>>,
    ) -> store::Result<Answer> {
        let (realm, caller) = (request.place.realm, &request.caller);
        let mut reader = self.store.read().await?;
        let settings = reader.settings(realm).await?;
        let outdated = reader.is_outdated(realm, caller).await?;
        let must_note_use = reader.must_note_use(realm, self.now()).await?;
        drop(reader);
        if must_note_use {
            let used = (realm, self.now());
            self.store.write(used, |tx, &(realm, now)| Box::pin(tx.note_use(realm, now))).await?;
        }
        if outdated {
            let renamed = (realm, caller.clone());
            self.store.write(renamed, |tx, (realm, who)| Box::pin(tx.refresh(*realm, who))).await?;
        }
        let call =
            Call { app: self, request, settings: &settings, live_game: None, now: self.now() };
        let handled = match (question, ticket) {
            (Question::Help, _) => Ok(Reply::Help),
            (Question::Leaderboard(query, showing), _) => call.leaderboard(*query, *showing).await,
            (Question::Winners(name), _) => call.winners(name.as_ref()).await,
            (Question::ExportContest(name), _) => call.export_contest(name.as_ref()).await,
            (_, None) => Err(Refusal::Busy.into()),
            (Question::Stats(of, drawing), Some(ticket)) => {
                call.stats(ticket, of.as_ref(), *drawing).await
            }
            (Question::ExportPersonalData, Some(ticket)) => call.export_personal_data(ticket).await,
            (Question::Review(game), Some(ticket)) => call.review(ticket, *game).await,
        };
        answer(handled, settings)
    }

    async fn change(
        self: &Arc<Self>,
        request: Request,
        hint_ticket: Option<&Ticket<'_>>,
    ) -> store::Result<Option<Answer>> {
        let input = (self.clone(), request);
        let written = self.write(input, |tx, (app, request)| Box::pin(app.act(tx, request)));
        let Some(mut answer) = written.await? else { return Ok(None) };
        if let (Some(ticket), Reply::Game(report, _)) = (hint_ticket, &answer.reply) {
            let advised = coaching::advise(ticket, report).await;
            answer.reply = advised.unwrap_or_else(|refusal| Reply::Refused(refusal.into()));
        }
        coaching::give_credit(&mut answer.reply).await;
        Ok(Some(answer))
    }

    async fn act(&self, tx: &mut Tx, request: &Request) -> store::Result<Option<Answer>> {
        let now = self.now();
        let admitted = tx.admit(request.id, request.place, &request.caller, now).await?;
        let Some(Admission { settings, live_game }) = admitted else { return Ok(None) };
        let call =
            Call { app: self, request, settings: &settings, live_game: live_game.as_ref(), now };
        let mut handled = call.route(tx).await;
        if let Ok(reply) = &mut handled {
            settling::add_aftermath(tx, reply, &settings.zone, now).await?;
        }
        answer(handled, settings).map(Some)
    }
}

impl Call<'_> {
    async fn route(self, tx: &mut Tx) -> Handled {
        match &self.request.command {
            Command::Start(mode, plan) => self.start(tx, *mode, *plan).await,
            Command::Host(plan) => self.host(tx, *plan).await,
            Command::Duel(opponent, plan) => self.challenge(tx, opponent, *plan).await,
            Command::Guess(typed) => self.guess(tx, None, typed).await,
            Command::Board => self.board(tx).await,
            Command::Stop => self.stop(tx).await,
            Command::Hint => self.take_hint(tx).await,
            Command::Daily(typed) => self.daily(tx, typed.as_deref()).await,
            Command::StartContest(terms, hours) => self.start_contest(tx, terms, *hours).await,
            Command::StopContest => self.stop_contest(tx).await,
            Command::Disqualify(member) => self.disqualify(tx, member).await,
            Command::Forget => Ok(Reply::ConfirmForget),
            Command::ConfirmForget => self.forget(tx).await,
            Command::Press(button, game) => self.press(tx, *button, *game).await,
            Command::Submit(Form::Guess(game), typed) => self.guess(tx, Some(*game), typed).await,
            Command::Submit(Form::Secret(game), typed) => self.set_secret(tx, *game, typed).await,
            Command::Submit(Form::Host(plan), typed) => self.host_with(tx, *plan, typed).await,
            Command::Settings(change) => self.change_settings(tx, change).await,
            Command::Reset(member) => self.offer_reset(member.as_ref()),
            Command::ConfirmReset(player) => self.reset(tx, *player).await,
            Command::Ask(_) => unreachable!("questions are answered without the writer"),
        }
    }
}

/// A refusal is an answer like any other. Only a fault undoes the transaction.
fn answer(handled: Handled, settings: Settings) -> store::Result<Answer> {
    match handled {
        Ok(reply) => Ok(Answer { reply, settings }),
        Err(Setback::Refused(refused)) => Ok(Answer { reply: Reply::Refused(*refused), settings }),
        Err(Setback::Fault(error)) => Err(error),
    }
}

fn apology(error: &StoreError) -> Answer {
    if matches!(error, StoreError::Busy) {
        tracing::warn!("a request was turned away: {error}");
        return Refusal::Busy.into();
    }
    tracing::error!("a request failed: {error}");
    Refusal::Fault.into()
}
