//! `Retry`: playing on from before one of your guesses, with a verdict on each new one.

use std::sync::OnceLock;

use rand::seq::IndexedRandom;

use crate::{
    features::{
        coach::{GuessAt, RETRY, figures_of, own_guesses, require_no_mirror, reviewable},
        play::{STOP, start_game},
        prelude::*,
    },
    rules::{
        Code,
        clue::Clue,
        game::Setup,
        variant::{Keeper, Rules},
    },
    solver,
    solver::{Judgement, Position},
};

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Retry, &Retries);
    catalog.button(RETRY, |(game, at)| reading(async move |ctx| retry(ctx, game, at).await));
}

/// What a practice board begins with.
#[derive(Clone)]
pub struct Opening {
    pub rules: Rules,
    pub secret: Code,
    pub guesses: Vec<Code>,
}

async fn retry(ctx: ReadContext<'_>, game: GameId, at: GuessAt) -> Handled {
    let stored = reviewable(*ctx, ctx.read().await?.game(game).await?)?;
    if own_guesses(&stored.game.seen_by(Viewer::Player(ctx.caller()))).all(|it| it != at) {
        return Err(Refusal::UnknownGame.into());
    }
    open_board(ctx, Mode::Retry { rows: at.turn }, position_before(ctx, &stored, at).await?).await
}

/// The player knows the old secret, so a new one is drawn from those that fit the rows.
pub async fn position_before(
    ctx: ReadContext<'_>,
    stored: &StoredGame,
    at: GuessAt,
) -> Handled<Opening> {
    require_no_mirror(*ctx, &mut ctx.read().await?, &stored.game).await?;
    let (sight, mut rng) = (stored.game.seen_by(Viewer::Player(ctx.caller())), ctx.new_rng());
    let mut clues = sight.boards.get(at.board).ok_or(Refusal::UnknownGame)?.clues();
    clues.truncate(at.turn);
    let played = Rules { keeper: Keeper::Fixed, ..sight.setup.rules };
    // A person may have chosen a word that the bot never deals, so its own words are tried first.
    let dealt =
        played.shape.is_of_words().then(|| Rules { shape: played.preset.shape(), ..played });
    let draw = move || {
        dealt.into_iter().chain([played]).find_map(|rules| {
            let secret = *Position::after(rules.shape, &clues).candidates().choose(&mut rng)?;
            Some(Opening { rules, secret, guesses: clues.iter().map(|it| it.0).collect() })
        })
    };
    Ok(ctx.ticket()?.search(draw).await?.ok_or(Refusal::Internal)?)
}

pub async fn open_board(
    ctx: ReadContext<'_>,
    mode: Mode,
    Opening { rules, secret, guesses }: Opening,
) -> Handled {
    ctx.transact(async move |ctx, tx| {
        ctx.require_unblocked(tx).await?;
        let setup = Setup::new(mode, rules, None, ctx.realm().venue());
        start_game(ctx, tx, Game::with_rows(setup, ctx.caller(), (secret, &guesses), ctx.now)).await
    })
    .await
}

struct Retries;

#[async_trait]
impl ModeHandler for Retries {
    async fn view(
        &self,
        _: &mut Reader,
        Viewing { sight, .. }: Viewing<'_>,
    ) -> Result<Arc<dyn ModeView>> {
        let clues = sight.boards.first().map(SeenBoard::clues).unwrap_or_default();
        let is_fresh = sight.setup.mode == Mode::Retry { rows: clues.len() };
        Ok(Arc::new(RetryView {
            rules: sight.setup.rules,
            clues,
            is_fresh,
            latest: OnceLock::new(),
        }))
    }
}

struct RetryView {
    rules: Rules,
    clues: Vec<Clue>,
    /// The player has yet to guess again.
    is_fresh: bool,
    /// The latest guess is judged after it is stored.
    latest: OnceLock<Option<Judgement>>,
}

impl ModeView for RetryView {
    fn slow_work(self: Arc<Self>) -> Option<Box<dyn FnOnce() + Send>> {
        if self.is_fresh {
            return None;
        }
        Some(Box::new(move || {
            self.latest.get_or_init(|| solver::judge_last(self.rules, &self.clues));
        }))
    }

    fn body(&self, view @ GameView { words, report }: GameView<'_>) -> String {
        let opening =
            (self.is_fresh && !report.sight.is_over()).then(|| say!(words, "retry-start"));
        let verdict =
            self.latest.get().and_then(Option::as_ref).zip(report.sight.boards.first()).map(
                |(judged, board)| {
                    lines([
                        view.verdict_on(board, self.clues.len() - 1, judged),
                        figures_of(words, judged),
                    ])
                },
            );
        paragraphs(
            [opening, Some(view.one_own_board(String::new())), verdict].into_iter().flatten(),
        )
    }

    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        if view.report.sight.is_over() {
            vec![view.review_button(), Some(super::history::HISTORY.of(None))]
        } else {
            view.usual_buttons()
        }
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "retry-start"), time: view.deadline("board-idle-own") }
    }

    fn ways_out(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        vec![view.button(STOP)]
    }

    fn too_late(&self, _: GameId) -> (Foul, Option<Button>) {
        (Foul::Over, None)
    }
}
