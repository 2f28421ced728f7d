//! Drawing a tournament for a caller or for its channel.

use super::{TournamentReply, report::TournamentReport, rounds::has_new_deadline};
use crate::{
    community::tournament::Stage,
    engine::{
        App,
        context::Handled,
        messages::{OutboxTask, Post},
        read_context::ReadContext,
        reply::{Answer, Reply},
    },
    rules::{game::Viewer, ids::TournamentId},
    store::{Result, aside},
};

impl ReadContext<'_> {
    pub async fn show_tournament(self, id: TournamentId) -> Handled<TournamentReport> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let tournament = self.tournament_here(&mut reader, id).await?;
        let viewer = Viewer::Player(self.caller());
        let report =
            TournamentReport { viewer, ..TournamentReport::of(&mut reader, tournament).await? };
        drop(reader);
        Ok(if self.request.reach.can_show_pictures {
            ticket.search(|| report.with_bracket()).await?
        } else {
            report
        })
    }
}

impl App {
    pub async fn tournament_task(&self, id: TournamentId) -> Result<Option<OutboxTask>> {
        let mut reader = self.store.read().await?;
        let Some(tournament) = reader.tournament(id).await?.filter(|it| it.is_announced) else {
            return Ok(None);
        };
        let settings = reader.settings(tournament.place.realm).await?;
        let has_picture = matches!(tournament.stage, Stage::Break | Stage::Over);

        let (to, language) = (tournament.place, tournament.language);
        let mut report = TournamentReport::of(&mut reader, tournament).await?;
        drop(reader);
        // The round's job is about to announce the new deadline, and it must not be posted twice.
        if report
            .round
            .as_ref()
            .is_some_and(|it| has_new_deadline(&report.tournament, it.sight.deadline))
        {
            return Ok(None);
        }
        if has_picture && report.tournament.can_show_pictures {
            report = aside(|| report.with_bracket()).await?;
        }
        let answer =
            Answer { reply: Reply::from(TournamentReply::Report(report.into())), settings };
        Ok(Some(Post::in_channel(to, language, answer).into()))
    }
}
