//! Which subject serves a request, and whether in the writer or outside it.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::{
    App,
    coach::CoachReply,
    context::{Context, Handled, Served},
    messages::Placement,
    play,
    play::PlayReply,
    read_context::ReadContext,
    refusal::{HandlerError, Refusal},
    reply::{Answer, Reply},
    request::{Change, Command, Question, Request, Task},
};
use crate::{
    rules::game::Viewer,
    store::{StoreError, Tx},
};

impl App {
    /// Answers a request, once its effect is on disk. A request that was delivered before has no
    /// effect and gets no answer.
    pub fn handle(self: &Arc<Self>, request: Request) -> BoxFuture<'_, Option<Answer>> {
        // The future is boxed, so that it is compiled here once, and not again in each crate of
        // tests.
        Box::pin(self.answer(Arc::new(request)))
    }

    async fn answer(self: &Arc<Self>, request: Arc<Request>) -> Option<Answer> {
        let mut served = self.serve(&request).await;
        if let Ok((Err(HandlerError::BeingErased), _)) = served {
            served = match Box::pin(self.finish_erasure(request.caller.id)).await {
                Ok(()) => Box::pin(self.serve(&request)).await,
                Err(error) => Err(error),
            };
        }
        match served {
            Ok((Err(HandlerError::BeingErased), _)) => Some(Refusal::Busy.into()),
            Ok((Ok(reply), settings)) => {
                let is_allowed = settings.allows(request.place.channel, request.parent);
                Some(Answer {
                    reply: if is_allowed { reply } else { reply.kept_private() },
                    settings,
                })
            }
            Ok((Err(HandlerError::Refused(refused)), settings)) => {
                if let Some((game, plan)) =
                    refused.ending.filter(|it| it.1.reply != Placement::PRIVATE)
                    && let Ok(Some(mut ending)) =
                        Box::pin(self.board(game, Viewer::Public, plan.reply)).await
                    && let Reply::Game(report) = &mut ending.reply
                {
                    report.plan = plan;
                    return Some(ending);
                }
                Some(Answer { reply: Reply::Refused(*refused), settings })
            }
            Ok((Err(HandlerError::Repeated), _)) => None,
            Ok((Err(HandlerError::Store(error)), _)) | Err(error) => Some(apology(&error)),
        }
    }

    async fn serve(self: &Arc<Self>, request: &Arc<Request>) -> Served {
        match &request.command {
            Command::Writing(handler) => {
                let (mut handled, settings) = self.in_writer(request, handler.clone()).await?;
                if let Ok(reply) = &mut handled {
                    play::give_credit(reply).await;
                }
                Ok((handled, settings))
            }
            Command::Reading(handler) => {
                let handler = handler.clone();
                Box::pin(self.outside_writer(request, move |ctx| (*handler).start((ctx,)))).await
            }
            Command::Change(change) => self.change(request, change).await,
            Command::Question(question) => {
                let question = question.clone();
                Box::pin(self.outside_writer(request, |handler| Box::pin(handler.answer(question))))
                    .await
            }
            Command::Task(task) => {
                let task = task.clone();
                Box::pin(self.outside_writer(request, |handler| Box::pin(handler.perform(task))))
                    .await
            }
        }
    }

    async fn change(self: &Arc<Self>, request: &Arc<Request>, change: &Change) -> Served {
        let change = change.clone();
        let step = async move |ctx: Context<'_>, tx: &mut Tx| ctx.make(tx, &change).await;
        let (mut handled, settings) = self.in_writer::<Reply>(request, Arc::new(step)).await?;
        if let Ok(reply) = &mut handled {
            play::give_credit(reply).await;
        }
        Ok((handled, settings))
    }
}

impl Context<'_> {
    async fn make(self, tx: &mut Tx, change: &Change) -> Handled {
        if matches!(change, Change::Play(_) | Change::AnswerPuzzle(_)) {
            self.require_unblocked(tx).await?;
        }
        let mut reply = match change {
            Change::Play(change) => self.play(tx, change).await,
            Change::AnswerPuzzle(typed) => self.answer_puzzle(tx, typed).await,
            Change::Contest(change) => self.change_contest(tx, change).await,
            Change::Tournament(change) => Box::pin(self.change_tournament(tx, change)).await,
            Change::Event(change) => {
                Box::pin(self.change_event(tx, change)).await.map(Reply::Event)
            }
            Change::Admin(change) => self.administer(tx, change).await,
            Change::Privacy(change) => self.change_privacy(tx, change).await,
        }?;
        self.finish_report(tx, &mut reply).await?;
        Ok(reply)
    }

    pub async fn finish_report(self, tx: &mut Tx, reply: &mut Reply) -> Handled<()> {
        if let Reply::Game(report) | Reply::Play(PlayReply::Keypad(report)) = reply {
            play::add_ending_note(tx, report, &self.settings.zone, self.now).await?;
        }
        Ok(())
    }
}

impl ReadContext<'_> {
    async fn answer(self, question: Question) -> Handled {
        match question {
            Question::Help(topic) => Ok(Reply::Help(topic)),
            Question::Menu(rules) => Ok(Reply::Menu(rules, self.realm())),
            Question::MoreOptions(picks) => Ok(Reply::MoreOptions(picks)),
            Question::Play(question) => self.ask_play(question).await.map(Reply::Play),
            Question::Coach(question) => self.ask_coach(question).await.map(Reply::Coach),
            Question::Standings(question) => {
                self.ask_standings(question).await.map(Reply::Standings)
            }
            Question::Contest(question) => self.ask_contest(question).await.map(Reply::Contest),
            Question::Tournament(question) => {
                self.ask_tournament(question).await.map(Reply::Tournament)
            }
            Question::Event(question) => self.ask_event(question).await.map(Reply::Event),
            Question::Privacy(question) => self.ask_privacy(question).await.map(Reply::Privacy),
        }
    }

    async fn perform(self, task: Task) -> Handled {
        match task {
            Task::Hint(game, kind) => {
                Ok(Reply::Coach(CoachReply::Hint(self.hint(game, kind).await?.into())))
            }
            Task::Puzzle(task) => self.perform_puzzle(task).await,
            Task::StopContest(title) => self.stop_contest(title).await.map(Reply::Contest),
        }
    }
}

fn apology(error: &StoreError) -> Answer {
    if matches!(error, StoreError::Busy) {
        tracing::warn!("a request was turned away: {error}");
        return Refusal::Busy.into();
    }
    tracing::error!("a request failed: {error}");
    Refusal::Internal.into()
}
