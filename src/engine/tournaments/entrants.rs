//! Who is in a tournament: joining, leaving, and being taken out or let back in.

use jiff::Timestamp;

use super::{TournamentReply, ending, saving};
use crate::{
    community::{
        Member,
        event::Ruling,
        tournament::{Entry, Format, MOST_ENTRANTS, Stage, Tournament, knockout},
    },
    engine::{
        context::{Context, Handled},
        messages::News,
        referee::Referee,
        refusal::Refusal,
    },
    rules::{
        game::{Action, Admit},
        ids::PlayerId,
    },
    store,
    store::Tx,
};

impl Context<'_> {
    pub async fn join_tournament(
        self,
        tx: &mut Tx,
        tournament: Tournament,
    ) -> Handled<TournamentReply> {
        self.require_unblocked(tx).await?;
        let (caller, entries) = (&self.request.caller, tx.entries(&tournament).await?);
        match entries.iter().find(|it| it.player == Some(caller.id)) {
            _ if !tournament.is_open() => return Err(Refusal::LobbyClosed.into()),
            Some(entry) if entry.out_from.is_some() => return Err(Refusal::TakenOut.into()),
            Some(_) => {}
            None if tx.had_entry_in(tournament.id, caller.id).await? => {
                return Err(Refusal::NoSecondGo.into());
            }
            None if entries.len() >= MOST_ENTRANTS => return Err(Refusal::TournamentFull.into()),
            None => {
                if tournament.stage == Stage::Round
                    && !self.referee.admit(tx, &tournament, caller, self.now).await?
                {
                    return Err(Refusal::LobbyClosed.into());
                }
                tx.join_tournament(tournament.id, caller.id).await?;
                saving::show(tx, &tournament, News::Progress, self.now).await?;
            }
        }
        Ok(TournamentReply::Joined(tournament.into()))
    }

    pub async fn leave_tournament(
        self,
        tx: &mut Tx,
        tournament: &Tournament,
        player: PlayerId,
    ) -> store::Result<()> {
        tx.leave_tournament(tournament.id, player).await?;
        saving::show(tx, tournament, News::Progress, self.now).await
    }
}

impl Referee {
    pub async fn rule_in_tournament(
        &self,
        tx: &mut Tx,
        ruling: Ruling,
        tournament: Tournament,
        player: PlayerId,
        now: Timestamp,
    ) -> Handled<()> {
        let out_from = match ruling {
            Ruling::Disqualify => self
                .withdraw(tx, &tournament, player, now)
                .await
                .map(|()| Some(tournament.played))?,
            Ruling::Reinstate => {
                tx.forgive_entry(tournament.id, player).await?;
                self.readmit(tx, &tournament, player, now).await.map(|()| None)?
            }
        };
        tx.set_out_from(tournament.id, player, out_from).await?;
        if tournament.stage == Stage::Over {
            ending::correct(tx, &tournament, now).await?;
        }
        Ok(saving::show(tx, &tournament, News::Correction, now).await?)
    }

    /// No round waits for someone who is out.
    async fn withdraw(
        &self,
        tx: &mut Tx,
        tournament: &Tournament,
        player: PlayerId,
        now: Timestamp,
    ) -> store::Result<()> {
        if let Some(game) = tournament.game.filter(|_| tournament.stage == Stage::Round)
            && let Some(mut round) = self.current_game(tx, game, now).await?
            && round.game.admits_guess(player).is_ok()
        {
            self.pass_time(tx, &mut round, Action::Withdraw(player), now).await?;
        }
        Ok(())
    }

    /// A league can always take someone back, and counts the rounds in between as missed. A knockout
    /// cannot once their rival has gone through.
    async fn readmit(
        &self,
        tx: &mut Tx,
        tournament: &Tournament,
        player: PlayerId,
        now: Timestamp,
    ) -> Handled<()> {
        let entries = tx.entries(tournament).await?;
        let Some(seed) = entries.iter().position(|it| it.player == Some(player)) else {
            return Ok(());
        };
        let (Entry { out_from: Some(out_from), .. }, Some(member)) =
            (&entries[seed], entries[seed].member())
        else {
            return Ok(());
        };
        let is_in_round = tournament.stage == Stage::Round;
        if tournament.terms.format == Format::League {
            if is_in_round {
                self.admit(tx, tournament, &member, now).await?;
            }
            return Ok(());
        }
        let left = knockout::columns(&entries, *out_from).pop().unwrap_or_default();
        let was_beaten = !left.iter().flatten().any(|it| it.0 == seed);
        let can_return = was_beaten
            || *out_from == tournament.played
                && (!is_in_round || self.resume_match(tx, tournament, &member, now).await?);
        if can_return { Ok(()) } else { Err(Refusal::PlayHasMovedOn.into()) }
    }

    async fn resume_match(
        &self,
        tx: &mut Tx,
        tournament: &Tournament,
        member: &Member,
        now: Timestamp,
    ) -> store::Result<bool> {
        let Some(game) = tournament.game else { return Ok(false) };
        let is_seated = self
            .game_to_play(tx, game)
            .await?
            .is_some_and(|it| it.game.seat_of(member.id).is_some());
        Ok(is_seated && self.admit(tx, tournament, member, now).await?)
    }

    /// Gives someone a seat in the round under way, and says whether that could be done.
    async fn admit(
        &self,
        tx: &mut Tx,
        tournament: &Tournament,
        member: &Member,
        now: Timestamp,
    ) -> store::Result<bool> {
        let Some(game) = tournament.game else { return Ok(false) };
        let Some(mut round) =
            self.current_game(tx, game, now).await?.filter(|it| !it.game.is_over())
        else {
            return Ok(false);
        };
        if tx.had_board_in(game, member.id).await? {
            return Ok(false);
        }
        if round.game.seat_of(member.id).is_none() {
            round.names.push(Some(member.name.clone()));
        }
        self.pass_time(tx, &mut round, Admit(member.id), now).await?;
        Ok(round.game.seat_of(member.id).is_some_and(|seat| !round.game.seats()[seat.0].resigned))
    }
}
