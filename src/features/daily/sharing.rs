//! `Share`: a finished daily as a grid of marks, which gives no digit away.

use super::{calendar::puzzle_number, results::invitation, streak::streak_line};
use crate::{
    engine::screens::Tone,
    features::{play::button_game, prelude::*},
    rules::Score,
};

/// The marks differ in shape, and none is a square, which people would take for a place.
const EXACT: &str = "🟢";
const MISPLACED: &str = "🔶";
const MISS: &str = "➖";

pub const SHARE: ButtonSpec<GameId> = button("share:{}", "button-share");

pub fn register(catalog: &mut Catalog) {
    catalog.button(SHARE, |game| playing(async move |ctx, tx| share(ctx, tx, game).await));
}

struct SharedDaily {
    name: Name,
    day: Date,
    places: usize,
    scores: Vec<Score>,
    /// The streak is zero if the daily was not solved.
    streak: usize,
}

/// A daily is posted once. After that, the button gives its grid privately.
async fn share(ctx: Context<'_>, tx: &mut Tx, id: GameId) -> Handled {
    let StoredGame { game, .. } = button_game(ctx, tx, id).await?;
    let counts = game.is_over() && game.unranked().is_none() && !game.is_put_away();
    let day = game.setup().mode.day().filter(|_| counts).ok_or(Refusal::UnknownGame)?;
    let boards = game.seen_by(Viewer::Player(ctx.caller())).boards;
    let shared = SharedDaily {
        name: ctx.request.caller.name.clone(),
        day,
        places: game.setup().rules.shape.len(),
        scores: boards.iter().flat_map(|board| &board.guesses).map(|guess| guess.score).collect(),
        streak: tx.streak_after(id).await?.map_or(0, |streak| streak.length),
    };
    ctx.require_allowed_channel()?;
    if !tx.mark_shared(id).await? {
        return Ok(Reply::to_caller(move |words| Screen {
            copyable: grid(words, &shared),
            ..Screen::private(say!(words, "share-again"))
        }));
    }
    let compared = ctx.require_company().ok().map(|()| day);
    Ok(Reply::to_room(move |words| post(words, &shared, compared)))
}

fn grid(words: Words, shared: &SharedDaily) -> String {
    let row = |&Score { exact, misplaced }: &Score| {
        let (exact, misplaced) = (usize::from(exact), usize::from(misplaced));
        [
            EXACT.repeat(exact),
            MISPLACED.repeat(misplaced),
            MISS.repeat(shared.places - exact - misplaced),
        ]
        .concat()
    };
    let result = match shared.streak {
        0 => say!(words, "race-unsolved"),
        _ => say!(words, "guesses", count = shared.scores.len()),
    };
    let heading = format!("🐮 cowbull #{} · {result}", puzzle_number(shared.day));
    lines([heading].into_iter().chain(shared.scores.iter().map(row)))
}

fn post(words: Words, shared: &SharedDaily, compared: Option<Date>) -> Screen {
    let (name, number) = (words.name(Some(&shared.name)), puzzle_number(shared.day));
    let (headline, tone) = match shared.streak {
        0 => (say!(words, "daily-shared-unsolved", name = name, number = number), Tone::Over),
        _ => (
            say!(
                words,
                "daily-shared-solved",
                name = name,
                number = number,
                count = shared.scores.len()
            ),
            Tone::Victory,
        ),
    };
    Screen {
        tone,
        copyable: grid(words, shared),
        footer: say!(words, "share-key", exact = EXACT, misplaced = MISPLACED, miss = MISS),
        ..invitation(words, lines([headline, streak_line(words, shared.streak)]), compared)
    }
}
