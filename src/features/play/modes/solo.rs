//! A board of one's own.

use super::challenge::MAKE_CHALLENGE;
use crate::{
    features::{
        play::{
            buttons::STOP,
            offers::OpenBoards,
            options::{GameOptions, Picks},
            starting::{game_setup, start_one_board},
        },
        prelude::*,
    },
    rules::game::Cause,
};

pub const START_SOLO: ButtonSpec<Picks> = button("start:solo:{}", "button-start-solo");

/// Starts a solo game although another is open.
const NEW_SOLO: ButtonSpec<GameOptions> = button("solo:{}", "button-new-solo");

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Solo, &Solo);
    catalog.button(START_SOLO, |picks| starting(picks.into()));
    catalog.button(NEW_SOLO, |options| {
        playing(async move |ctx, tx| start_one_board(ctx, tx, Mode::Solo, options).await)
    });
}

pub fn starting(options: GameOptions) -> Command {
    playing(async move |ctx, tx| start_or_offer(ctx, tx, options).await)
}

async fn start_or_offer(ctx: Context<'_>, tx: &mut Tx, options: GameOptions) -> Handled {
    game_setup(ctx, Mode::Solo, options)?;
    let mut open = OpenBoards::of(ctx, tx).await?;
    open.0.retain(|&(_, kind)| kind == ModeKind::Solo);
    if open.0.is_empty() {
        return start_one_board(ctx, tx, Mode::Solo, options).await;
    }
    Err(open.offered_in(refusal!("refused-solo-is-open").offering([NEW_SOLO.of(options)])).into())
}

pub struct Solo;

#[async_trait]
impl ModeHandler for Solo {
    async fn view(&self, _: &mut Reader, _: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        Ok(Arc::new(Self))
    }

    async fn play_again(&self, ctx: Context<'_>, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        start_or_offer(ctx, tx, GameOptions::of(earlier)).await
    }
}

impl ModeView for Solo {
    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let sight = &view.report.sight;
        let is_offered =
            sight.is_over() && sight.setup.can_become_challenge() && !view.is_unplayed();
        [view.usual_buttons(), vec![view.button(MAKE_CHALLENGE).filter(|_| is_offered)]].concat()
    }

    fn ways_out(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        vec![view.button(STOP)]
    }
    fn body(&self, view: GameView<'_>) -> String {
        view.one_own_board(say!(view.words, "solo-start"))
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-solo"), time: view.deadline("board-idle-own") }
    }
}

impl GameView<'_> {
    /// `opening` stands in for the rows until there are some.
    pub fn one_own_board(self, opening: String) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let Some(board) = sight.boards.first() else { return opening };
        let (used, rows) = (board.guesses.len(), self.rows(board, ROOM));
        let verdict = match sight.phase {
            Phase::Ended { .. } if board.is_solved() => say!(words, "board-solved", count = used),
            Phase::Ended { cause: Cause::TimeUp, .. } => say!(words, "ended-idle-own"),
            Phase::Ended { cause, .. } => self.verdict(board, cause),
            _ if used == 0 => {
                return paragraphs([opening, lines([self.code_rule(), self.attempts(used)])]);
            }
            _ => self.attempts(used),
        };
        paragraphs([rows, lines([verdict, self.secret(board)])])
    }
}
