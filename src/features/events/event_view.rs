//! One event with its controls.

use super::{
    browsing::{Done, EVENTS, EventReport},
    cancelling::{CANCEL, SKIP},
    contests::{
        organised_by, placings_text, prize_line, requires_line, rewards, role_line, terms_text,
    },
    editing::EDIT,
    event::Event,
    list_view::event_line,
    more_settings::MORE_SETTINGS,
    oversight::EVIDENCE_OF,
    tournaments::{JOIN_TOURNAMENT, LEAVE_TOURNAMENT, STANDING, format_of, recurrence},
};
use crate::{
    engine::screens::{Row, Voices},
    features::prelude::*,
};

/// These screens are private, and each takes the place of the last.
pub const IN_PLACE: Placement = Placement::InPlace(Visibility::Private);

pub fn event_screen(
    Voices { own: words, settings, .. }: Voices<'_>,
    report: &EventReport,
    done: Option<Done>,
) -> Screen {
    let event = &report.summary.event;
    let (prize, terms) = match event {
        Event::Contest(it) => (rewards(words, it), terms_text(words, it, settings)),
        Event::Tournament(it) => (
            lines([prize_line(words, it.terms.prize.as_ref(), 1), role_line(words, it.terms.role)]),
            lines([
                format_of(words, &it.terms),
                recurrence(words, it),
                requires_line(words, it.terms.requires),
            ]),
        ),
    };
    let terms = lines([terms, organised_by(words, report.contact.as_ref())]);
    let body = paragraphs([
        done.map(|done| say!(words, &format!("event-{}", <&str>::from(done)))).unwrap_or_default(),
        lines([
            event_line(words, event),
            super::list_view::entrants(words, &report.summary),
            prize,
        ]),
        placings_text(words, &report.summary.top),
        if event.is_live() { terms } else { String::new() },
        if report.has_joined { say!(words, "tournament-entered") } else { String::new() },
    ]);
    let screen = Screen::titled(say!(words, "events-title"), body)
        .placed(IN_PLACE)
        .with_row(own_buttons(report).into_iter().map(|it| words.key(it)));
    if !report.is_for_organiser {
        return screen;
    }
    let mut screen = screen.with_row(controls(event).into_iter().map(|it| words.key(it)));
    screen.rows.push(Row::People {
        id: EVIDENCE_OF.of(event.id()),
        placeholder: say!(words, "button-event-evidence"),
    });
    screen
}

fn own_buttons(report: &EventReport) -> Vec<Button> {
    let mut buttons = vec![];
    if let Event::Tournament(it) = &report.summary.event {
        let offered = [
            (JOIN_TOURNAMENT, it.is_open() && !report.has_joined),
            (LEAVE_TOURNAMENT, it.stage.takes_entrants() && report.has_joined),
            (STANDING, !it.stage.takes_entrants()),
        ];
        buttons.extend(offered.into_iter().filter(|it| it.1).map(|(button, _)| button.of(it.id)));
    }
    buttons.push(EVENTS.of(0));
    buttons
}

fn controls(event: &Event) -> Vec<Button> {
    let skip = match event {
        Event::Tournament(it) if event.repeats() && it.stage.takes_entrants() => {
            Some(SKIP.of((it.id, it.due_at)))
        }
        _ => None,
    };
    let [edit, more, cancel] = [EDIT, MORE_SETTINGS, CANCEL].map(|it| Some(it.of(event.id())));
    [edit, more, skip, cancel].into_iter().flatten().filter(|_| event.is_live()).collect()
}
