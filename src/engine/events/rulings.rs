//! Disqualifying and reinstating. After an event's end, its list, role and points are corrected in
//! the same transaction, and the correction is posted from the outbox.

use super::EventReply;
use crate::{
    community::{
        contest::{Contest, Title},
        event,
        event::{Event, Ruling},
        log::{LogEntry, LogKind},
    },
    engine::{
        contests,
        context::{Context, Handled},
        refusal::Refusal,
    },
    rules::ids::PlayerId,
    store::{Reader, Tx},
};

/// The refusal of an unknown title suggests this many.
const SUGGESTED: usize = 10;

impl Context<'_> {
    pub async fn event_to_rule_on(self, tx: &mut Tx, title: Option<&Title>) -> Handled<Event> {
        if title.is_none() {
            return self.running_contest(tx, None).await.map(Event::Contest);
        }
        let events = tx.events(self.realm()).await?;
        let open =
            events.iter().filter(|it| it.takes_rulings(self.now)).take(SUGGESTED).map(Event::title);
        Ok(event::pick(&events, title)
            .cloned()
            .ok_or_else(|| Refusal::UnknownContest(open.collect()))?)
    }

    pub async fn rule(
        self,
        tx: &mut Tx,
        ruling: Ruling,
        event: Event,
        player: PlayerId,
    ) -> Handled<EventReply> {
        if !event.takes_rulings(self.now) {
            return Err(if event.state() == event::EventState::Finished {
                Refusal::TooLateToCorrect
            } else {
                Refusal::EventOver
            }
            .into());
        }
        let name = tx.names(self.realm(), vec![player]).await?.remove(&player);
        match (ruling, is_out(tx, &event, player).await?) {
            (Ruling::Disqualify, _) if name.is_none() => return Err(Refusal::NotAPlayer.into()),
            (Ruling::Disqualify, None) => return Err(Refusal::NotInEvent.into()),
            // A second press changes nothing more.
            (Ruling::Disqualify, Some(true)) => {}
            (Ruling::Reinstate, None | Some(false)) => return Err(Refusal::NotDisqualified.into()),
            (Ruling::Reinstate, _) if tx.block(self.realm(), player, self.now).await?.is_some() => {
                return Err(Refusal::StillBlocked.into());
            }
            _ => self.carry_out(tx, ruling, &event, player).await?,
        }
        Ok(EventReply::Ruled(ruling, name, event))
    }

    async fn carry_out(
        self,
        tx: &mut Tx,
        ruling: Ruling,
        event: &Event,
        player: PlayerId,
    ) -> Handled<()> {
        match (event, ruling) {
            (Event::Tournament(it), _) => {
                self.referee.rule_in_tournament(tx, ruling, it.clone(), player, self.now).await?
            }
            (Event::Contest(list @ Contest { frozen: true, .. }), _) => {
                tx.set_out_of_list(list.id, player, ruling == Ruling::Disqualify).await?;
                contests::correct(tx, list, self.now).await?;
            }
            (Event::Contest(it), Ruling::Disqualify) => tx.disqualify(it.id, player).await?,
            (Event::Contest(it), Ruling::Reinstate) => tx.reinstate(it.id, player).await?,
        }
        let deed =
            if ruling == Ruling::Disqualify { LogKind::Disqualified } else { LogKind::Reinstated };
        Ok(self.log(tx, LogEntry { event: event.title(), ..deed.to_player(player) }).await?)
    }

    /// Takes someone who has just been blocked out of every event that is not over.
    pub async fn take_out_of_events(self, tx: &mut Tx, player: PlayerId) -> Handled<()> {
        if tx.names(self.realm(), vec![player]).await?.is_empty() {
            return Ok(());
        }
        for event in tx.live_events(self.realm()).await? {
            match &event {
                _ if is_out(tx, &event, player).await? != Some(false) => {}
                Event::Tournament(it) if it.stage.takes_entrants() => {
                    self.leave_tournament(tx, it, player).await?
                }
                _ => self.carry_out(tx, Ruling::Disqualify, &event, player).await?,
            }
        }
        Ok(())
    }
}

/// Gives nothing if the player has no part in the event. Everyone has one in a running contest.
pub async fn is_out(db: &mut Reader, event: &Event, player: PlayerId) -> Handled<Option<bool>> {
    Ok(match event {
        Event::Contest(it) if it.frozen => db.is_out_of_list(it.id, player).await?,
        Event::Contest(it) => Some(db.is_disqualified(it.id, player).await?),
        Event::Tournament(it) if db.had_entry_in(it.id, player).await? => Some(true),
        Event::Tournament(it) => db
            .entries(it)
            .await?
            .iter()
            .find(|it| it.player == Some(player))
            .map(|it| it.out_from.is_some()),
    })
}
