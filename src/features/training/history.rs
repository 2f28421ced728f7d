//! `History`: a player's finished boards, each of which leads to its review.

use super::nothing_yet;
use crate::{
    engine::screens::{Row, markdown::date},
    features::{play::REVIEW, prelude::*},
};

const ON_A_PAGE: usize = 10;

/// A page that is given replaces the one that the button is on. Pages count from 0.
pub const HISTORY: ButtonSpec<Option<usize>> = button("history:{}", "button-history");

pub fn register(catalog: &mut Catalog) {
    catalog.button(HISTORY, |page| reading(async move |ctx| history(ctx, page).await));
}

struct Line {
    game: GameId,
    mode: ModeKind,
    rules: Preset,
    at: Timestamp,
    /// These are on the player's own boards, or on those that they shared.
    guesses: usize,
    is_solved: bool,
}

impl Line {
    /// Gives nothing while the player may not review the game.
    fn of(StoredGame { id, game, .. }: &StoredGame, player: PlayerId) -> Option<Self> {
        let side =
            game.side_of(game.seat_of(player).filter(|_| game.is_open_to_review_by(player))?);
        let boards = Vec::from_iter(
            game.boards().iter().filter(|it| it.owner.is_none_or(|owner| owner == side)),
        );
        Some(Self {
            game: *id,
            mode: game.setup().mode.kind(),
            rules: game.setup().rules.preset,
            at: game.status().started_at,
            guesses: boards.iter().map(|it| it.guesses.len()).sum(),
            is_solved: boards.iter().all(|it| it.is_solved()),
        })
    }

    fn say(&self, words: Words) -> String {
        let mark = if self.is_solved { "✅" } else { "❌" };
        let guesses = say!(words, "guesses", count = self.guesses);
        format!("{} · {} · {mark} {guesses}", words.title(self.mode), self.rules)
    }
}

async fn history(ctx: ReadContext<'_>, asked: Option<usize>) -> Handled {
    let (ticket, page) = (ctx.ticket()?, asked.unwrap_or_default().min(u32::MAX as usize));
    let (mut reader, first) = (ticket.read().await?, page * ON_A_PAGE);
    let ids = reader.history(ctx.caller(), first..first + ON_A_PAGE + 1).await?;
    let (has_more, mut shown) = (ids.len() > ON_A_PAGE, vec![]);
    for id in ids.into_iter().take(ON_A_PAGE) {
        shown.extend(reader.game(id).await?.and_then(|it| Line::of(&it, ctx.caller())));
    }
    let placement =
        if asked.is_some() { Placement::InPlace(Visibility::Private) } else { Placement::PRIVATE };
    Ok(Reply::to_caller(move |words| {
        let pages = words.page_keys(|page| HISTORY.of(Some(page)), page, has_more);
        screen(words, &shown).with_row(pages).placed(placement)
    }))
}

fn screen(words: Words, shown: &[Line]) -> Screen {
    if shown.is_empty() {
        return nothing_yet(words, "history-title", "training-no-games");
    }
    let numbered = || (1..).zip(shown);
    let list = lines(
        numbered()
            .map(|(number, it)| format!("**{number}** · {} · {}", it.say(words), date(it.at))),
    );
    let choices = numbered()
        .map(|(number, it)| Key::new(REVIEW.of(it.game), format!("{number} · {}", it.say(words))));
    let menu = Row::Menu {
        choices: choices.collect(),
        chosen: None,
        placeholder: say!(words, "history-pick"),
    };
    Screen { rows: vec![menu], ..Screen::titled(say!(words, "history-title"), list) }
}
