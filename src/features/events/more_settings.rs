//! `More settings`: an event's roles, winners and daily cap. As in an edit, only the parts that were
//! changed are applied. Points are added up from games, so none is lost.

use std::str::FromStr;

use super::{
    browsing::{Done, report_after},
    contests::{Contest, DailyCap, Places, Terms},
    event::{Event, EventId},
    finding::live_event,
    tournaments::save_edit,
};
use crate::{
    community::{log::LogEntry, text::fold},
    engine::{
        HandlerError,
        catalog::{Argument, Word},
        screens::{Field, Input, Prompt},
    },
    features::prelude::*,
    rules::limits::OutOfRange,
};

const MOST_DIGITS: u16 = 6;

pub const MORE_SETTINGS: ButtonSpec<EventId> = button("event:{}:more", "button-more-settings");
/// Opens the form with what was chosen in it last.
const AGAIN: ButtonSpec<(EventId, Extras)> = button("more-again:{}", "button-edit");
/// The form's id holds what it was opened on.
const FORM: Id<(EventId, Extras)> = id("more:{}");

pub fn register(catalog: &mut Catalog) {
    catalog.button(MORE_SETTINGS, |id| reading(async move |ctx| open(ctx, id, None).await));
    catalog
        .button(AGAIN, |(id, chosen)| reading(async move |ctx| open(ctx, id, Some(chosen)).await));
    catalog.form(FORM, submit);
}

/// A tournament has neither `places` nor a `daily_cap`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Extras {
    role: Option<RoleId>,
    places: Option<Places>,
    daily_cap: Option<DailyCap>,
    requires: Option<RoleId>,
}

impl Extras {
    fn of(event: &Event) -> Self {
        let (places, daily_cap, requires) = match event {
            Event::Contest(it) => (Some(it.terms.places), it.terms.daily_cap, it.terms.requires),
            Event::Tournament(it) => (None, None, it.terms.requires),
        };
        Self { role: event.role(), places, daily_cap, requires }
    }

    /// Applies what differs between `shown` and `chosen`, and names the parts that this changes.
    fn edited(mut self, shown: Self, chosen: Self) -> (Self, Vec<&'static str>) {
        fn apply<T: PartialEq + Copy>(stored: &mut T, shown: T, chosen: T) -> bool {
            chosen != shown && std::mem::replace(stored, chosen) != chosen
        }
        let parts = [
            ("role", apply(&mut self.role, shown.role, chosen.role)),
            ("winners", apply(&mut self.places, shown.places, chosen.places)),
            ("daily-cap", apply(&mut self.daily_cap, shown.daily_cap, chosen.daily_cap)),
            ("requires", apply(&mut self.requires, shown.requires, chosen.requires)),
        ];
        (self, parts.into_iter().filter(|it| it.1).map(|it| it.0).collect())
    }
}

impl Word for Places {}
impl Word for DailyCap {}

impl Argument for Extras {
    fn write(&self) -> String {
        (self.role, self.places, (self.daily_cap, self.requires)).write()
    }

    fn read(text: &str) -> Option<Self> {
        let (role, places, (daily_cap, requires)) = Argument::read(text)?;
        Some(Self { role, places, daily_cap, requires })
    }
}

async fn open(ctx: ReadContext<'_>, id: EventId, chosen: Option<Extras>) -> Handled {
    ctx.require_organiser()?;
    let stored = Extras::of(&live_event(*ctx, &mut ctx.read().await?, id).await?);
    Ok(Reply::to_caller(move |words| prompt(words, id, stored, chosen.unwrap_or(stored))))
}

fn prompt(words: Words, event: EventId, stored: Extras, held: Extras) -> Prompt {
    let field = |name: &'static str, input| Field {
        name,
        label: say!(words, &format!("form-{name}")),
        hint: say!(words, &format!("edit-hint-{name}")),
        is_required: name == "winners",
        input,
    };
    let number = |typed: String| Input::Text { typed: Some(typed), max_chars: MOST_DIGITS };
    let mut fields = vec![field("role", Input::Role(held.role))];
    if let EventId::Contest(_) = event {
        fields.push(field("winners", number(held.places.write())));
        fields.push(field("daily-cap", number(held.daily_cap.write())));
    }
    fields.push(field("requires", Input::Role(held.requires)));
    Prompt {
        id: FORM.of((event, stored)),
        is_secret: false,
        title: say!(words, "button-more-settings"),
        intro: String::new(),
        fields,
    }
}

fn submit((event, shown): (EventId, Extras), given: Options<'_>) -> Parsed<Command> {
    let places = given.text("winners")?.map_or(Ok(shown.places), |it| number(it).map(Some));
    let daily_cap = given
        .text("daily-cap")?
        .map_or(Ok(shown.daily_cap), |it| (!it.trim().is_empty()).then(|| number(it)).transpose());
    let chosen = Extras {
        role: given.role_or_everyone("role")?.unwrap_or(shown.role),
        places: places.clone().unwrap_or(shown.places),
        daily_cap: daily_cap.clone().unwrap_or(shown.daily_cap),
        requires: given.role_or_everyone("requires")?.unwrap_or(shown.requires),
    };
    let misfit = places.err().or(daily_cap.err());
    Ok(writing(async move |ctx, tx| {
        ctx.require_organiser()?;
        if let Some(misfit @ OutOfRange { option, .. }) = misfit {
            let refused = HandlerError::from(Refusal::from(misfit));
            return Err(refused.in_part(option, AGAIN.of((event, chosen))));
        }
        save(ctx, tx, event, shown, chosen).await
    }))
}

/// What is no number is refused like one that is out of range, since that names what would do.
fn number<T: TryFrom<i64, Error = OutOfRange>>(typed: &str) -> Result<T, OutOfRange> {
    i64::from_str(&fold(typed)).unwrap_or(-1).try_into()
}

async fn save(
    ctx: Context<'_>,
    tx: &mut Tx,
    id: EventId,
    shown: Extras,
    chosen: Extras,
) -> Handled {
    let event = live_event(ctx, tx, id).await?;
    let (extras, changed) = Extras::of(&event).edited(shown, chosen);
    if changed.is_empty() {
        return report_after(ctx, tx, id, Done::Nothing).await;
    }
    if changed.contains(&"role") {
        let checked = ctx.choose_role(tx, extras.role).await;
        checked.map_err(|refused| refused.in_part("role", AGAIN.of((id, chosen))))?;
    }
    match &event {
        Event::Contest(Contest { id, terms, .. }) => {
            let Extras { role, places, daily_cap, requires } = extras;
            let places = places.unwrap_or(terms.places);
            tx.save_terms(*id, &Terms { role, places, daily_cap, requires, ..terms.clone() })
                .await?;
        }
        Event::Tournament(before) => {
            let mut after = before.clone();
            (after.terms.role, after.terms.requires) = (extras.role, extras.requires);
            save_edit(tx, before, after, ctx.now).await?;
        }
    }
    let detail = changed.join(", ");
    ctx.log(tx, LogEntry { detail, ..LogKind::Edited.to_event(event.title()) }).await?;
    report_after(ctx, tx, id, if event.repeats() { Done::EditedSeries } else { Done::Edited }).await
}
