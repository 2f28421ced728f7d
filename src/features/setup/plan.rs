//! All that a draft would set up. Making a plan checks everything, and changes nothing.

use jiff::{
    ToSpan,
    civil::{DateTime, Weekday},
};

use super::{
    draft::{Draft, Piece},
    form::refused,
    roles::Honour,
    standing::{Made, Standing},
};
use crate::{
    community::{settings::Settings, text::ContestName, zone_search},
    engine::catalog::Argument,
    features::{
        daily::{Hour, USUAL_HOUR},
        events::{
            Event,
            contests::{Prize, Season, first_fair_day, require_room_for_contest},
            tournaments::require_room_for_tournament,
        },
        prelude::*,
    },
};

/// The refusal of a time zone suggests this many.
const ZONES_SUGGESTED: usize = 5;

/// What is chosen in the preview's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub morning: Hour,
    pub weekday: Weekday,
    pub tournament: Hour,
}

impl Times {
    pub fn of(standing: &Standing) -> Self {
        let start = standing.tournament.own().map(|it| it.local);
        Self {
            morning: standing.morning.own().map_or(USUAL_HOUR, |it| it.hour),
            weekday: start.map_or(Weekday::Friday, DateTime::weekday),
            tournament: start
                .and_then(|it| i64::from(it.hour()).try_into().ok())
                .unwrap_or(Hour::of::<20>()),
        }
    }

    fn of_tournament(self) -> (Weekday, Hour) {
        (self.weekday, self.tournament)
    }
}

impl Argument for Times {
    fn write(&self) -> String {
        (self.morning, self.weekday.to_monday_one_offset() as usize, self.tournament).write()
    }

    fn read(text: &str) -> Option<Self> {
        let (morning, weekday, tournament): (_, usize, _) = Argument::read(text)?;
        let weekday = Weekday::from_monday_one_offset(weekday.try_into().ok()?).ok()?;
        Some(Self { morning, weekday, tournament })
    }
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub draft: Draft,
    pub times: Times,
    pub standing: Standing,
    pub zone: Zone,
    pub prize: Option<Prize>,
    pub tournament_name: ContestName,
    /// The next tournament starts at this time, by the server's clock.
    pub start: DateTime,
    pub season_name: ContestName,
    /// A new season goes on from the numbers of earlier ones.
    pub season_number: u32,
    pub season_end: Timestamp,
    /// What the bot names is named in the language of the whole server.
    pub language: Language,
}

impl Plan {
    pub async fn of(
        ctx: Context<'_>,
        db: &mut Reader,
        draft: Draft,
        times: Times,
        standing: Standing,
    ) -> Handled<Self> {
        let zone = read_zone(&draft.zone).map_err(|it| refused("zone", it))?;
        let prize = read_prize(&draft, &standing).map_err(|it| refused("prize", it))?;
        check_pieces(ctx, db, &draft, times, &standing)
            .await
            .map_err(|it| refused("turn-on", it))?;
        let language = ctx.settings.language.unwrap_or(ctx.request.language);
        let (events, words) = (db.events(ctx.realm()).await?, Words::plain(language));
        let season_name = match standing.season.own() {
            Some(season) => season.terms.name.clone(),
            None => free_name(&say!(words, "setup-season-name"), &events, Piece::Season),
        };
        let tournament_name = match standing.tournament.own() {
            Some(tournament) => tournament.terms.name.clone(),
            None => free_name(&say!(words, "setup-tournament-name"), &events, Piece::Tournament),
        };
        let earlier = events.iter().filter(|it| season_name.is(it.name().as_str()));
        let settings = &Settings { zone: zone.clone(), ..ctx.settings.clone() };
        let first_day = first_fair_day(Context { settings, ..ctx }, db).await?;
        Ok(Self {
            start: start_of_tournament(&standing, times, &zone, ctx.now),
            season_number: earlier.filter_map(Event::season).max().map_or(1, |last| last + 1),
            season_end: match standing.season.own() {
                Some(season) => zone.start_of(ctx.settings.zone.day_of(season.ends_at)),
                None => Season::Month.around(zone.start_of(first_day), &zone).end,
            },
            draft,
            times,
            standing,
            zone,
            prize,
            tournament_name,
            season_name,
            language,
        })
    }

    /// Says whether this is on once the plan is carried out, and is the form's to change.
    pub fn has(&self, piece: Piece) -> bool {
        self.draft.pieces.has(piece) && self.standing.is_on(piece).is_some()
    }

    /// Lists the roles that have something to be won by.
    pub fn honours(&self) -> Vec<Honour> {
        let wanted = [
            (Honour::Crown, self.has(Piece::Morning)),
            (Honour::Champion, self.has(Piece::Season) || self.has(Piece::Tournament)),
        ];
        wanted.into_iter().filter(|it| it.1 && self.has(Piece::Roles)).map(|it| it.0).collect()
    }
}

fn read_zone(typed: &str) -> Result<Zone, Refusal> {
    typed.parse().map_err(|_| {
        let near = zone_search::suggestions(typed).into_iter().take(ZONES_SUGGESTED);
        let names = join(near.map(|it| code(it.name())), ", ");
        let names = if names.is_empty() { "`Madrid`, `UTC+8`".into() } else { names };
        refusal!("refused-setup-zone", names = names.as_str())
    })
}

fn read_prize(draft: &Draft, standing: &Standing) -> Result<Option<Prize>, Refusal> {
    let too_long = Refusal::TextLength { option: "prize", most: Prize::MAX_CHARS };
    match standing.season {
        _ if draft.prize.is_empty() => Ok(None),
        Made::ByCommand => Err(refusal!("refused-prize-by-command")),
        Made::Not if !draft.pieces.has(Piece::Season) => {
            Err(refusal!("refused-prize-without-season"))
        }
        _ => Prize::new(&draft.prize).map(Some).ok_or(too_long),
    }
}

async fn check_pieces(
    ctx: Context<'_>,
    db: &mut Reader,
    draft: &Draft,
    times: Times,
    standing: &Standing,
) -> Handled<()> {
    if draft.pieces.has(Piece::Tournament) && matches!(standing.tournament, Made::Not) {
        require_room_for_tournament(ctx, db).await?;
    }
    let is_moved = standing.channel() != Some(draft.channel)
        || times.of_tournament() != Times::of(standing).of_tournament();
    if is_moved && standing.tournament.own().is_some_and(|it| !it.stage.takes_entrants()) {
        return Err(refusal!("refused-tournament-begun").into());
    }
    if draft.pieces.has(Piece::Season) && matches!(standing.season, Made::Not) {
        require_room_for_contest(ctx, db).await?;
    }
    if draft.pieces.has(Piece::Roles) && !draft.is_checked && ctx.request.hierarchy.is_none() {
        return Err(Refusal::RolesUnknown.into());
    }
    Ok(())
}

/// A name that the form has used before goes on with the next number. Any other must be new.
fn free_name(usual: &str, events: &[Event], piece: Piece) -> ContestName {
    let is_own = |event: &Event| match event {
        Event::Contest(it) => it.terms.is_from_setup && piece == Piece::Season,
        Event::Tournament(it) => it.terms.is_from_setup && piece == Piece::Tournament,
    };
    let is_free =
        |name: &ContestName| events.iter().all(|it| is_own(it) || !name.is(it.name().as_str()));
    let names =
        [usual.to_owned()].into_iter().chain((2..).map(|number| format!("{usual} {number}")));
    names.filter_map(|it| ContestName::new(&it)).find(is_free).expect("the numbers do not run out")
}

/// A tournament whose time was left alone keeps it, even if it was edited or skipped.
fn start_of_tournament(standing: &Standing, times: Times, zone: &Zone, now: Timestamp) -> DateTime {
    if let Some(tournament) = standing.tournament.own()
        && times.of_tournament() == Times::of(standing).of_tournament()
    {
        return tournament.local;
    }
    let today = zone.day_of(now);
    let start =
        times.tournament.on(today.saturating_add(times.weekday.since(today.weekday()).days()));
    if zone.instant(start) > now { start } else { start.saturating_add(1.week()) }
}
