//! Editing an event. Only the parts that the editor changed are applied, so two managers who edit at
//! once undo nothing of each other's. If both changed the same part, the second is told.

use jiff::civil::DateTime;

use super::{Done, EditForm, EventReply, Filled, PickedContact};
use crate::{
    community::{
        contest::{ContestName, Prize},
        edit::{EventDraft, Part, Shown},
        event::{Details, Event, EventId},
        log::{LogEntry, LogKind},
        tournament::Tournament,
    },
    engine::{
        button::{Button, EventButton},
        context::{Context, Handled},
        read_context::ReadContext,
        refusal::{HandlerError, Refusal},
        screens::{Screen, Words, markdown::paragraphs},
        timers::END_CONTEST,
        tournaments,
    },
    store::{Trouble, Tx},
    when,
    when::BadTime,
};

impl Context<'_> {
    fn texts(self, event: &Event) -> [String; 5] {
        let Details { name, prize, when, channel, contact } = event.details(&self.settings.zone);
        [
            name.as_str().into(),
            prize.map(|it| it.as_str().into()).unwrap_or_default(),
            when::print(
                when - jiff::SignedDuration::from_millis(when.as_millisecond() % 60_000),
                &self.settings.zone,
            ),
            channel.to_string(),
            contact.map(|it| it.to_string()).unwrap_or_default(),
        ]
    }

    pub async fn edit_event(
        self,
        tx: &mut Tx,
        id: EventId,
        shown: Shown,
        filled: &Filled,
    ) -> Handled<EventReply> {
        let (event, editor) = (self.live_event(tx, id).await?, (self.realm(), self.caller()));
        let stored = self.texts(&event);
        let draft = EventDraft(Part::ALL.map(|part| {
            filled
                .text(part)
                .filter(|text| !shown.was(part, text) && *text != stored[part as usize])
        }));
        let changed =
            Vec::from_iter(Part::ALL.into_iter().filter(|&part| draft.get(part).is_some()));
        let mut edited = Edited { details: event.details(&self.settings.zone), local: None };
        for &part in &changed {
            let applied = match shown.was(part, &stored[part as usize]) {
                true => self.apply_part(tx, &event, part, filled, &mut edited).await,
                false => {
                    Err(Refusal::EditedMeanwhile(event.details(&self.settings.zone).into(), part)
                        .into())
                }
            };
            if let Err(HandlerError::Refused(refused)) = applied {
                tx.save_draft(editor, id, &draft, self.now).await?;
                return Err(refused
                    .retouched(move |to, screen| refusal_of_part(to.own, screen, id, part))
                    .into());
            }
            applied?;
        }
        tx.drop_draft(editor.0, editor.1).await?;
        if changed.is_empty() {
            return self.report_after(tx, id, Done::Nothing).await;
        }
        if let Some(PickedContact::Person(contact)) = &filled.contact
            && changed.contains(&Part::Contact)
        {
            tx.introduce(editor.0, contact).await?;
        }
        self.save_event(tx, &event, edited).await?;
        let detail = Vec::from_iter(changed.iter().map(<&str>::from)).join(", ");
        self.log(tx, LogEntry { detail, ..LogKind::Edited.to_event(event.title()) }).await?;
        self.report_after(tx, id, if event.repeats() { Done::EditedSeries } else { Done::Edited })
            .await
    }

    /// Checks one part, and writes nothing.
    async fn apply_part(
        self,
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
                    self.require_new_name(tx, &details.name).await?;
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
                return Err(Refusal::TournamentBegun.into());
            }
            (Part::When, Event::Contest(_)) if event.repeats() => {
                return Err(Refusal::SeasonsEndIsFixed.into());
            }
            (Part::When, _) => {
                let reading =
                    when::read(&text, self.now, &self.settings.zone).map_err(Refusal::BadTime)?;
                let every = if let Event::Tournament(it) = event { it.terms.every } else { None };
                if reading.every.is_some_and(|typed| Some(typed) != every) {
                    return Err(Refusal::BadTime(BadTime::OtherRepeat).into());
                }
                (details.when, edited.local) = (reading.at, Some(reading.local));
            }
            (Part::Channel, _) => {
                let Some(channel) = filled.channel else { return Ok(()) };
                channel.is_open_to_picker.then_some(()).ok_or(Refusal::NotYourChannel)?;
                channel.posting.map_err(Refusal::CannotPost)?;
                self.settings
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
                _ => return Err(Refusal::ContactIsBot.into()),
            },
        }
        Ok(())
    }

    /// A contest's list is found by its name for good, so no other event may take that.
    pub async fn require_new_name(self, tx: &mut Tx, name: &ContestName) -> Handled<()> {
        let is_taken = tx.events(self.realm()).await?.iter().any(|it| name.is(it.name().as_str()));
        if is_taken { Err(Refusal::ContestNameTaken.into()) } else { Ok(()) }
    }

    async fn save_event(
        self,
        tx: &mut Tx,
        event: &Event,
        Edited { details, local }: Edited,
    ) -> Handled<()> {
        let realm = self.realm();
        if details.channel != event.details(&self.settings.zone).channel {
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
                tournaments::save_edit(tx, before, after, self.now).await?;
            }
        }
        Ok(())
    }
}

impl ReadContext<'_> {
    pub async fn edit_form(self, id: EventId, draft: EventDraft) -> Handled<EventReply> {
        self.require_organiser()?;
        let event = self.live_event(&mut self.read().await?, id).await?;
        let stored = self.texts(&event);
        let texts =
            Part::ALL.map(|part| draft.get(part).unwrap_or(&stored[part as usize]).to_owned());
        Ok(EventReply::Form(EditForm { event, shown: Shown::of(&stored), texts }.into()))
    }
}

fn refusal_of_part(words: Words, mut screen: Screen, event: EventId, part: Part) -> Screen {
    let label = say!(words, &format!("form-{}", <&str>::from(part)));
    screen.body = paragraphs([say!(words, "refused-part", part = label), screen.body]);
    let others = Vec::from_iter(screen.keys().cloned());
    Screen { rows: vec![], ..screen }.with_row(
        [words.key(Button::Event(EventButton::EditAgain, event))].into_iter().chain(others),
    )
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
