//! The log of what managers and organisers have done.

use super::event_view::IN_PLACE;
use crate::{
    community::log::{DAYS_KEPT, LogLine},
    engine::screens::markdown::absolute,
    features::prelude::*,
};

const LINES_ON_A_PAGE: usize = 10;

/// Pages count from 0.
pub const LOG: ButtonSpec<usize> = button("log:{}", "button-log");

pub fn register(catalog: &mut Catalog) {
    catalog.button(LOG, |page| reading(async move |ctx| read_log(ctx, page).await));
}

pub async fn read_log(ctx: ReadContext<'_>, page: usize) -> Handled {
    ctx.require_manager()?;
    let first = page.min(u32::MAX as usize) * LINES_ON_A_PAGE;
    let mut reader = ctx.read().await?;
    let mut lines = reader.log(ctx.realm(), first..first + LINES_ON_A_PAGE + 1, ctx.now).await?;
    let has_more = lines.len() > LINES_ON_A_PAGE;
    lines.truncate(LINES_ON_A_PAGE);
    Ok(Reply::to_caller(move |words| log_screen(words, &lines, page, has_more)))
}

fn log_screen(words: Words, shown: &[LogLine], page: usize, has_more: bool) -> Screen {
    let line = |LogLine { at, actor, player, entry }: &LogLine| {
        // Someone can be blocked before the bot has ever seen their name.
        let player = match (player, entry.player) {
            (None, Some(id)) => format!("<@{id}>"),
            _ => words.name(player.as_ref()),
        };
        let key = format!("log-{}", <&str>::from(entry.kind));
        let done = say!(
            words,
            &key,
            name = words.name(actor.as_ref()),
            player = player,
            event = escape(&entry.event)
        );
        let detail = if entry.detail.is_empty() { String::new() } else { code(&entry.detail) };
        lines([absolute(*at), join([done, detail], " ")]) + "\n"
    };
    let body = if shown.is_empty() {
        say!(words, "log-empty")
    } else {
        words.list(shown.iter().map(line), ROOM + 900)
    };
    Screen {
        footer: say!(words, "log-kept", days = DAYS_KEPT),
        ..Screen::titled(say!(words, "log-title"), body)
    }
    .with_row(words.page_keys(|page| LOG.of(page), page, has_more))
    .placed(if page == 0 { Placement::PRIVATE } else { IN_PLACE })
}
