//! Editing an event. Only the parts that the editor changed are applied, so two managers who edit at
//! once undo nothing of each other's. If both changed the same part, the second is told.

use jiff::civil::DateTime;

use super::{
    browsing::{Done, report_after},
    contests::{END_CONTEST, Prize},
    edit::{EventDraft, Part, Shown},
    edit_form::{EditForm, part_value, prompt},
    event::{Details, Event, EventId},
    finding::live_event,
    tournaments::{Tournament, save_edit},
};
use crate::{
    community::{log::LogEntry, text::ContestName},
    engine::{
        HandlerError, PickedChannel,
        catalog::{Mention, Value},
    },
    features::prelude::*,
    store::Trouble,
    when,
    when::BadTime,
};

pub const EDIT: ButtonSpec<EventId> = button("event:{}:edit", "button-edit");
/// Opens the form with what was typed into it last.
const EDIT_AGAIN: ButtonSpec<EventId> = button("event:{}:edit-again", "button-edit");
pub const EDIT_FORM: Id<(EventId, Shown)> = id("edit:{}");

pub fn register(catalog: &mut Catalog) {
    catalog.button(EDIT, |id| {
        reading(async move |ctx| edit_form(ctx, id, EventDraft::default()).await)
    });
    catalog.button(EDIT_AGAIN, |id| {
        reading(async move |ctx| {
            let draft = ctx.read().await?.draft(ctx.realm(), ctx.caller(), id).await?;
            edit_form(ctx, id, draft).await
        })
    });
    catalog.form(EDIT_FORM, |(event, shown), given| read_edit(event, shown, given));
}

fn texts(ctx: Context<'_>, event: &Event) -> [String; 5] {
    let Details { name, prize, when, channel, contact } = event.details(&ctx.settings.zone);
    [
        name.as_str().into(),
        prize.map(|it| it.as_str().into()).unwrap_or_default(),
        when::print(
            when - jiff::SignedDuration::from_millis(when.as_millisecond() % 60_000),
            &ctx.settings.zone,
        ),
        channel.to_string(),
        contact.map(|it| it.to_string()).unwrap_or_default(),
    ]
}

pub async fn edit_event(
    ctx: Context<'_>,
    tx: &mut Tx,
    id: EventId,
    shown: Shown,
    filled: &Filled,
) -> Handled {
    ctx.require_organiser()?;
    let (event, editor) = (live_event(ctx, tx, id).await?, (ctx.realm(), ctx.caller()));
    let stored = texts(ctx, &event);
    let draft = EventDraft(Part::ALL.map(|part| {
        filled.text(part).filter(|text| !shown.was(part, text) && *text != stored[part as usize])
    }));
    let changed = Vec::from_iter(Part::ALL.into_iter().filter(|&part| draft.get(part).is_some()));
    let mut edited = Edited { details: event.details(&ctx.settings.zone), local: None };
    for &part in &changed {
        let applied = match shown.was(part, &stored[part as usize]) {
            true => apply_part(ctx, tx, &event, part, filled, &mut edited).await,
            false => {
                let value = part_value(&event.details(&ctx.settings.zone), part);
                Err(refusal!("refused-edited-meanwhile", value = value.as_str()).into())
            }
        };
        if let Err(refused @ HandlerError::Refused(_)) = applied {
            tx.save_draft(editor, id, &draft, ctx.now).await?;
            return Err(refused.in_part(part.into(), EDIT_AGAIN.of(id)));
        }
        applied?;
    }
    tx.drop_draft(editor.0, editor.1).await?;
    if changed.is_empty() {
        return report_after(ctx, tx, id, Done::Nothing).await;
    }
    if let Some(PickedContact::Person(contact)) = &filled.contact
        && changed.contains(&Part::Contact)
    {
        tx.introduce(editor.0, contact).await?;
    }
    save_event(ctx, tx, &event, edited).await?;
    let detail = Vec::from_iter(changed.iter().map(<&str>::from)).join(", ");
    ctx.log(tx, LogEntry { detail, ..LogKind::Edited.to_event(event.title()) }).await?;
    report_after(ctx, tx, id, if event.repeats() { Done::EditedSeries } else { Done::Edited }).await
}

/// Checks one part, and writes nothing.
async fn apply_part(
    ctx: Context<'_>,
    tx: &mut Tx,
    event: &Event,
    part: Part,
    filled: &Filled,
    edited: &mut Edited,
) -> Handled<()> {
    let (text, details) = (filled.text(part).unwrap_or_default(), &mut edited.details);
    let has_begun = matches!(event, Event::Tournament(it) if !it.stage.takes_entrants());
    match (part, event) {
        (Part::Name, _) => {
            details.name = ContestName::new(&text)
                .ok_or(Refusal::TextLength { option: "name", most: ContestName::MAX_CHARS })?;
            // A new spelling of its own name clashes with nothing.
            if !event.name().is(details.name.as_str()) {
                require_new_name(ctx, tx, &details.name).await?;
            }
        }
        (Part::Prize, _) if text.is_empty() => details.prize = None,
        (Part::Prize, _) => {
            details.prize = Some(
                Prize::new(&text)
                    .ok_or(Refusal::TextLength { option: "prize", most: Prize::MAX_CHARS })?,
            );
        }
        (Part::When | Part::Channel, _) if has_begun => {
            return Err(refusal!("refused-tournament-begun").into());
        }
        (Part::When, Event::Contest(_)) if event.repeats() => {
            return Err(refusal!("refused-seasons-end").into());
        }
        (Part::When, _) => {
            let day = Some(ctx.settings.zone.day_of(details.when));
            let reading = when::read(&text, when::Typist { day, ..ctx.typist() })
                .map_err(Refusal::BadTime)?;
            let every = if let Event::Tournament(it) = event { it.terms.every } else { None };
            if reading.every.is_some_and(|typed| Some(typed) != every) {
                return Err(Refusal::BadTime(BadTime::OtherRepeat).into());
            }
            (details.when, edited.local) = (reading.at, Some(reading.local));
        }
        (Part::Channel, _) => {
            let Some(channel) = filled.channel else { return Ok(()) };
            channel.is_open_to_picker.then_some(()).ok_or(refusal!("refused-not-your-channel"))?;
            channel.posting.map_err(Refusal::CannotPost)?;
            ctx.settings
                .allows(channel.id, channel.parent)
                .then_some(())
                .ok_or(Refusal::ChannelNotAllowed)?;
            details.channel = channel.id;
        }
        (Part::Contact, _) => match &filled.contact {
            Some(PickedContact::Person(contact)) if !tx.is_being_erased(contact.id).await? => {
                details.contact = Some(contact.id)
            }
            Some(PickedContact::Nobody) => details.contact = None,
            _ => return Err(refusal!("refused-contact-is-bot").into()),
        },
    }
    Ok(())
}

/// A contest's list is found by its name for good, so no other event may take that.
pub async fn require_new_name(ctx: Context<'_>, tx: &mut Tx, name: &ContestName) -> Handled<()> {
    let is_taken = tx.events(ctx.realm()).await?.iter().any(|it| name.is(it.name().as_str()));
    if is_taken { Err(refusal!("refused-contest-name-taken").into()) } else { Ok(()) }
}

async fn save_event(
    ctx: Context<'_>,
    tx: &mut Tx,
    event: &Event,
    Edited { details, local }: Edited,
) -> Handled<()> {
    let realm = ctx.realm();
    if details.channel != event.place().channel {
        tx.clear_trouble(realm, Trouble::Post(details.channel)).await?;
    }
    match event {
        Event::Contest(contest) => {
            tx.edit_contest(contest.id, &details).await?;
            tx.reschedule(END_CONTEST.of(contest.id), realm, details.when).await?;
        }
        Event::Tournament(before) => {
            let mut after = Tournament { organiser: details.contact, ..before.clone() };
            (after.terms.name, after.terms.prize, after.place.channel) =
                (details.name, details.prize, details.channel);
            if let Some(local) = local {
                (after.local, after.due_at) = (local, details.when);
            }
            save_edit(tx, before, after, ctx.now).await?;
        }
    }
    Ok(())
}

pub async fn edit_form(ctx: ReadContext<'_>, id: EventId, draft: EventDraft) -> Handled {
    ctx.require_organiser()?;
    let event = live_event(*ctx, &mut ctx.read().await?, id).await?;
    let stored = texts(*ctx, &event);
    let texts = Part::ALL.map(|part| draft.get(part).unwrap_or(&stored[part as usize]).to_owned());
    let form = EditForm { event, shown: Shown::of(&stored), texts };
    Ok(Reply::drawn(move |to| prompt(to.own, &form, to.settings)))
}

struct Edited {
    details: Details,
    /// This is set if the time has changed.
    local: Option<DateTime>,
}

impl Filled {
    fn text(&self, part: Part) -> Option<String> {
        let trimmed = |text: &Option<String>| text.as_deref().map(|it| it.trim().to_owned());
        match part {
            Part::Name => trimmed(&self.name),
            Part::Prize => trimmed(&self.prize),
            Part::When => trimmed(&self.when),
            Part::Channel => self.channel.map(|it| it.id.to_string()),
            Part::Contact => self.contact.as_ref().map(|contact| match contact {
                PickedContact::Person(member) => member.id.to_string(),
                PickedContact::Bot => "a bot".into(),
                PickedContact::Nobody => String::new(),
            }),
        }
    }
}

/// The edit form as it came back. A part that the front end did not ask for is `None`.
#[derive(Clone)]
pub struct Filled {
    pub name: Option<String>,
    pub prize: Option<String>,
    pub when: Option<String>,
    pub channel: Option<PickedChannel>,
    pub contact: Option<PickedContact>,
}

#[derive(Clone)]
pub enum PickedContact {
    Person(Member),
    Bot,
    Nobody,
}

/// The text is checked later, so that what was typed can be kept if it is refused.
pub fn read_edit(event: EventId, shown: Shown, given: Options<'_>) -> Parsed<Command> {
    let text = |name| Ok::<_, Refusal>(given.text(name)?.map(String::from));
    let filled = Filled {
        name: text("name")?,
        prize: text("prize")?,
        when: text("when")?,
        channel: given.channel("channel")?,
        contact: contact(given)?,
    };
    Ok(writing(async move |ctx, tx| edit_event(ctx, tx, event, shown, &filled).await))
}

fn contact(given: Options<'_>) -> Parsed<Option<PickedContact>> {
    if given.0.contains(&("contact", Value::Nobody)) {
        return Ok(Some(PickedContact::Nobody));
    }
    Ok(given.person("contact")?.map(|(member, kind)| match kind {
        Mention::Human => PickedContact::Person(member),
        Mention::ThisBot | Mention::OtherBot => PickedContact::Bot,
    }))
}
