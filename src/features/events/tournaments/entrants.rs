//! Who is in a tournament: joining, leaving, and being taken out or let back in.

use super::{
    ending,
    entry::Entry,
    knockout,
    organising::tournament_here,
    saving,
    tournament::{Format, MOST_ENTRANTS, Stage, Tournament},
    view::joined,
};
use crate::{
    engine::{messages::News, screens::markdown},
    features::{events::event::Ruling, prelude::*},
    rules::game::{Action, Admit},
    store,
};

pub const JOIN_TOURNAMENT: ButtonSpec<TournamentId> =
    button("tournament:{}:join", "button-join").styled(Style::Inviting);
pub const LEAVE_TOURNAMENT: ButtonSpec<TournamentId> =
    button("tournament:{}:leave", "button-leave");

pub fn register(catalog: &mut Catalog) {
    catalog.button(JOIN_TOURNAMENT, |id| {
        playing(async move |ctx, tx| join_tournament(ctx, tx, id).await)
    });
    catalog.button(LEAVE_TOURNAMENT, |id| {
        writing(async move |ctx, tx| {
            let tournament = tournament_here(ctx, tx, id).await?;
            if !tournament.stage.takes_entrants() {
                return Err(refusal!("refused-lobby-closed").into());
            }
            leave_tournament(ctx, tx, &tournament, ctx.caller()).await?;
            Ok(Reply::saying(phrase!("tournament-left")))
        })
    });
}

pub async fn join_tournament(ctx: Context<'_>, tx: &mut Tx, id: TournamentId) -> Handled {
    let tournament = tournament_here(ctx, tx, id).await?;
    let (caller, entries) = (&ctx.request.caller, tx.entries(&tournament).await?);
    match entries.iter().find(|it| it.player == Some(caller.id)) {
        _ if !tournament.is_open() => return Err(refusal!("refused-lobby-closed").into()),
        Some(entry) if entry.out_from.is_some() => {
            return Err(refusal!("refused-taken-out").into());
        }
        Some(_) => {}
        None if let Some(role) = tournament.terms.requires
            && !ctx.request.roles.contains(&role) =>
        {
            return Err(refusal!("refused-role-required", role = markdown::role(role)).into());
        }
        None if tx.had_entry_in(tournament.id, caller.id).await? => {
            return Err(refusal!("refused-no-second-go").into());
        }
        None if entries.len() >= MOST_ENTRANTS => {
            return Err(refusal!("refused-tournament-full", limit = MOST_ENTRANTS).into());
        }
        None => {
            if tournament.stage == Stage::Round
                && !seat_late(ctx.referee, tx, &tournament, caller, ctx.now).await?
            {
                return Err(refusal!("refused-lobby-closed").into());
            }
            tx.join_tournament(tournament.id, caller.id).await?;
            saving::show(tx, &tournament, News::Progress, ctx.now).await?;
        }
    }
    Ok(Reply::to_caller(move |words| joined(words, &tournament)))
}

pub async fn leave_tournament(
    ctx: Context<'_>,
    tx: &mut Tx,
    tournament: &Tournament,
    player: PlayerId,
) -> store::Result<()> {
    tx.leave_tournament(tournament.id, player).await?;
    saving::show(tx, tournament, News::Progress, ctx.now).await
}

pub async fn rule_in_tournament(
    referee: &Referee,
    tx: &mut Tx,
    ruling: Ruling,
    tournament: Tournament,
    player: PlayerId,
    now: Timestamp,
) -> Handled<()> {
    let out_from = match ruling {
        Ruling::Disqualify => withdraw_from_round(referee, tx, &tournament, player, now)
            .await
            .map(|()| Some(tournament.played))?,
        Ruling::Reinstate => {
            tx.forgive_entry(tournament.id, player).await?;
            readmit(referee, tx, &tournament, player, now).await.map(|()| None)?
        }
    };
    tx.set_out_from(tournament.id, player, out_from).await?;
    if tournament.stage == Stage::Over {
        ending::correct(tx, &tournament, now).await?;
    }
    Ok(saving::show(tx, &tournament, News::Correction, now).await?)
}

/// No round waits for someone who is out.
async fn withdraw_from_round(
    referee: &Referee,
    tx: &mut Tx,
    tournament: &Tournament,
    player: PlayerId,
    now: Timestamp,
) -> store::Result<()> {
    if let Some(game) = tournament.game.filter(|_| tournament.stage == Stage::Round)
        && let Some(mut round) = referee.current_game(tx, game, now).await?
        && round.game.admits_guess(player).is_ok()
    {
        referee.pass_time(tx, &mut round, Action::Withdraw(player), now).await?;
    }
    Ok(())
}

/// A league can always take someone back, and counts the rounds in between as missed. A knockout
/// cannot once their rival has gone through.
async fn readmit(
    referee: &Referee,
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
            seat_late(referee, tx, tournament, &member, now).await?;
        }
        return Ok(());
    }
    let left = knockout::columns(&entries, *out_from).pop().unwrap_or_default();
    let was_beaten = !left.iter().flatten().any(|it| it.0 == seed);
    let can_return = was_beaten
        || *out_from == tournament.played
            && (!is_in_round || resume_match(referee, tx, tournament, &member, now).await?);
    if can_return { Ok(()) } else { Err(refusal!("refused-play-has-moved-on").into()) }
}

async fn resume_match(
    referee: &Referee,
    tx: &mut Tx,
    tournament: &Tournament,
    member: &Member,
    now: Timestamp,
) -> store::Result<bool> {
    let Some(game) = tournament.game else { return Ok(false) };
    let is_seated = referee
        .game_to_play(tx, game)
        .await?
        .is_some_and(|it| it.game.seat_of(member.id).is_some());
    Ok(is_seated && seat_late(referee, tx, tournament, member, now).await?)
}

/// Gives someone a seat in the round under way, and says whether that could be done.
async fn seat_late(
    referee: &Referee,
    tx: &mut Tx,
    tournament: &Tournament,
    member: &Member,
    now: Timestamp,
) -> store::Result<bool> {
    let Some(game) = tournament.game else { return Ok(false) };
    let Some(mut round) =
        referee.current_game(tx, game, now).await?.filter(|it| !it.game.is_over())
    else {
        return Ok(false);
    };
    if tx.had_board_in(game, member.id).await? {
        return Ok(false);
    }
    if round.game.seat_of(member.id).is_none() {
        round.names.push(Some(member.name.clone()));
    }
    referee.pass_time(tx, &mut round, Admit(member.id), now).await?;
    Ok(round.game.seat_of(member.id).is_some_and(|seat| !round.game.seats()[seat.0].resigned))
}
