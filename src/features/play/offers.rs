//! Asking which board a command was for, and offering open ones when it has reached none.

use super::{
    buttons::SHOW_BOARD,
    current::{last_game, note_move, spot},
    finding::{live_button_game, too_late},
    guessing::{game_to_guess_in, guess_form, guess_on},
    looking::show_board,
    modes::START_TOGETHER,
    options::Picks,
};
use crate::{
    engine::{
        messages::Plan,
        screens::{MENU, Voices, board::PLAY_AGAIN},
    },
    features::prelude::*,
    rules::game::Home,
};

/// A command that comes this soon after a game's end is told so, and not that there is no game.
const JUST_ENDED: SignedDuration = SignedDuration::from_mins(1);

/// This many buttons leave a row for the others.
const MOST_OFFERED: usize = 20;

/// Plays the guess that the caller was asked about on this board.
pub const OWN_BOARD: ButtonSpec<GameId> = button("own-board:{}", "button-own-board");
const CHANNELS_GAME: ButtonSpec<GameId> = button("channels-game:{}", "button-channels-game");

pub fn register(catalog: &mut Catalog) {
    catalog.button(OWN_BOARD, |game| {
        playing(async move |ctx, tx| play_held_guess(ctx, tx, game).await)
    });
    catalog.button(CHANNELS_GAME, |game| {
        playing(async move |ctx, tx| fill_in_held_guess(ctx, tx, game).await)
    });
}

/// The caller is on their `own` board, and may have meant the channel's game, which may be over.
pub async fn ask_which_board(
    ctx: Context<'_>,
    tx: &mut Tx,
    typed: &str,
    own: GameId,
    channel: &StoredGame,
) -> Handled {
    tx.hold_guess(spot(ctx), typed, Some(channel.id), ctx.now).await?;
    let channel = ctx
        .referee
        .report(tx, channel, channel.game.seen_by(Viewer::Public), Plan::default())
        .await?;
    Ok(Reply::to_caller(move |words| {
        let (body, other) = if channel.sight.is_over() {
            let ending = match channel.sight.winner {
                Some(winner) => say!(
                    words,
                    "board-which-won",
                    name = GameView::new(words, &channel).side_name(winner)
                ),
                None => say!(words, "board-which-ended"),
            };
            (lines([ending, say!(words, "board-which-late")]), PLAY_AGAIN)
        } else {
            (say!(words, "board-which"), CHANNELS_GAME)
        };
        Screen::private(body).with_row(words.keys([OWN_BOARD.of(own), other.of(channel.id)]))
    }))
}

async fn play_held_guess(ctx: Context<'_>, tx: &mut Tx, game: GameId) -> Handled {
    let stored = &mut live_button_game(ctx, tx, game).await?;
    let Some((typed, _)) = tx.guess_in_question(spot(ctx)).await? else {
        return show_board(ctx, tx, stored).await;
    };
    tx.settle_question(spot(ctx)).await?;
    guess_on(ctx, tx, stored, &typed).await
}

/// The guess is only filled in, so that nothing is public until they send it themselves.
async fn fill_in_held_guess(ctx: Context<'_>, tx: &mut Tx, game: GameId) -> Handled {
    let stored = game_to_guess_in(ctx, tx, game).await?;
    let asked = tx.guess_in_question(spot(ctx)).await?;
    let held = asked.filter(|(_, about)| *about == Some(game)).map(|(typed, _)| typed);
    let form = guess_form(ctx, tx, &stored, held).await?;
    note_move(ctx, tx, &stored).await?;
    Ok(form)
}

/// Says why there is nothing to play on, and what to do about it.
pub async fn no_game(ctx: Context<'_>, db: &mut Reader) -> Result<Reply> {
    Ok(OpenBoards::of(ctx, db).await?.offered_in(why_no_game(ctx, db).await?))
}

/// The guess is held if there is a board that it may have been for.
pub async fn no_game_for_guess(ctx: Context<'_>, tx: &mut Tx, typed: &str) -> Result<Reply> {
    let (boards, refused) = (OpenBoards::of(ctx, tx).await?, why_no_game(ctx, tx).await?);
    if !boards.0.is_empty() {
        tx.hold_guess(spot(ctx), typed, None, ctx.now).await?;
    }
    Ok(boards.add_to(refused, "offer-for-guess", OWN_BOARD))
}

async fn why_no_game(ctx: Context<'_>, db: &mut Reader) -> Result<Reply> {
    match last_game(ctx, db).await? {
        Some(last)
            if let Phase::Ended { at, .. } = last.game.status().phase
                && ctx.now.duration_since(at) < JUST_ENDED =>
        {
            too_late(ctx, db, &last).await
        }
        Some(StoredGame { game, .. })
            if game.goes_on_without(ctx.caller())
                && let Err(finished) = game.admits_guess(ctx.caller()) =>
        {
            Ok(Refusal::Foul(finished).offering([MENU.into()]))
        }
        _ => Ok(nothing_running(None)),
    }
}

pub fn nothing_running(first: Option<Button>) -> Reply {
    Refusal::NoGame
        .offering(first.into_iter().chain([START_TOGETHER.of(Picks::default()), MENU.into()]))
}

/// The private boards that the caller can go on with, the newest first.
pub struct OpenBoards(pub Vec<(GameId, ModeKind)>);

impl OpenBoards {
    pub async fn of(ctx: Context<'_>, db: &mut Reader) -> Result<Self> {
        let mut boards = vec![];
        for (id, kind) in db.private_games(spot(ctx), ctx.now).await? {
            let Some(stored) = db.game(id).await? else { continue };
            let sight = stored.game.seen_by(Viewer::Player(ctx.caller()));
            // Whoever posts a game's message has a seat, but no board until they join in.
            let has_board =
                sight.setup.mode.facts().home != Home::Message || !sight.boards.is_empty();
            if sight.offers_guess && has_board && boards.len() < MOST_OFFERED {
                boards.push((id, kind));
            }
        }
        Ok(Self(boards))
    }

    pub fn offered_in(self, refused: Reply) -> Reply {
        self.add_to(refused, "offer-boards", SHOW_BOARD)
    }

    fn add_to(self, refused: Reply, message: &'static str, button: ButtonSpec<GameId>) -> Reply {
        if self.0.is_empty() {
            return refused;
        }
        refused.retouched(move |Voices { own: words, .. }, Screen { body, rows, tone, .. }| {
            let keys = self
                .0
                .iter()
                .enumerate()
                .map(|(place, &(game, _))| Key::new(button.of(game), self.label(words, place)));
            let mut screen =
                Screen::private(paragraphs([body, say!(words, message)])).with_rows(keys);
            screen.rows.extend(rows);
            Screen { tone, ..screen }
        })
    }

    /// Calls a board by its title, and numbers those that have the same one.
    fn label(&self, words: Words, place: usize) -> String {
        let (_, kind) = self.0[place];
        let title = words.title(kind);
        // A label is typed in the terminal, so it leaves out the title's emoji.
        let name = title.trim_start_matches(|sign: char| !sign.is_alphabetic());
        match self.0[..place].iter().filter(|it| it.1 == kind).count() {
            0 => name.into(),
            earlier => format!("{name} {}", earlier + 1),
        }
    }
}
