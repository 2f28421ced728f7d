//! When a tournament starts, and what the clock does to it until then.

use jiff::{SignedDuration, Timestamp};

use super::{
    ending,
    report::TournamentReport,
    saving::{card, keep_time, next_time, save},
};
use crate::{
    community::{
        Realm,
        calendar::Zone,
        log::LogKind,
        tournament::{
            FEWEST_ENTRANTS, LOBBY_OPENS, MOST_SCHEDULED, Stage, Tournament, TournamentTerms,
        },
    },
    engine::{
        context::{Context, Handled},
        messages::{Intent, News},
        referee::Referee,
        refusal::Refusal,
        timers::{ADVANCE, LEFTOVER, TOURNAMENT_POST},
    },
    rules::{game::Outage, ids::TournamentId},
    store::{Result, Trouble, Tx},
    when,
    when::BadTime,
};

/// If the bot is later than this for a start, the start is put off by this long, so that people can
/// come back.
const NOTICE: SignedDuration = SignedDuration::from_mins(5);
/// Nobody is still waiting for a start that is later than this.
const TOO_LATE: SignedDuration = SignedDuration::from_hours(1);

impl Context<'_> {
    /// Creates a tournament, and answers with its lobby.
    pub async fn create_tournament(
        self,
        tx: &mut Tx,
        mut terms: TournamentTerms,
        typed: &str,
    ) -> Handled<TournamentReport> {
        self.require_organiser()?;
        self.require_allowed_channel()?;
        let (request, zone) = (self.request, &self.settings.zone);
        request.reach.posting.map_err(Refusal::CannotPost)?;
        let when::Reading { at: due_at, local, every } =
            when::read(typed, self.now, zone).map_err(Refusal::BadTime)?;
        if every.zip(terms.every).is_some_and(|(typed, chosen)| typed != chosen) {
            return Err(Refusal::BadTime(BadTime::OtherRepeat).into());
        }
        terms.every = terms.every.or(every);
        let live = tx.live_tournaments(request.place.realm).await?;
        if live.len() >= MOST_SCHEDULED {
            return Err(Refusal::TooManyTournaments.into());
        }
        let mut namesakes = tx.contests(request.place.realm).await?;
        namesakes.retain(|it| terms.name.is(it.terms.name.as_str()));
        if live.iter().any(|it| terms.name.is(it.terms.name.as_str()))
            || namesakes.iter().any(|it| !it.frozen)
        {
            return Err(Refusal::TournamentNameTaken.into());
        }
        self.choose_role(tx, terms.role).await?;
        tx.clear_trouble(request.place.realm, Trouble::Post(request.place.channel)).await?;
        self.note_thread(tx).await?;

        let last = namesakes.iter().map(|it| it.season.unwrap_or(1)).max();
        let is_near = due_at <= self.now + LOBBY_OPENS;
        let mut tournament = Tournament {
            id: TournamentId(0),
            place: request.place,
            language: request.language,
            can_show_pictures: request.reach.can_show_pictures,
            organiser: Some(request.caller.id),
            season: last.map(|last| last + 1).or(terms.every.and(Some(1))),
            terms,
            local,
            due_at,
            stage: if is_near { Stage::Lobby } else { Stage::Early },
            played: 0,
            game: None,
            is_announced: true,
            pings: is_near,
            message: None,
            told_at: None,
        };
        tournament.id = tx.create_tournament(&tournament).await?;
        keep_time(tx, &tournament).await?;
        self.log(tx, LogKind::Created.to_event(tournament.title())).await?;
        let plan = self.plan(card(News::Milestone), Intent::Start);
        plan.enqueue(tx, TOURNAMENT_POST.of(tournament.id), self.now).await?;
        Ok(TournamentReport::of(tx, tournament).await?)
    }
}

impl Referee {
    pub async fn advance_tournament(&self, tx: &mut Tx, id: TournamentId) -> Result<()> {
        let Some(mut tournament) = tx.tournament(id).await? else {
            return tx.complete(ADVANCE.of(id)).await;
        };
        let now = self.now();
        let late = now.duration_since(tournament.due_at);
        let is_unseen = !tournament.is_announced;
        match tournament.stage {
            _ if next_time(&tournament).is_none_or(|time| time > now) => {
                return keep_time(tx, &tournament).await;
            }
            Stage::Early | Stage::Lobby if late > TOO_LATE => {
                return ending::call_off(tx, &mut tournament, Stage::Missed, now).await;
            }
            Stage::Early if late.is_negative() || is_unseen => {
                tournament.due_at = tournament.due_at.max(now + NOTICE);
                tournament.enter(Stage::Lobby, true);
            }
            Stage::Break if late > TOO_LATE => {
                tournament.due_at =
                    Outage { since: tournament.due_at, until: now + NOTICE }.same_time_of_day();
                tournament.enter(Stage::Break, true);
            }
            stage if late > NOTICE => {
                tournament.due_at = now + NOTICE;
                tournament.enter(if stage == Stage::Break { stage } else { Stage::Lobby }, true);
            }
            Stage::Early | Stage::Lobby if tx.entrants(id).await?.len() < FEWEST_ENTRANTS => {
                return ending::call_off(tx, &mut tournament, Stage::TooFew, now).await;
            }
            _ => return self.open_round(tx, tournament, now).await,
        }
        save(tx, &tournament, News::Milestone, now).await
    }
}

/// Saves what an organiser has changed, and tells those who have joined of a new time or channel.
pub async fn save_edit(
    tx: &mut Tx,
    before: &Tournament,
    mut after: Tournament,
    now: Timestamp,
) -> Result<()> {
    let (has_moved, mut news) = (after.place != before.place, News::Correction);
    if has_moved && let Some(left_behind) = after.message.take() {
        tx.enqueue(LEFTOVER.of((left_behind, before.place.channel)), now).await?;
        (after.pings, news) = (false, News::Milestone);
    }
    if after.due_at != before.due_at {
        match (before.stage, after.due_at <= now + LOBBY_OPENS) {
            (Stage::Early, true) => {
                after.enter(Stage::Lobby, true);
                news = News::Milestone;
            }
            (_, true) => {}
            (_, false) => (after.stage, after.pings) = (Stage::Early, false),
        }
    }
    if has_moved || after.due_at != before.due_at {
        super::notices::enqueue_move(tx, &mut after, now).await?;
    }
    tx.edit_tournament(&after).await?;
    save(tx, &after, news, now).await
}

/// A recurring tournament keeps its local time, unless its lobby is open or that time has passed.
pub async fn move_tournaments(
    tx: &mut Tx,
    realm: Realm,
    zone: &Zone,
    now: Timestamp,
) -> Result<()> {
    for tournament in tx.live_tournaments(realm).await? {
        let due_at = zone.instant(tournament.local);
        if tournament.stage == Stage::Early && tournament.terms.every.is_some() && due_at > now {
            save(tx, &Tournament { due_at, ..tournament }, News::Correction, now).await?;
        }
    }
    Ok(())
}
