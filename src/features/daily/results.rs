//! What may be shown of a daily to everyone: one's own scores, and how the others did.

use super::comparing::COMPARE_DAY;
use crate::engine::screens::Tone;
use crate::features::daily::calendar::heading;
use crate::features::daily::calendar::puzzle_number;
use crate::features::daily::playing::PLAY_ALONG;
use crate::features::daily::streak::streak_line;
use crate::features::play::button_game;
use crate::features::prelude::*;
use crate::features::results::points::FEWEST_THAT_COUNT;
use crate::rules::Score;

pub const SHARE: ButtonSpec<GameId> = button("share:{}", "button-share");
pub const RESULTS: ButtonSpec<Date> = button("results:{}", "button-results");

/// At most this many people are named, and at most this many wear the crown.
pub const MOST_NAMED: usize = 10;

pub fn register(catalog: &mut Catalog) {
    catalog.button(SHARE, |game| playing(async move |ctx, tx| share(ctx, tx, game).await));
    catalog.button(RESULTS, |day| reading(async move |ctx| results(ctx, day).await));
}

async fn share(ctx: Context<'_>, tx: &mut Tx, id: GameId) -> Handled {
    let StoredGame { game, .. } = button_game(ctx, tx, id).await?;
    let counts = game.is_over() && game.unranked().is_none() && !game.is_put_away();
    let day = game.setup().mode.day().filter(|_| counts).ok_or(Refusal::UnknownGame)?;
    ctx.require_allowed_channel()?;
    if !tx.mark_shared(id).await? {
        return Err(refusal!("refused-already-shared").into());
    }
    let boards = game.seen_by(Viewer::Player(ctx.caller())).boards;
    let shared = SharedDaily {
        name: ctx.request.caller.name.clone(),
        day,
        preset: game.setup().rules.preset,
        scores: boards.iter().flat_map(|board| &board.guesses).map(|guess| guess.score).collect(),
        streak: tx.streak_after(id).await?.map_or(0, |streak| streak.length),
    };
    Ok(Reply::to_room(move |words| shared_screen(words, &shared)))
}

async fn results(ctx: ReadContext<'_>, day: Date) -> Handled {
    ctx.require_company()?;
    let recap = ctx.ticket()?.read().await?.recap(ctx.realm(), day).await?;
    Ok(Reply::to_caller(move |words| {
        let list = match recap.finishers[..] {
            [] => say!(words, "daily-results-none"),
            _ => ranking(words, &recap),
        };
        Screen::titled(say!(words, "daily-results-title"), lines([heading(words, day), list]))
    }))
}

/// Those who finished one day's puzzle in the same number of guesses.
#[derive(Clone, Debug)]
pub struct Finishers {
    /// The count is `None` if they did not solve the puzzle.
    pub guesses: Option<usize>,
    pub count: usize,
    /// Only the first few are named, with the longest streak first.
    pub named: Vec<Member>,
}

/// How everyone did on one day, the best first.
#[derive(Clone, Debug)]
pub struct Recap {
    pub day: Date,
    pub finishers: Vec<Finishers>,
}

impl Recap {
    /// Gives the players who wear the crown.
    pub fn best(&self) -> Vec<PlayerId> {
        let best = self.finishers.first().filter(|it| it.guesses.is_some());
        best.iter().flat_map(|it| &it.named).map(|member| member.id).collect()
    }
}

/// A finished daily, with no digit in it.
#[derive(Clone, Debug)]
pub struct SharedDaily {
    pub name: Name,
    pub day: Date,
    pub preset: Preset,
    pub scores: Vec<Score>,
    /// The streak is zero if the daily was not solved.
    pub streak: usize,
}

/// It offers to compare the boards of that day, if one is given.
pub fn invitation(words: Words, body: String, compared: Option<Date>) -> Screen {
    let compare = compared.map(|day| COMPARE_DAY.of((day, None)));
    Screen::titled(say!(words, "title-daily"), body)
        .placed(Placement::PUBLIC)
        .with_row(words.keys([PLAY_ALONG.into()].into_iter().chain(compare)))
}

fn shared_screen(words: Words, shared: &SharedDaily) -> Screen {
    let words = words.under(shared.preset);
    let (name, number, count) =
        (words.name(Some(&shared.name)), puzzle_number(shared.day), shared.scores.len());
    let (headline, tone) = match shared.streak {
        0 => (say!(words, "daily-shared-unsolved", name = name, number = number), Tone::Over),
        _ => (
            say!(words, "daily-shared-solved", name = name, number = number, count = count),
            Tone::Victory,
        ),
    };
    // Words need no colour, and cannot be taken for places.
    let rows = (1..)
        .zip(&shared.scores)
        .map(|(number, &score)| format!("**{number}** · {}", words.score(score)));
    let body = paragraphs([headline, words.list(rows, ROOM), streak_line(words, shared.streak)]);
    Screen { tone, footer: words.legend(), ..invitation(words, body, Some(shared.day)) }
}

/// Writes a line for each number of guesses.
pub fn ranking(words: Words, recap: &Recap) -> String {
    let mut groups = recap.finishers.clone();
    Name::tell_apart(groups.iter_mut().flat_map(|it| &mut it.named).map(|member| &mut member.name));
    let rows = groups.iter().enumerate().map(|(place, group)| {
        let guesses = match group.guesses {
            Some(FEWEST_THAT_COUNT) => say!(words, "daily-or-fewer", count = FEWEST_THAT_COUNT),
            Some(count) => say!(words, "guesses", count = count),
            None => say!(words, "daily-unsolved"),
        };
        let crown = if place == 0 && group.guesses.is_some() { "👑 " } else { "" };
        let more = (group.count > group.named.len())
            .then(|| format!("+{}", group.count - group.named.len()));
        let names = join(group.named.iter().map(|it| words.name(Some(&it.name))).chain(more), ", ");
        format!("{crown}**{guesses}** · {names}")
    });
    words.list(rows, ROOM - 700)
}
