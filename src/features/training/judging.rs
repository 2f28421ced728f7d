//! Judging a player's latest games. That costs far more than playing them, so it is done only when
//! they ask, and once for each game.

use crate::{
    engine::Ticket,
    features::{
        coach::{GuessAt, own_guesses},
        prelude::*,
    },
    rules::game::{Outcome, Sight},
    solver,
    solver::habits::{Costs, Habit},
    store::{JobSpec, Timing, job},
};

/// This many games are looked at, and as many puzzles.
pub const LATEST: usize = 50;
/// Games that are still unjudged after this long are left to [`JUDGE_REST`].
const JUDGING_TIME: SignedDuration = SignedDuration::from_millis(1200);
const JUDGE_REST: JobSpec<PlayerId> = job("judge-games", Timing::Bulk);
/// The job stays due until it has done all, and each of its runs is short.
const GAMES_IN_A_RUN: usize = 10;
/// A position with more rows than this is too long to be practice.
const MOST_ROWS: usize = 12;

/// What the coach has made of one player's guesses in a game.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub game: GameId,
    pub skill: Option<u8>,
    pub costs: Costs,
    /// Of the guesses that were blamed for testing little, this cost most.
    pub weakest_test: Option<GuessAt>,
    /// Here the player missed what the scores already showed, and has yet to solve it in practice.
    pub missed: Option<GuessAt>,
}

impl Judged {
    fn blank(game: GameId) -> Self {
        Self { game, skill: None, costs: Costs::default(), weakest_test: None, missed: None }
    }
}

pub struct Latest {
    /// The oldest game comes first.
    pub games: Vec<Judged>,
    /// This many are still being judged.
    pub unjudged: usize,
}

pub fn register(catalog: &mut Catalog) {
    catalog.job(JUDGE_REST, async |app, player| judge_rest(&app, player).await);
}

pub async fn judge_latest(ctx: ReadContext<'_>, ticket: &Ticket<'_>) -> Handled<Latest> {
    let (player, stop_at) = (ctx.caller(), ctx.referee.now() + JUDGING_TIME);
    let mut reader = ticket.read().await?;
    let waiting = unjudged(&mut reader, player).await?;
    let is_left_to_job = reader.has_job(JUDGE_REST.of(player)).await?;
    drop(reader);
    let mut fresh = vec![];
    for &id in waiting.iter().take_while(|_| !is_left_to_job && ctx.referee.now() < stop_at) {
        let stored = ctx.read().await?.game(id).await?;
        fresh.push(ticket.search(move || judge(id, stored, player)).await?);
    }
    let unjudged = waiting.len() - fresh.len();
    if !is_left_to_job && !waiting.is_empty() {
        save(ctx.app, player, fresh, unjudged).await?;
    }
    let mut reader = ticket.read().await?;
    let games = reader.finished_games(player, LATEST).await?;
    Ok(Latest { games: reader.judged(player, games).await?, unjudged })
}

async fn judge_rest(app: &App, player: PlayerId) -> Result<()> {
    let mut reader = app.read().await?;
    let (waiting, mut games) = (unjudged(&mut reader, player).await?, vec![]);
    for &id in waiting.iter().take(GAMES_IN_A_RUN) {
        games.push((id, reader.game(id).await?));
    }
    drop(reader);
    let left = waiting.len() - games.len();
    let judge_all = move || games.into_iter().map(|(id, it)| judge(id, it, player)).collect();
    save(app, player, app.work_ahead(judge_all).await?, left).await
}

/// The puzzles come first, since they cost nothing to judge.
async fn unjudged(db: &mut Reader, player: PlayerId) -> Result<Vec<GameId>> {
    let mut latest = db.finished_puzzles(player, LATEST).await?;
    latest.extend(db.finished_games(player, LATEST).await?);
    let known = db.judged(player, latest.clone()).await?;
    latest.retain(|&game| known.iter().all(|it| it.game != game));
    Ok(latest)
}

async fn save(app: &App, player: PlayerId, fresh: Vec<Judged>, left: usize) -> Result<()> {
    app.write(async move |referee, tx| {
        for judged in &fresh {
            tx.save_judgement(player, judged).await?;
        }
        match left {
            0 => tx.complete(JUDGE_REST.of(player)).await,
            _ => tx.schedule(JUDGE_REST.of(player), Realm::Direct, referee.now()).await,
        }
    })
    .await
}

/// A game that cannot be read is judged blank, so that it is not tried again.
fn judge(id: GameId, stored: Option<StoredGame>, player: PlayerId) -> Judged {
    let Some(StoredGame { game, .. }) = stored else { return Judged::blank(id) };
    let Some(clues) = game.setup().mode.clues() else {
        return judge_guesses(id, &game.seen_by(Viewer::Player(player)));
    };
    let missed =
        (game.puzzle_outcome() == Some(Outcome::Lost)).then_some(GuessAt { board: 0, turn: clues });
    Judged { missed, ..Judged::blank(id) }
}

fn judge_guesses(game: GameId, sight: &Sight) -> Judged {
    let (turns, mut costs) = (Vec::from_iter(own_guesses(sight)), Costs::default());
    let reviews = Vec::from_iter(sight.boards.iter().enumerate().map(|(board, it)| {
        let is_played_on = turns.iter().any(|it| it.board == board);
        if is_played_on { solver::review(sight.setup.rules, &it.clues()) } else { vec![] }
    }));
    let (mut own, mut blamed) = (vec![], vec![]);
    for at @ GuessAt { board, turn } in turns {
        let (Some(judged), clues) = (reviews[board].get(turn), sight.boards[board].clues()) else {
            continue;
        };
        if let Some(habit) = Habit::of(clues[turn].0, &clues[..turn], judged) {
            costs.add(habit, judged.loss);
            blamed.extend(judged.is_blamed().then_some((at, habit, judged.loss)));
        }
        own.push(judged.clone());
    }
    let costliest = |is_meant: fn(GuessAt, Habit) -> bool| {
        blamed
            .iter()
            .filter(|it| is_meant(it.0, it.1))
            .min_by(|a, b| b.2.total_cmp(&a.2))
            .map(|it| it.0)
    };
    Judged {
        game,
        skill: solver::mean_skill(&own),
        costs,
        weakest_test: costliest(|_, habit| habit == Habit::WeakTests),
        missed: costliest(|at, habit| habit != Habit::WeakTests && at.turn <= MOST_ROWS),
    }
}
