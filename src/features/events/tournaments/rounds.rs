//! Opening a round, and taking its marks.

use super::{
    ending,
    entry::{Entry, Mark, has_winner},
    saving::{save, show},
    tournament::{Format, Stage, Tournament},
};
use crate::{
    engine::{messages::News, open_game},
    features::{events::store::ROUND_CHANGED, prelude::*},
    rules::{
        game::{Setup, Sight},
        variant::{Keeper, Rules},
    },
    store::Origin,
};

pub fn register(catalog: &mut Catalog) {
    catalog.job(ROUND_CHANGED, async |app, game| follow_round(&app, game).await);
}

pub async fn open_round(
    referee: &Referee,
    tx: &mut Tx,
    mut tournament: Tournament,
    now: Timestamp,
) -> Result<()> {
    if tournament.played == 0 {
        tx.seed_entrants(&tournament).await?;
    }
    let mut entries = tx.entries(&tournament).await?;
    // Disqualifications can leave a round with no match to play.
    while tournament.line_up(&entries).is_empty() && !tournament.is_played_out(&entries) {
        tx.add_marks(tournament.id, &vec![None; entries.len()]).await?;
        tournament.played += 1;
        entries = tx.entries(&tournament).await?;
    }
    if tournament.is_played_out(&entries) {
        return ending::finish(tx, tournament, now).await;
    }
    let (terms, place, line_up) =
        (&tournament.terms, tournament.place, tournament.line_up(&entries));
    let seated = line_up.iter().map(|(seed, _)| &entries[seed.0]);
    let people = Vec::from_iter(seated.filter_map(Entry::member));
    let players = Vec::from_iter(people.iter().map(|member| member.id));

    let (mode, rules) = (
        Mode::Round { boards: terms.boards_a_round() },
        Rules { keeper: Keeper::Even, ..terms.rules.into() },
    );
    let luck = referee.secrets().luck();
    let opened = Game::round(
        Setup::new(mode, rules, Some(terms.minutes), place.realm.venue()),
        &players,
        luck,
        now,
    );
    let round = open_game(tx, place, Origin::from(&tournament), opened, &people).await?;
    tournament.begin_round(round.id, round.game.status().deadline);
    tx.line_up(&tournament, &line_up).await?;
    save(tx, &tournament, News::Milestone, now).await
}

async fn take_round_in(referee: &Referee, tx: &mut Tx, game: GameId) -> Result<()> {
    let now = referee.now();
    let round = referee.game_to_play(tx, game).await?;
    let waiting = tx.tournament_of(game).await?.filter(|it| it.stage == Stage::Round);
    if let Some(tournament) = &waiting
        && tournament.is_played_out(&tx.entries(tournament).await?)
    {
        return Ok(());
    }
    tx.complete(ROUND_CHANGED.of(game)).await?;
    let Some(mut tournament) = waiting else { return Ok(()) };
    // A round that cannot be read is played again, so that nobody is eliminated by it.
    let Some(round) = round else { return open_round(referee, tx, tournament, now).await };
    let deadline = round.game.status().deadline;
    if round.game.is_over() {
        close_round(tx, tournament, &round, now).await
    } else if tournament.follow_deadline(deadline) {
        save(tx, &tournament, News::Milestone, now).await
    } else {
        show(tx, &tournament, News::Correction, now).await
    }
}

/// Brings a tournament into line with its round, whatever has happened to that.
pub async fn follow_round(app: &Arc<App>, game: GameId) -> Result<()> {
    app.write(async move |referee, tx| take_round_in(referee, tx, game).await).await?;
    // The winner is looked up between the last marks and the final list, outside the writer.
    loop {
        let mut reader = app.read().await?;
        let Some(tournament) =
            reader.tournament_of(game).await?.filter(|it| it.stage == Stage::Round)
        else {
            return Ok(());
        };
        let entries = reader.entries(&tournament).await?;
        drop(reader);
        if !tournament.is_played_out(&entries) {
            return Ok(());
        }
        let best =
            tournament.standings(&entries).into_iter().find_map(|(_, seed)| entries[seed.0].player);
        match best.filter(|_| has_winner(&entries)) {
            Some(best) if app.has_left(tournament.place.realm, best).await? => {
                let (id, played) = (tournament.id, Some(tournament.played));
                app.write(async move |_, tx| tx.set_out_from(id, best, played).await).await?;
            }
            _ => {
                let now = app.now();
                return app.write(async move |_, tx| finish_after(tx, game, now).await).await;
            }
        }
    }
}

async fn finish_after(tx: &mut Tx, last_round: GameId, now: Timestamp) -> Result<()> {
    tx.complete(ROUND_CHANGED.of(last_round)).await?;
    let waiting = tx.tournament_of(last_round).await?.filter(|it| it.stage == Stage::Round);
    let Some(tournament) = waiting else { return Ok(()) };
    ending::finish(tx, tournament, now).await
}

async fn close_round(
    tx: &mut Tx,
    mut tournament: Tournament,
    round: &StoredGame,
    now: Timestamp,
) -> Result<()> {
    let (entries, sight) = (tx.entries(&tournament).await?, round.game.seen_by(Viewer::Public));
    let line_up = tournament.line_up(&entries);
    // Someone who is out of a league misses its rounds, in case they are reinstated.
    let was_to_play = |seed: usize, entry: &Entry| {
        tournament.terms.format == Format::League
            || line_up.iter().any(|it| it.0.0 == seed)
            || entry.player.is_some_and(|player| round.game.seat_of(player).is_some())
    };
    let marks = entries
        .iter()
        .enumerate()
        .map(|(seed, entry)| was_to_play(seed, entry).then(|| mark(&sight, entry.player)));
    let marks = Vec::from_iter(marks);
    tx.add_marks(tournament.id, &marks).await?;
    tournament.played += 1;
    if tournament.is_played_out(&entries) {
        // The job stays until the final list is stored.
        tx.schedule(ROUND_CHANGED.of(round.id), tournament.place.realm, now).await?;
        return tx.save_tournament(&tournament).await;
    }
    tournament.take_break(now);
    save(tx, &tournament, News::Milestone, now).await
}

fn mark(round: &Sight, player: Option<PlayerId>) -> Mark {
    let boards = usize::from(round.setup.mode.rounds().get());
    let whole_time = u64::from(round.setup.minutes.get()) * 60_000;
    match player.and_then(|player| round.entrant(player)) {
        Some(entrant) => Mark {
            guesses: entrant.total,
            millis: if entrant.solved < boards {
                whole_time
            } else {
                whole_time.min(entrant.time.as_millis().max(0) as u64)
            },
            solved: entrant.solved,
            missed: 0,
        },
        None => Mark {
            guesses: boards * round.setup.rules.penalty(),
            millis: whole_time,
            solved: 0,
            missed: 1,
        },
    }
}
