//! A tournament as it is shown, and its one message.

use jiff::Timestamp;

use super::TournamentReply;
use crate::{
    app::{Answer, App, Call, Delivery, Handled, OutboxTask, Recipient, Reply, contests},
    chart,
    community::{
        text::Name,
        tournament::{Entry, Format, Stage, Tournament},
    },
    rules::{
        game::{Sight, Viewer},
        ids::{GameId, TournamentId},
    },
    store::{Reader, Result, Tx, aside},
};

#[derive(Clone, Debug)]
pub struct TournamentReport {
    pub tournament: Tournament,
    pub viewer: Viewer,
    pub organiser: Option<Name>,
    /// By seed.
    pub entries: Vec<Entry>,
    /// The one under way.
    pub round: Option<RoundReport>,
    /// A PNG.
    pub bracket: Option<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub struct RoundReport {
    pub game: GameId,
    /// As the public sees it, and so with no board.
    pub sight: Sight,
}

impl TournamentReport {
    pub(super) async fn of(db: &mut Reader, tournament: Tournament) -> Result<Self> {
        let mut entries = db.entries(&tournament).await?;
        Name::tell_apart(entries.iter_mut().filter_map(|entry| entry.name.as_mut()));
        let organiser = db
            .names(tournament.place.realm, Vec::from_iter(tournament.organiser))
            .await?
            .into_values()
            .next();
        let round = match tournament.game.filter(|_| tournament.stage == Stage::Round) {
            Some(game) => db
                .game(game)
                .await?
                .map(|it| RoundReport { game, sight: it.game.seen_by(Viewer::Public) }),
            None => None,
        };
        Ok(Self { tournament, viewer: Viewer::Public, organiser, entries, round, bracket: None })
    }

    fn with_bracket(self) -> Self {
        let Tournament { stage, played, .. } = self.tournament;
        let is_drawn = self.tournament.plan.format == Format::Knockout
            && matches!(stage, Stage::Round | Stage::Break | Stage::Over);
        Self { bracket: is_drawn.then(|| chart::bracket(&self.entries, played)).flatten(), ..self }
    }
}

impl Call<'_> {
    pub(super) async fn show_tournament(self, id: TournamentId) -> Handled<TournamentReport> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let tournament = self.tournament_here(&mut reader, id).await?;
        let viewer = Viewer::Player(self.request.caller.id);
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
    pub(in crate::app) async fn tournament_task(
        &self,
        id: TournamentId,
    ) -> Result<Option<OutboxTask>> {
        let mut reader = self.store.read().await?;
        let Some(tournament) = reader.tournament(id).await?.filter(|it| it.is_announced) else {
            return Ok(None);
        };
        let settings = reader.settings(tournament.place.realm).await?;
        let has_picture = matches!(tournament.stage, Stage::Break | Stage::Over);

        let (to, language) = (Recipient::Channel(tournament.place.channel), tournament.language);
        let mut report = TournamentReport::of(&mut reader, tournament).await?;
        drop(reader);
        if has_picture && report.tournament.can_show_pictures {
            report = aside(|| report.with_bracket()).await?;
        }
        let answer =
            Answer { reply: Reply::Tournament(TournamentReply::Report(report.into())), settings };
        Ok(Some(OutboxTask::post(to, language, answer)))
    }
}

pub async fn delivered(
    tx: &mut Tx,
    id: TournamentId,
    delivery: Delivery,
    now: Timestamp,
) -> Result<()> {
    let Some(tournament) = tx.tournament(id).await? else { return Ok(()) };
    contests::note_post(tx, tournament.place, delivery, now).await
}
