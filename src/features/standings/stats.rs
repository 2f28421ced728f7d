//! `/stats`: one player's record in this server.

use super::{
    chart::AttemptsChart,
    record::{Histogram, Record},
    stats_view::{Calendar, Stats, stats_screen},
};
use crate::{
    engine::{Ticket, catalog::UserCommand},
    features::{
        daily::DailyKey,
        prelude::*,
        results::{COUNTED_RULES, Counted},
    },
    solver,
};

/// Skill is the mean over this many of the latest games.
const RECENT_GAMES: usize = 10;
/// The calendar shows this many weeks before the present one.
const EARLIER_WEEKS: i64 = 4;
/// Games still unjudged after this long are left for the next call.
const JUDGING_TIME: SignedDuration = SignedDuration::from_millis(1200);

pub const STATS: ButtonSpec<()> = button("go:stats", "button-stats");
const PLAYER: OptionSpec = option("player", "option-stats-player", Kind::Person);

pub fn register(catalog: &mut Catalog) {
    catalog.command("stats", &[PLAYER, COUNTED_RULES], |given| {
        Ok(show(given.member("player")?, given.choice("rules")?))
    });
    catalog.user_commands.push(UserCommand { name: "Stats", path: &["stats"], option: "player" });
    catalog.button(STATS, |()| show(None, None));
}

/// Shows the stats of this player, or else of the caller.
fn show(of: Option<Member>, only: Option<Preset>) -> Command {
    reading(async move |ctx| {
        let stats = stats(ctx, of.as_ref(), only).await?;
        Ok(Reply::to_room(move |words| stats_screen(words, &stats)))
    })
}

async fn stats(ctx: ReadContext<'_>, of: Option<&Member>, only: Option<Preset>) -> Handled<Stats> {
    let ticket = &ctx.ticket()?;
    let Member { id: player, name } = of.unwrap_or(&ctx.request.caller).clone();
    let (realm, day) = (ctx.realm(), ctx.settings.zone.day_of(ctx.now));
    // All direct messages are one realm, but each person's games there are private.
    if player != ctx.caller() {
        ctx.require_company()?;
    }
    let mut reader = ticket.read().await?;
    let played = reader.played(realm, player).await?;
    let puzzler = reader.puzzler(realm, player).await?.filter(|it| it.puzzles > 0);
    let is_unknown =
        played.is_empty() && puzzler.is_none() || reader.is_being_erased(player).await?;
    if is_unknown && player != ctx.caller() {
        return Err(Refusal::UnknownPlayer.into());
    }
    let daily = reader.daily_streak(DailyKey { realm, player, day }).await?;
    let days_back = 7 * EARLIER_WEEKS + i64::from(day.weekday().to_monday_zero_offset());
    let first = day.saturating_sub(jiff::Span::new().days(days_back));
    let calendar = Calendar {
        first,
        today: day,
        played: reader.dailies_since(DailyKey { realm, player, day: first }).await?,
    };
    let rating = reader.rating(realm, player).await?;
    let recent = reader.recent_skills(realm, player, RECENT_GAMES).await?;
    drop(reader);

    let skill = mean_skill(ctx, ticket, player, recent).await?;
    let (counted, shown_name) = (Counted { only, usual: ctx.settings.rules }, name.clone());
    let (language, can_show) = (
        ctx.settings.language.unwrap_or(ctx.request.language),
        ctx.request.reach.can_show_pictures,
    );
    let drawn = ticket.search(move || {
        let (record, mut perfect) = (Record::of(&played, counted), Histogram::default());
        let (preset, own) = (record.charted, record.histogram);
        (1..)
            .zip(solver::perfect_game_lengths(preset))
            .for_each(|(at, games)| perfect.add(at, games));
        let chart = AttemptsChart { name: &shown_name, preset, own, perfect, language };
        (record, perfect, (can_show && own.boards() > 0).then(|| chart.png()).flatten())
    });
    let (record, perfect, picture) = drawn.await?;
    let puzzle_rating = puzzler.map(|it| it.rating);
    Ok(Stats {
        name,
        rules: only,
        record,
        daily,
        calendar,
        rating,
        puzzle_rating,
        skill,
        perfect,
        picture,
    })
}

/// A result's skill is worked out only when someone wants it, since judging every game as it
/// ends would cost far more than playing it.
async fn mean_skill(
    ctx: ReadContext<'_>,
    ticket: &Ticket<'_>,
    player: PlayerId,
    recent: Vec<(GameId, Option<u8>)>,
) -> Handled<Option<usize>> {
    let (stop_at, mut skills) = (ctx.referee.now() + JUDGING_TIME, vec![]);
    for (game, known) in recent {
        skills.extend(match known {
            None if ctx.referee.now() < stop_at => judge(ctx, ticket, game, player).await?,
            known => known,
        });
    }
    Ok(skills.iter().copied().map(usize::from).sum::<usize>().checked_div(skills.len()))
}

/// Gives the mean skill of the player's own guesses, and stores it for next time.
async fn judge(
    ctx: ReadContext<'_>,
    ticket: &Ticket<'_>,
    game: GameId,
    player: PlayerId,
) -> Handled<Option<u8>> {
    let Some(stored) = ctx.read().await?.game(game).await? else { return Ok(None) };
    let (sight, seat) = (stored.game.seen_by(Viewer::Player(player)), stored.game.seat_of(player));
    let judged = ticket.search(move || {
        let boards = sight
            .boards
            .iter()
            .filter(|board| board.guesses.iter().any(|guess| Some(guess.by) == seat));
        let judged = boards.flat_map(|board| {
            board.guesses.iter().zip(solver::review(sight.setup.rules, &board.clues()))
        });
        let own: Vec<_> =
            judged.filter(|(guess, _)| Some(guess.by) == seat).map(|it| it.1).collect();
        solver::mean_skill(&own)
    });
    let Some(skill) = judged.await? else { return Ok(None) };
    ctx.app.write(async move |_, tx| tx.save_skill(game, player, skill).await).await?;
    Ok(Some(skill))
}
