//! Opening a round, and taking its marks.

use jiff::{SignedDuration, Timestamp};

use super::{
    ending,
    schedule::{show, show_progress},
};
use crate::{
    app::App,
    community::tournament::{Mark, Stage, Tournament},
    rules::{
        game::{Effect, Game, Keeper, Mode, Setup, Sight, Viewer},
        ids::PlayerId,
        variant::Rules,
    },
    store::{Origin, Result, StoredGame, Tx},
};

/// Long enough to read the standings.
const BREAK: SignedDuration = SignedDuration::from_secs(20);

impl App {
    pub(super) async fn open_round(
        &self,
        tx: &mut Tx,
        mut tournament: Tournament,
        now: Timestamp,
    ) -> Result<()> {
        if tournament.played == 0 {
            tx.seed_entrants(&tournament).await?;
        }
        let (entries, plan, place) =
            (tx.entries(&tournament).await?, &tournament.plan, tournament.place);
        let line_up = tournament.line_up(&entries);
        let seated = line_up.iter().map(|(seed, _)| &entries[seed.0]);
        let (players, names): (Vec<_>, _) =
            seated.filter_map(|it| Some((it.player?, it.name.clone()))).unzip();

        let (mode, rules) = (
            Mode::Round { boards: plan.boards_a_round() },
            Rules { keeper: Keeper::Even, ..plan.rules.into() },
        );
        let luck = self.secrets().luck();
        let opened = Game::round(
            Setup::new(mode, rules, Some(plan.minutes), place.realm.venue()),
            &players,
            luck,
            now,
        );
        let origin = Origin { language: tournament.language, bot_is_there: true };
        tournament.game = Some(tx.create_game(place, origin, opened, names).await?.id);
        tx.line_up(&tournament, &line_up, now).await?;
        tournament.enter(Stage::Round, tournament.played == 0);
        show(tx, &tournament, now).await
    }
}

/// A round that has ended must be whole.
pub async fn round_changed(
    tx: &mut Tx,
    round: &StoredGame,
    effects: &[Effect],
    now: Timestamp,
) -> Result<()> {
    let is_news =
        |effect: &Effect| !matches!(effect, Effect::Guessed(..) | Effect::SecretChanged(_));
    if !effects.iter().any(is_news) {
        return Ok(());
    }
    let Some(mut tournament) =
        tx.tournament_of(round.id).await?.filter(|it| it.stage == Stage::Round)
    else {
        return Ok(());
    };
    if round.game.is_over() {
        close_round(tx, tournament, round, now).await
    } else if effects.contains(&Effect::Restarted) {
        tournament.enter(Stage::Round, true);
        show(tx, &tournament, now).await
    } else {
        show_progress(tx, &tournament, now).await
    }
}

async fn close_round(
    tx: &mut Tx,
    mut tournament: Tournament,
    round: &StoredGame,
    now: Timestamp,
) -> Result<()> {
    let (entries, sight) = (tx.entries(&tournament).await?, round.game.seen_by(Viewer::Public));
    let mut marks = vec![None; entries.len()];
    for (seed, _) in tournament.line_up(&entries) {
        marks[seed.0] = Some(mark(&sight, entries[seed.0].player));
    }
    tx.add_marks(tournament.id, &marks).await?;
    tournament.played += 1;
    if tournament.played >= tournament.rounds(entries.len()) {
        return ending::finish(tx, tournament, round, now).await;
    }
    tournament.due_at = now + BREAK;
    tournament.enter(Stage::Break, false);
    show(tx, &tournament, now).await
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
