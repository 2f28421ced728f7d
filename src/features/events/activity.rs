//! How much a server has played, week by week.

use jiff::ToSpan;

use crate::{community::calendar::Period, engine::screens::File, features::prelude::*};

const WEEKS_OF_ACTIVITY: i64 = 12;

pub const ACTIVITY: ButtonSpec<()> = button("activity", "button-activity");

pub fn register(catalog: &mut Catalog) {
    catalog.button(ACTIVITY, |()| reading(async |ctx| activity(ctx).await));
}

/// How much a server played in one week.
#[derive(Clone, Copy, Debug)]
pub struct Week {
    pub monday: Date,
    pub players: usize,
    pub games: usize,
}

async fn activity(ctx: ReadContext<'_>) -> Handled {
    ctx.require_manager()?;
    let (ticket, zone) = (ctx.ticket()?, &ctx.settings.zone);
    let (mut reader, mut weeks) = (ticket.read().await?, vec![]);
    let today = zone.day_of(ctx.now);
    for weeks_ago in (0..WEEKS_OF_ACTIVITY).rev() {
        let monday =
            Period::Week.first_day(today).unwrap_or(today).saturating_sub(weeks_ago.weeks());
        let time = zone.start_of(monday)..zone.start_of(monday.saturating_add(1.week()));
        let (players, games) = reader.players_and_games(ctx.realm(), time).await?;
        weeks.push(Week { monday, players, games });
    }
    drop(reader);
    let (drawn, language) = (weeks.clone(), ctx.request.own_language);
    let picture = match ctx.request.reach.can_show_pictures {
        true => ticket.search(move || super::activity_chart::activity(&drawn, language)).await?,
        false => None,
    };
    Ok(Reply::to_caller(move |words| activity_screen(words, &weeks, picture.as_deref())))
}

fn activity_screen(words: Words, weeks: &[Week], picture: Option<&[u8]>) -> Screen {
    let line = |it: &Week| {
        say!(
            words,
            "activity-week",
            day = it.monday.to_string(),
            players = it.players,
            games = it.games
        )
    };
    let file = picture.map(|bytes| File {
        name: "activity.png".into(),
        bytes: bytes.into(),
        alt_text: Some(say!(words, "activity-alt")),
    });
    let body = paragraphs([say!(words, "activity-heading"), lines(weeks.iter().rev().map(line))]);
    Screen { file, ..Screen::titled(say!(words, "activity-title"), body) }
}
