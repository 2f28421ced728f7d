//! `/tournament create`.

use jiff::civil::DateTime;
use strum::VariantNames;

use super::{
    report::TournamentReport,
    saving::{keep_time, shift_for},
    showing::TOURNAMENT_POST,
    tournament::{Format, LOBBY_OPENS, MOST_SCHEDULED, Stage, Tournament, TournamentTerms},
};
use crate::{
    community::calendar::Repeat,
    engine::{
        catalog::{Suggesting, Typing},
        messages::News,
    },
    features::{
        events::contests::{NAME, PRIZE, REQUIRES, ROLE},
        prelude::*,
    },
    rules::limits::{Minutes, Rounds},
    store::Trouble,
    when,
    when::BadTime,
};

const CREATE: &[OptionSpec] = &[
    option("name", "option-tournament-name", NAME).required(),
    option("when", "option-when", Kind::Suggested(suggest_times)).required(),
    option("every", "option-repeat", Kind::Choice(Repeat::VARIANTS)).labelled_as("repeat"),
    option("format", "option-format", Kind::Choice(Format::VARIANTS)),
    option("rounds", "option-tournament-rounds", Kind::Number(Rounds::RANGE)),
    option("rules", "option-rules", Kind::Choice(Preset::VARIANTS)),
    option("minutes", "option-round-minutes", Kind::Number(Minutes::RANGE)),
    PRIZE,
    option("ping", "option-tournament-ping", Kind::Role),
    ROLE,
    REQUIRES,
];

pub fn register(catalog: &mut Catalog) {
    catalog.command("tournament create", CREATE, create).limit_to(Access::Servers);
}

fn create(given: Options<'_>) -> Parsed<Command> {
    let format = given.choice("format")?.unwrap_or_default();
    let name = given.required("name", Options::label)?;
    let usual = TournamentTerms::usual(name, format, given.number("rounds")?, Preset::default());
    let terms = TournamentTerms {
        prize: given.label("prize")?,
        minutes: given.number("minutes")?.unwrap_or(usual.minutes),
        every: given.choice("every")?,
        ping: given.role("ping")?,
        role: given.role("role")?,
        requires: given.role_or_everyone("requires")?.flatten(),
        ..usual
    };
    let (rules, silent) = (given.choice("rules")?, given.silent_role("ping"));
    let when = given.required("when", Options::text)?.to_owned();
    // A bad time is refused only in the handler, which knows the server's time zone.
    Ok(writing(async move |ctx, tx| {
        let terms = TournamentTerms { rules: rules.unwrap_or(ctx.settings.rules), ..terms };
        let report = create_tournament(ctx, tx, terms, &when).await?;
        Ok(report.reply().warning_of_silent(silent))
    }))
}

/// Creates a tournament, and answers with its lobby.
pub async fn create_tournament(
    ctx: Context<'_>,
    tx: &mut Tx,
    mut terms: TournamentTerms,
    typed: &str,
) -> Handled<TournamentReport> {
    ctx.require_organiser()?;
    ctx.require_allowed_channel()?;
    let request = ctx.request;
    request.reach.posting.map_err(Refusal::CannotPost)?;
    let when::Reading { at, local, every } =
        when::read(typed, ctx.typist()).map_err(Refusal::BadTime)?;
    if every.zip(terms.every).is_some_and(|(typed, chosen)| typed != chosen) {
        return Err(Refusal::BadTime(BadTime::OtherRepeat).into());
    }
    terms.every = terms.every.or(every);
    require_room_for_tournament(ctx, tx).await?;
    let live = tx.live_events(ctx.realm()).await?;
    if live.iter().any(|it| terms.name.is(it.name().as_str())) {
        return Err(refusal!("refused-tournament-name-taken").into());
    }
    ctx.choose_role(tx, terms.role).await?;
    let tournament = schedule_tournament(ctx, tx, terms, (local, at)).await?;
    let plan = ctx.plan(shift_for(News::Milestone), Intent::Start);
    plan.enqueue(tx, TOURNAMENT_POST.of(tournament.id), ctx.now).await?;
    Ok(TournamentReport::of(tx, tournament).await?)
}

pub async fn require_room_for_tournament(ctx: Context<'_>, db: &mut Reader) -> Handled<()> {
    if db.live_tournaments(ctx.realm()).await?.len() >= MOST_SCHEDULED {
        return Err(refusal!("refused-too-many-tournaments", limit = MOST_SCHEDULED).into());
    }
    Ok(())
}

/// Stores a tournament in the caller's channel, and leaves its lobby to be shown.
pub async fn schedule_tournament(
    ctx: Context<'_>,
    tx: &mut Tx,
    terms: TournamentTerms,
    (local, due_at): (DateTime, Timestamp),
) -> Result<Tournament> {
    let request = ctx.request;
    tx.clear_trouble(request.place.realm, Trouble::Post(request.place.channel)).await?;
    ctx.note_thread(tx).await?;
    let mut namesakes = tx.events_with_standings(request.place.realm).await?;
    namesakes.retain(|it| terms.name.is(it.name().as_str()));
    let last = namesakes.iter().map(|it| it.season().unwrap_or(1)).max();
    let is_near = due_at <= ctx.now + LOBBY_OPENS;
    let mut tournament = Tournament {
        id: TournamentId(0),
        place: request.place,
        language: request.language,
        can_show_pictures: request.reach.can_show_pictures,
        organiser: Some(request.caller.id),
        season: last.map(|last| last + 1).or(terms.every.and(Some(1))),
        terms,
        local,
        due_at,
        stage: if is_near { Stage::Lobby } else { Stage::Early },
        played: 0,
        game: None,
        is_announced: true,
        pings: is_near,
        message: None,
        told_at: None,
    };
    tournament.id = tx.create_tournament(&tournament).await?;
    keep_time(tx, &tournament).await?;
    ctx.log(tx, LogKind::Created.to_event(tournament.title())).await?;
    Ok(tournament)
}

fn suggest_times(app: Arc<App>, typing: Typing) -> Suggesting {
    Box::pin(async move {
        let zone = app.read().await?.settings(typing.realm).await?.zone;
        let typist =
            when::Typist { now: app.now(), zone: &zone, language: typing.language, day: None };
        Ok(when::suggestions(&typing.so_far, typist))
    })
}
