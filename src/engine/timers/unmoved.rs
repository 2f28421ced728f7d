//! The jobs and topics of the subjects that are not features yet.

use crate::{
    engine::{catalog::Catalog, messages::ShownBy},
    rules::ids::{ContestId, GameId, TournamentId},
    store::{JobSpec, ROUND_CHANGED, Timing, TopicSpec, Urgency, job, topic},
};

pub const BOT_TURN: JobSpec<GameId> = job("bot-turn", Timing::Prompt);
pub const END_CONTEST: JobSpec<ContestId> = job("end-contest", Timing::WhenReachable);
pub const ADVANCE: JobSpec<TournamentId> = job("tournament", Timing::WhenReachable);

pub const WINNERS: TopicSpec<ContestId> = topic("contest", Urgency::Result);
pub const CORRECTION: TopicSpec<ContestId> = topic("correction", Urgency::News);
pub const TOURNAMENT_POST: TopicSpec<TournamentId> = topic("tournament", Urgency::News);
pub const NOTICE_POST: TopicSpec<(TournamentId, usize)> = topic("notice", Urgency::News);

pub fn register_unmoved(catalog: &mut Catalog) {
    catalog.job(BOT_TURN, async |app, game| app.move_bot(game, ShownBy::Outbox).await.map(drop));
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
