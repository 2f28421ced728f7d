//! How many guesses everyone needed, which anyone may see.

use super::{calendar::heading, comparing::COMPARE_DAY, playing::PLAY_ALONG};
use crate::features::{prelude::*, results::points::FEWEST_THAT_COUNT};

pub const RESULTS: ButtonSpec<Date> = button("results:{}", "button-results");

/// At most this many people are named, and at most this many wear the crown.
pub const MOST_NAMED: usize = 10;

pub fn register(catalog: &mut Catalog) {
    catalog.button(RESULTS, |day| reading(async move |ctx| results(ctx, day).await));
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

/// It offers to compare the boards of that day, if one is given.
pub fn invitation(words: Words, body: String, compared: Option<Date>) -> Screen {
    let compare = compared.map(|day| COMPARE_DAY.of((day, None)));
    Screen::titled(say!(words, "title-daily"), body)
        .placed(Placement::PUBLIC)
        .with_row(words.keys([PLAY_ALONG.into()].into_iter().chain(compare)))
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
