//! What those who run a server can look into: a player's evidence, its activity and its log.

use jiff::ToSpan;

use super::{EventReply, PlayerEvidence, rulings::is_out};
use crate::{
    chart,
    community::{
        Member,
        calendar::Period,
        event::{Event, EventId, Ruling},
        evidence::{BEFORE_A_TOURNAMENT, Week},
    },
    engine::{context::Handled, read_context::ReadContext},
};

const WEEKS_OF_ACTIVITY: i64 = 12;
const LINES_ON_A_PAGE: usize = 10;
impl ReadContext<'_> {
    pub async fn player_evidence(self, id: EventId, player: Member) -> Handled<PlayerEvidence> {
        self.require_organiser()?;
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let event = self.event_here(&mut reader, id).await?;
        let end = if event.is_live() { self.now } else { event.time() };
        let (start, mark) = match &event {
            Event::Contest(contest) => (contest.started_at, None),
            Event::Tournament(it) => {
                let entries = reader.entries(it).await?;
                let own = entries.iter().find(|it| it.player == Some(player.id) && it.has_played());
                (end - BEFORE_A_TOURNAMENT, own.map(|it| it.total()))
            }
        };
        let out = is_out(&mut reader, &event, player.id).await?;
        let offer = out.map(|is_out| if is_out { Ruling::Reinstate } else { Ruling::Disqualify });
        Ok(PlayerEvidence {
            evidence: reader.evidence(self.realm(), player.id, start..end).await?,
            offer: offer.filter(|_| event.takes_rulings(self.now)),
            is_out: out == Some(true),
            event,
            player,
            mark,
        })
    }

    pub async fn activity(self) -> Handled<EventReply> {
        self.require_manager()?;
        let (ticket, zone) = (self.ticket()?, &self.settings.zone);
        let (mut reader, mut weeks) = (ticket.read().await?, vec![]);
        let today = zone.day_of(self.now);
        for weeks_ago in (0..WEEKS_OF_ACTIVITY).rev() {
            let monday =
                Period::Week.first_day(today).unwrap_or(today).saturating_sub(weeks_ago.weeks());
            let time = zone.start_of(monday)..zone.start_of(monday.saturating_add(1.week()));
            let (players, games) = reader.players_and_games(self.realm(), time).await?;
            weeks.push(Week { monday, players, games });
        }
        drop(reader);
        let (drawn, language) = (weeks.clone(), self.request.own_language);
        let picture = match self.request.reach.can_show_pictures {
            true => ticket.search(move || chart::activity(&drawn, language)).await?,
            false => None,
        };
        Ok(EventReply::Activity(weeks, picture))
    }

    pub async fn read_log(self, page: usize) -> Handled<EventReply> {
        self.require_manager()?;
        let first = page.min(u32::MAX as usize) * LINES_ON_A_PAGE;
        let mut reader = self.read().await?;
        let mut lines =
            reader.log(self.realm(), first..first + LINES_ON_A_PAGE + 1, self.now).await?;
        let has_more = lines.len() > LINES_ON_A_PAGE;
        lines.truncate(LINES_ON_A_PAGE);
        Ok(EventReply::Log { lines, page, has_more })
    }
}
