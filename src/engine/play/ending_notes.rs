//! Adding to a report what settling its game has changed.

use jiff::Timestamp;

use super::{
    credit::give_credit,
    notes::add_notes,
    report::{EndingNote, GameReport, card},
};
use crate::{
    community::{calendar::Zone, text::Name},
    engine::{
        App,
        messages::{Placement, Plan},
        puzzles,
        reply::{Answer, Reply},
    },
    rules::{
        game::{Cause, Home, Ladder, Pay, Phase, SeatNo, Viewer},
        ids::GameId,
    },
    store::{Reader, Result},
};

impl App {
    /// Reports a game as it stands now.
    pub async fn board(
        &self,
        id: GameId,
        viewer: Viewer,
        placement: Placement,
    ) -> Result<Option<Answer>> {
        let mut reader = self.store.read().await?;
        let Some(stored) = reader.game(id).await? else { return Ok(None) };
        let (settings, mut report) =
            (reader.settings(stored.place.realm).await?, GameReport::new(&stored, viewer));
        add_ending_note(&mut reader, &mut report, &settings.zone, self.now()).await?;
        drop(reader);
        report.plan = Plan::showing(card(&stored.game, &[]), placement);
        let mut reply = Reply::Game(report);
        give_credit(&mut reply).await;
        Ok(Some(Answer { reply, settings }))
    }
}

/// Adds to a game's report what settling it has changed.
pub async fn add_ending_note(
    db: &mut Reader,
    report: &mut GameReport,
    zone: &Zone,
    now: Timestamp,
) -> Result<()> {
    add_notes(db, report).await?;
    if report.sight.setup.mode.facts().ladder == Some(Ladder::Puzzles) {
        report.ending_note = puzzles::rating::ending_note(db, report).await?;
        return Ok(());
    }
    if let (true, Viewer::Player(player)) =
        (report.sight.setup.mode.facts().home == Home::Tournament, report.sight.viewer)
    {
        report.ending_note = db.rival(report.id, player).await?.map(EndingNote::Rival);
        return Ok(());
    }
    let Phase::Ended { cause, .. } = report.sight.phase else { return Ok(()) };
    if cause == Cause::Stopped {
        report.stopped_by = db.stopper(report.id).await?;
    }
    if report.sight.setup.mode.facts().holds_channel() {
        report.tally = db.tally(report.place.channel, report.id).await?;
        Name::tell_apart(report.tally.iter_mut().map(|(name, _)| name));
    }
    let was_decided = matches!(cause, Cause::PlayedOut | Cause::TimeUp | Cause::Resigned);
    let mode = report.sight.setup.mode;
    if report.sight.unranked.is_none()
        && (report.sight.seats.len() > 1 || mode.facts().pay == Pay::ByGuesses)
    {
        let seat =
            |player| report.sight.seats.iter().position(|seat| seat.player() == Some(player));
        let awards = db.awards(report.id).await?;
        report.is_limited = awards.iter().any(|it| it.is_limited);
        let paid = awards.iter().filter(|it| it.points > 0);
        report.points = paid.filter_map(|it| Some((SeatNo(seat(it.player)?), it.points))).collect();
    }
    report.ending_note = match mode.facts().ladder {
        Some(Ladder::Rating) if was_decided && report.sight.unranked.is_none() => {
            Some(EndingNote::Ratings(db.rating_changes(report.id).await?))
        }
        Some(Ladder::Streak) => Some(EndingNote::Streak {
            streak: db.streak_after(report.id).await?,
            savers_used: db.savers_used(report.id).await?,
            next_puzzle: mode.day().map(|day| zone.end_of(day)).filter(|&midnight| midnight > now),
        }),
        Some(Ladder::Rating | Ladder::Wins | Ladder::Puzzles | Ladder::Tournament) | None => None,
    };
    Ok(())
}
