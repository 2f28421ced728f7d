//! A game as it is told to one viewer.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::{
    app::{Answer, App, Reply, coach::give_credit, puzzles},
    community::{Place, calendar::Zone, rating::RatingChange, streak::Run, text::Name},
    rules::{
        game::{Cause, Home, Ladder, Pay, Phase, SeatNo, Sight, Viewer},
        ids::{GameId, MessageId, PlayerId},
    },
    store::{Origin, Reader, Result, StoredGame},
};

#[derive(Clone, Debug)]
pub struct GameReport {
    pub id: GameId,
    pub place: Place,
    pub origin: Origin,
    /// The game's public message, as last stored.
    pub message: Option<MessageId>,
    /// Whether this is private, and tells of a change that the public message should show too.
    pub is_news: bool,
    pub sight: Sight,
    /// By seat.
    pub names: Vec<Option<Name>>,
    pub aftermath: Option<Aftermath>,
    /// What its ending paid, the most first.
    pub points: Vec<(SeatNo, u32)>,
}

impl GameReport {
    pub(in crate::app) fn new(stored: &StoredGame, viewer: Viewer) -> Self {
        let sight = stored.game.seen_by(viewer);
        let mut names =
            if stored.game.is_only_about_viewer(viewer) { vec![] } else { stored.names.clone() };
        Name::tell_apart(names.iter_mut().flatten());
        let &StoredGame { id, place, origin, message, .. } = stored;
        Self {
            id,
            place,
            origin,
            message,
            is_news: false,
            sight,
            names,
            aftermath: None,
            points: vec![],
        }
    }
}

/// Why a game is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Started,
    /// In a new message.
    Update,
    /// In the message whose button was pressed, or in one that is being edited.
    InPlace,
    /// In place too. Whoever pressed is also to be told that the game is over.
    TooLate,
}

/// What an ending brought, beyond its winner.
#[derive(Clone, Debug)]
pub enum Aftermath {
    /// Whoever narrowed a shared board down most, and their share of all that was learnt.
    Credit { seat: SeatNo, percent: u8 },
    /// Empty if the duel could have been rated, and was not.
    Ratings(HashMap<PlayerId, RatingChange>),
    /// With no change, the puzzle is still to be rated.
    Puzzle { rating: i64, change: Option<i64> },
    /// Whom the viewer meets in a knockout. They have no name once erased.
    Rival(Option<Name>),
    /// With no time for the next puzzle, it is there already.
    Streak { run: Option<Run>, next_puzzle: Option<Timestamp> },
}

impl App {
    /// A game as it stands now.
    pub(in crate::app) async fn board(
        &self,
        id: GameId,
        viewer: Viewer,
        occasion: Occasion,
    ) -> Result<Option<Answer>> {
        let mut reader = self.store.read().await?;
        let Some(stored) = reader.game(id).await? else { return Ok(None) };
        let (settings, mut report) =
            (reader.settings(stored.place.realm).await?, GameReport::new(&stored, viewer));
        add_aftermath(&mut reader, &mut report, &settings.zone, self.now()).await?;
        drop(reader);
        let mut reply = Reply::Game(report, occasion);
        give_credit(&mut reply).await;
        Ok(Some(Answer { reply, settings }))
    }
}

/// Adds to a game's report what settling it has changed.
pub async fn add_aftermath(
    db: &mut Reader,
    report: &mut GameReport,
    zone: &Zone,
    now: Timestamp,
) -> Result<()> {
    if report.sight.setup.mode.facts().ladder == Some(Ladder::Puzzles) {
        report.aftermath = puzzles::aftermath(db, report).await?;
        return Ok(());
    }
    if let (true, Viewer::Player(player)) =
        (report.sight.setup.mode.facts().home == Home::Tournament, report.sight.viewer)
    {
        report.aftermath = db.rival(report.id, player).await?.map(Aftermath::Rival);
        return Ok(());
    }
    let Phase::Ended { cause, .. } = report.sight.phase else { return Ok(()) };
    let was_decided = matches!(cause, Cause::PlayedOut | Cause::TimeUp | Cause::Resigned);
    let mode = report.sight.setup.mode;
    if report.sight.unranked.is_none()
        && (report.sight.seats.len() > 1 || mode.facts().pay == Pay::ByGuesses)
    {
        let seat =
            |player| report.sight.seats.iter().position(|seat| seat.player() == Some(player));
        let awards = db.awards(report.id).await?.into_iter();
        report.points =
            awards.filter_map(|(player, points)| Some((SeatNo(seat(player)?), points))).collect();
    }
    report.aftermath = match mode.facts().ladder {
        Some(Ladder::Rating) if was_decided && report.sight.unranked.is_none() => {
            Some(Aftermath::Ratings(db.rating_changes(report.id).await?))
        }
        Some(Ladder::Streak) => Some(Aftermath::Streak {
            run: db.run_after(report.id).await?,
            next_puzzle: mode.day().map(|day| zone.end_of(day)).filter(|&midnight| midnight > now),
        }),
        Some(Ladder::Rating | Ladder::Wins | Ladder::Puzzles | Ladder::Tournament) | None => None,
    };
    Ok(())
}
