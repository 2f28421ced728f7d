//! A challenge: its public card, which shows no symbol, and each player's private board.

use crate::{
    engine::screens::board::PLAY_AGAIN,
    features::{
        play::{
            applying::apply,
            buttons::{COMPARE, RULES_OF_GAME, STOP},
            finding::{button_game, live_button_game},
            guessing::join_game,
            looking::private_board,
            options::{GameOptions, Picks},
            starting::{game_setup, require_public_voice, start_game},
        },
        prelude::*,
    },
    rules::{
        game::{CloseChallenge, Entrant, SeatNo},
        variant::{Clash, Keeper},
    },
};

/// One person can have this many challenges open, in all servers together.
pub const MOST_OPEN_CHALLENGES: usize = 5;

pub const START_CHALLENGE: ButtonSpec<Picks> = button("start:challenge:{}", "button-challenge");
/// Makes a challenge of a solo board.
pub const MAKE_CHALLENGE: ButtonSpec<GameId> = button("challenge:{}", "button-challenge");
const TAKE_ON: ButtonSpec<GameId> = button("play:{}", "button-play").styled(Style::Inviting);
pub const CLOSE: ButtonSpec<GameId> = button("close:{}", "button-close");
/// Where the bot is a guest, a press is the only way to change an old message.
const REFRESH: ButtonSpec<GameId> = button("refresh:{}", "button-refresh");

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Challenge, &Challenge);
    catalog.button(START_CHALLENGE, |picks| starting(picks.into()));
    catalog.button(MAKE_CHALLENGE, |game| {
        playing(async move |ctx, tx| challenge_with(ctx, tx, game).await)
    });
    catalog.button(TAKE_ON, |game| playing(async move |ctx, tx| take_on(ctx, tx, game).await));
    catalog.button(CLOSE, |game| playing(async move |ctx, tx| close(ctx, tx, game).await));
    catalog.button(REFRESH, |game| {
        playing(async move |ctx, tx| {
            let stored = button_game(ctx, tx, game).await?;
            Ok(Reply::board(ctx.report(tx, &stored, ctx.plan_for(&stored, Intent::Refresh)).await?))
        })
    });
}

pub fn starting(options: GameOptions) -> Command {
    playing(async move |ctx, tx| start_challenge(ctx, tx, options).await)
}

async fn start_challenge(ctx: Context<'_>, tx: &mut Tx, options: GameOptions) -> Handled {
    let setup = game_setup(ctx, Mode::Challenge, options)?;
    if setup.rules.keeper != Keeper::Fixed {
        return Err(Refusal::Clash(Clash::ChallengeWithMovingSecret).into());
    }
    require_room(ctx, tx).await?;
    let secret = ctx.referee.secrets().draw(setup.rules.shape);
    start_game(ctx, tx, Game::open_challenge(setup, ctx.caller(), secret, ctx.now)).await
}

async fn challenge_with(ctx: Context<'_>, tx: &mut Tx, solo: GameId) -> Handled {
    let opened =
        button_game(ctx, tx, solo).await?.game.as_challenge(ctx.now).ok_or(Refusal::UnknownGame)?;
    // A second card with the same secret could be played by those who have seen it on the first.
    if tx.has_become_challenge(solo, ctx.caller()).await? {
        return Err(refusal!("refused-already-shared").into());
    }
    require_room(ctx, tx).await?;
    start_game(ctx, tx, opened).await
}

async fn require_room(ctx: Context<'_>, tx: &mut Tx) -> Handled<()> {
    ctx.require_company()?;
    require_public_voice(ctx)?;
    if tx.open_games_by(ctx.caller(), ModeKind::Challenge).await?.len() >= MOST_OPEN_CHALLENGES {
        return Err(refusal!("refused-too-many-challenges", limit = MOST_OPEN_CHALLENGES).into());
    }
    Ok(())
}

/// Gives the latest challenge that the caller has open in this channel.
pub async fn own_challenge_here(ctx: Context<'_>, db: &mut Reader) -> Result<Option<GameId>> {
    let mut latest = None;
    for id in db.open_games_by(ctx.caller(), ModeKind::Challenge).await? {
        if db.game(id).await?.is_some_and(|it| it.place == ctx.request.place) {
            latest = latest.max(Some(id));
        }
    }
    Ok(latest)
}

async fn take_on(ctx: Context<'_>, tx: &mut Tx, game: GameId) -> Handled {
    let stored = &mut live_button_game(ctx, tx, game).await?;
    if stored.game.is_open_to_review_by(ctx.caller()) {
        private_board(ctx, tx, stored).await
    } else {
        join_game(ctx, tx, stored).await
    }
}

/// The reply is private, since a card may be too old to delete in favour of a new one.
async fn close(ctx: Context<'_>, tx: &mut Tx, game: GameId) -> Handled {
    let stored = &mut live_button_game(ctx, tx, game).await?;
    let close = CloseChallenge { player: ctx.caller(), authority: ctx.request.authority };
    let plan = apply(ctx, tx, stored, close, Intent::Aside).await?;
    Ok(Reply::board(ctx.report(tx, stored, plan).await?))
}

struct Challenge;

#[async_trait]
impl ModeHandler for Challenge {
    async fn view(&self, _: &mut Reader, _: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        Ok(Arc::new(Self))
    }

    async fn play_again(&self, ctx: Context<'_>, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        start_challenge(ctx, tx, GameOptions::of(earlier)).await
    }
}

impl ModeView for Challenge {
    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let (sight, compare) = (&view.report.sight, Some(COMPARE.of((view.report.id, None))));
        if sight.is_over() {
            vec![view.button(PLAY_AGAIN), view.compare_button(), view.own_board_button()]
        } else if sight.viewer == Viewer::Public {
            let refresh = view.button(REFRESH).filter(|_| !view.report.origin.bot_is_there);
            vec![view.button(TAKE_ON), compare, view.button(RULES_OF_GAME), refresh]
        } else if sight.offers_guess {
            view.usual_buttons()
        } else {
            vec![compare, view.review_button()]
        }
    }

    fn ways_out(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        vec![view.button(STOP), view.button(CLOSE)]
    }

    fn too_late(&self, game: GameId) -> (Foul, Option<Button>) {
        (Foul::CHALLENGE_CLOSED, Some(PLAY_AGAIN.of(game)))
    }
    fn body(&self, view: GameView<'_>) -> String {
        let (words, sight) = (view.words, &view.report.sight);
        let Some(board) = sight.boards.first() else { return card(view) };
        match board.secret {
            Some(_) if sight.is_over() => paragraphs([
                view.own_board(board, ROOM),
                say!(words, "challenge-closed", name = view.name(SeatNo::STARTER)),
            ]),
            Some(_) => paragraphs([view.own_board(board, ROOM), say!(words, "challenge-own-done")]),
            None if board.guesses.is_empty() => {
                paragraphs([say!(words, "solo-start"), lines([view.code_rule(), view.attempts(0)])])
            }
            None => paragraphs([view.own_board(board, ROOM), view.attempts(board.guesses.len())]),
        }
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay {
            play: say!(view.words, "rules-challenge"),
            time: view.deadline("challenge-closes"),
        }
    }

    fn hint_cost(&self, view: GameView<'_>) -> String {
        say!(view.words, "hint-in-challenge")
    }
}

pub fn card(view: GameView<'_>) -> String {
    let (words, sight) = (view.words, &view.report.sight);
    let line = |it: &Entrant| {
        let hinted = sight.seats[it.seat.0].hinted.then(|| say!(words, "challenge-hinted"));
        join([view.progress_line(it), hinted.unwrap_or_default()], " · ")
    };
    let results = words.list(sight.entrants.iter().map(line), ROOM);
    let maker = view.name(SeatNo::STARTER);
    if sight.is_over() {
        let winner = sight.winner.map(|it| say!(words, "challenge-won", name = view.side_name(it)));
        return paragraphs([
            lines([say!(words, "challenge-closed", name = maker), winner.unwrap_or_default()]),
            results,
        ]);
    }
    paragraphs([
        say!(words, "challenge-start", name = maker),
        results,
        lines([view.code_rule(), view.deadline("challenge-closes")]),
    ])
}
