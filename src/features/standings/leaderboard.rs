//! `/leaderboard` and its pages.

use std::collections::BTreeMap;

use strum::VariantNames;

use super::{
    leaderboard_view::{Leaderboard, PAGE, leaderboard_screen},
    pages::{Category, LeaderboardQuery, Page, PageNo},
};
use crate::{
    community::calendar::Period,
    features::{
        prelude::*,
        results::{COUNTED_RULES, Counted, Sort, rank},
    },
    store::aside,
};

pub const LEADERBOARD: ButtonSpec<()> = button("go:leaderboard", "button-leaderboard");

const OPTIONS: &[OptionSpec] = &[
    option("page", "option-page", Kind::Number(PageNo::RANGE)),
    option("period", "option-period", Kind::Choice(Period::VARIANTS)),
    option("mode", "option-category", Kind::Choice(Category::VARIANTS)),
    option("sort", "option-sort", Kind::Choice(Sort::VARIANTS)),
    COUNTED_RULES,
];

pub fn register(catalog: &mut Catalog) {
    catalog.command("leaderboard", OPTIONS, read).limit_to(Access::Company);
    catalog.button(LEADERBOARD, |()| show(LeaderboardQuery::default(), Placement::PUBLIC));
    catalog.button(PAGE, |query| show(query, Placement::InPlace(Visibility::Public)));
}

fn read(given: Options<'_>) -> Parsed<Command> {
    let usual = LeaderboardQuery::default();
    let query = LeaderboardQuery {
        category: given.choice("mode")?.unwrap_or(usual.category),
        rules: given.choice("rules")?,
        period: given.choice("period")?.unwrap_or(usual.period),
        sort: given.choice("sort")?.unwrap_or(usual.sort),
        page: given.number("page")?.unwrap_or(usual.page),
    };
    Ok(show(query, Placement::PUBLIC))
}

fn show(query: LeaderboardQuery, placement: Placement) -> Command {
    reading(async move |ctx| {
        let board = leaderboard(ctx, query).await?;
        ctx.look_for_leavers(board.page.players());
        Ok(Reply::to_room(move |words| leaderboard_screen(words, &board).placed(placement)))
    })
}

async fn leaderboard(ctx: ReadContext<'_>, query: LeaderboardQuery) -> Handled<Leaderboard> {
    ctx.require_company()?;
    let ticket = ctx.ticket()?;
    let mut reader = ticket.read().await?;
    let asked_for = one_leaderboard(ctx, &mut reader, query).await?;
    if !asked_for.page.lines.is_empty() || query != LeaderboardQuery::default() {
        return Ok(asked_for);
    }
    for category in [Category::Daily, Category::Points, Category::Duel] {
        let other =
            one_leaderboard(ctx, &mut reader, LeaderboardQuery { category, ..query }).await?;
        if !other.page.lines.is_empty() {
            return Ok(Leaderboard { stands_in: true, ..other });
        }
    }
    Ok(asked_for)
}

async fn one_leaderboard(
    ctx: ReadContext<'_>,
    reader: &mut Reader,
    query: LeaderboardQuery,
) -> Handled<Leaderboard> {
    let (realm, zone) = (ctx.realm(), &ctx.settings.zone);
    let since = query.period.start(zone, ctx.now);
    let counted = Counted { only: query.rules, usual: ctx.settings.rules };

    let mut merits = match query.category {
        Category::All => reader.wins(realm, None, counted, since).await?,
        Category::Together => reader.wins(realm, Some(ModeKind::Together), counted, since).await?,
        Category::Race => reader.wins(realm, Some(ModeKind::Race), counted, since).await?,
        Category::Points => {
            reader.points(realm, query.rules, query.period, zone.day_of(ctx.now)).await?
        }
        Category::Duel => reader.ratings(realm).await?,
        Category::Daily => reader.streaks(realm, zone.day_of(ctx.now)).await?,
    };
    merits.retain(|(_, merit)| merit.is_listed(query.sort));
    let ranked = aside(move || rank(merits, |own, other| own.order(other, query.sort))).await?;
    let page = Page::cut(&ranked, query.page, ctx.caller());
    let mut names = BTreeMap::from_iter(reader.names(realm, page.players()).await?);
    Name::tell_apart(names.values_mut());
    Ok(Leaderboard { query, stands_in: false, page, names })
}
