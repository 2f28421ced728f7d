//! What the bot will do and when, with lists for the times.

use jiff::civil::Weekday;

use super::{
    applying::CONFIRM_SETUP,
    draft::Piece,
    form::{EDIT_DRAFT, SET_UP},
    plan::{Plan, Times},
    roles::Honour,
    standing::Standing,
};
use crate::{
    features::{
        daily::Hour,
        events::{EVENTS, contests::prize_line},
        prelude::*,
    },
    when,
};

/// Shows the preview of the draft of this time again, with other times.
const PICK_TIMES: ButtonSpec<(Timestamp, Times)> = button("setup:times:{}", "");

pub fn register(catalog: &mut Catalog) {
    catalog.button(PICK_TIMES, |(at, times)| {
        reading(async move |ctx| {
            let plan = stored_plan(*ctx, &mut ctx.read().await?, at, times).await?;
            Ok(preview(plan, Placement::InPlace(Visibility::Private)))
        })
    });
}

/// The plan is made anew, since the server may have changed since its preview.
pub async fn stored_plan(
    ctx: Context<'_>,
    db: &mut Reader,
    at: Timestamp,
    times: Times,
) -> Handled<Plan> {
    ctx.require_manager()?;
    let draft =
        db.setup_draft(ctx.realm(), ctx.caller()).await?.filter(|it| it.at == at && it.is_checked);
    let draft = draft.ok_or_else(|| refusal!("refused-setup-over").offering([SET_UP.into()]))?;
    let standing = Standing::of(db, ctx.realm()).await?;
    Plan::of(ctx, db, draft, times, standing).await
}

pub fn preview(plan: Plan, placement: Placement) -> Reply {
    Reply::to_caller(move |words| {
        let screen = listing(words, &plan, "setup-preview").placed(placement);
        let confirm = CONFIRM_SETUP.of((plan.draft.at, plan.times));
        with_lists(screen, words, &plan).with_row(words.keys([confirm, EDIT_DRAFT.into()]))
    })
}

pub fn done(plan: Plan) -> Reply {
    Reply::to_caller(move |words| {
        listing(words, &plan, "setup-done")
            .placed(Placement::InPlace(Visibility::Private))
            .with_row(words.keys([EVENTS.of(0), SET_UP.into()]))
    })
}

fn with_lists(mut screen: Screen, words: Words, plan: &Plan) -> Screen {
    let Plan { times, ref draft, .. } = *plan;
    let pick = |times| PICK_TIMES.of((draft.at, times));
    let key = |times, piece: Piece, value: String| {
        Key::new(pick(times), format!("{} · {value}", piece.label(words)))
    };
    let hours = || Hour::RANGE.filter_map(|hour| Hour::try_from(i64::from(hour)).ok());
    if plan.has(Piece::Morning) {
        let keys =
            hours().map(|it| key(Times { morning: it, ..times }, Piece::Morning, it.clock()));
        screen = screen.with_menu(keys, pick(times));
    }
    if plan.has(Piece::Tournament) {
        let days = Weekday::Monday.cycle_forward().take(7).map(|it| {
            key(
                Times { weekday: it, ..times },
                Piece::Tournament,
                when::weekday_name(it, words.language()),
            )
        });
        let keys =
            hours().map(|it| key(Times { tournament: it, ..times }, Piece::Tournament, it.clock()));
        screen = screen.with_menu(days, pick(times)).with_menu(keys, pick(times));
    }
    screen
}

fn listing(words: Words, plan: &Plan, heading: &str) -> Screen {
    let zone = escape(&plan.zone.name());
    let heading = say!(words, heading, channel = channels(&[plan.draft.channel]), zone = zone);
    let pieces = [Piece::Morning, Piece::Tournament, Piece::Season, Piece::Roles];
    let body = paragraphs([heading].into_iter().chain(pieces.map(|it| line(words, plan, it))));
    Screen::titled(say!(words, "setup-title"), body)
}

fn line(words: Words, plan: &Plan, piece: Piece) -> String {
    let about = |key| say!(words, key, piece = piece.label(words));
    match (plan.standing.is_on(piece), plan.has(piece), piece) {
        (None, ..) => about("setup-by-command"),
        (Some(false), false, _) => String::new(),
        (Some(true), false, Piece::Season) => {
            say!(words, "setup-last-season", when = relative(plan.season_end))
        }
        (Some(true), false, _) => about("setup-off"),
        (_, true, Piece::Morning) => {
            say!(words, "setup-morning", time = plan.times.morning.clock())
        }
        (_, true, Piece::Tournament) => say!(
            words,
            "setup-tournament",
            name = escape(plan.tournament_name.as_str()),
            day = when::weekday_name(plan.start.weekday(), words.language()),
            time = plan.start.strftime("%H:%M").to_string(),
            when = relative(plan.zone.instant(plan.start))
        ),
        (_, true, Piece::Season) => lines([
            say!(
                words,
                "setup-season",
                name = escape(plan.season_name.as_str()),
                when = relative(plan.season_end)
            ),
            prize_line(words, plan.prize.as_ref(), 1),
        ]),
        (_, true, Piece::Roles) => roles(words, plan),
    }
}

fn roles(words: Words, plan: &Plan) -> String {
    if let Some(link) = &plan.draft.mending_link {
        return say!(words, "setup-no-roles", link = link.as_str());
    }
    let line = |honour: Honour| {
        let key = match honour {
            Honour::Crown => "setup-crown",
            _ if plan.has(Piece::Season) => "setup-champion-of-season",
            _ => "setup-champion-of-tournament",
        };
        say!(words, key, role = honour.name(plan.language))
    };
    lines(plan.honours().into_iter().map(line))
}
