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
};

/// This many games are looked at, and as many puzzles.
pub const LATEST: usize = 50;
/// Games that are still unjudged after this long are left for the next time.
const JUDGING_TIME: SignedDuration = SignedDuration::from_millis(1200);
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
    /// There was no time for this many.
    pub unjudged: usize,
}

pub async fn judge_latest(ctx: ReadContext<'_>, ticket: &Ticket<'_>) -> Handled<Latest> {
    let (player, stop_at, mut reader) =
        (ctx.caller(), ctx.referee.now() + JUDGING_TIME, ticket.read().await?);
    let games = reader.finished_games(player, LATEST).await?;
    let mut waiting = [reader.finished_puzzles(player, LATEST).await?, games.clone()].concat();
    let known = reader.judged(player, waiting.clone()).await?;
    drop(reader);
    waiting.retain(|&game| known.iter().all(|it| it.game != game));
    let mut fresh = vec![];
    for &id in waiting.iter().take_while(|_| ctx.referee.now() < stop_at) {
        let stored = ctx.read().await?.readable_game(id).await?;
        fresh.push(
            ticket
                .search(move || stored.map_or(Judged::blank(id), |it| judge(&it, player)))
                .await?,
        );
    }
    let unjudged = waiting.len() - fresh.len();
    if !fresh.is_empty() {
        let saved = ctx.app.write(async move |_, tx| {
            for judged in &fresh {
                tx.save_judgement(player, judged).await?;
            }
            Ok(())
        });
        saved.await?;
    }
    Ok(Latest { games: ctx.read().await?.judged(player, games).await?, unjudged })
}

fn judge(StoredGame { id, game, .. }: &StoredGame, player: PlayerId) -> Judged {
    let Some(clues) = game.setup().mode.clues() else {
        return judge_guesses(*id, &game.seen_by(Viewer::Player(player)));
    };
    let missed =
        (game.puzzle_outcome() == Some(Outcome::Lost)).then_some(GuessAt { board: 0, turn: clues });
    Judged { missed, ..Judged::blank(*id) }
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
