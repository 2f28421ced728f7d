//! What is on in a server, and who has won before.

use super::{
    activity::ACTIVITY,
    browsing::{EVENTS, EventList, SHOW_EVENT, Summary},
    event::{Event, EventState},
    log::LOG,
};
use crate::{
    engine::screens::{
        Row,
        markdown::{absolute, date},
    },
    features::{prelude::*, results::merit},
};

/// Each of the three sections may take this much.
const ROOM: usize = 1250;
const NAMED: usize = 3;

pub fn list_screen(words: Words, list: &EventList) -> Screen {
    let section = |state: EventState| {
        let events = Vec::from_iter(
            list.events.iter().filter(|it| it.event.state() == state).map(|it| entry(words, it)),
        );
        if events.is_empty() {
            return String::new();
        }
        lines([say!(words, &format!("events-{}", <&str>::from(state))), words.list(events, ROOM)])
    };
    let body = match list.events[..] {
        [] => say!(words, "events-none"),
        _ => {
            paragraphs([EventState::Running, EventState::Coming, EventState::Finished].map(section))
        }
    };
    let mut screen = Screen::titled(say!(words, "events-title"), body);
    let choice = |it: &Summary| Key::new(SHOW_EVENT.of(it.event.id()), label(&it.event));
    let choices = Vec::from_iter(list.events.iter().map(choice));
    screen.rows.extend((!choices.is_empty()).then(|| Row::Menu {
        choices,
        chosen: None,
        placeholder: say!(words, "events-pick"),
    }));
    if list.pages > 1 {
        screen.footer = say!(words, "leaderboard-page", page = list.page + 1, pages = list.pages);
    }
    let managing = [ACTIVITY.into(), LOG.of(0)].into_iter().filter(|_| list.is_for_manager);
    screen
        .with_row(words.page_keys(|page| EVENTS.of(page), list.page, list.page + 1 < list.pages))
        .with_row(managing.map(|it| words.key(it)))
}

/// A menu's label holds 100 units of UTF-16, and a title of emoji can take more.
fn label(event: &Event) -> String {
    let mut title = event.title();
    while crate::engine::screens::markdown::length(&title) > 80 {
        title.pop();
    }
    title
}

/// Names an event, with when and where it is.
pub fn event_line(words: Words, event: &Event) -> String {
    let when = match (event, event.state()) {
        (_, EventState::Finished) => date(event.time()),
        (_, EventState::CalledOff) => say!(words, "event-called-off"),
        (Event::Contest(it), _) => say!(
            words,
            "event-ends",
            when = relative(it.ends_at),
            channel = channels(&[it.posts_in])
        ),
        (Event::Tournament(it), EventState::Coming) => {
            say!(
                words,
                "event-starts",
                time = absolute(it.due_at),
                channel = channels(&[it.place.channel])
            )
        }
        (Event::Tournament(it), _) => {
            say!(words, "event-under-way", channel = channels(&[it.place.channel]))
        }
    };
    format!("**{}** · {when}", escape(&event.title()))
}

pub fn entrants(words: Words, summary: &Summary) -> String {
    match &summary.event {
        Event::Tournament(it) if it.stage.is_live() => {
            say!(words, "event-entrants", count = summary.entrants)
        }
        _ => String::new(),
    }
}

fn entry(words: Words, summary: &Summary) -> String {
    let (event, top) = (&summary.event, &summary.top);
    let detail = match (event, top.first()) {
        (Event::Tournament(_), _) if event.is_live() => entrants(words, summary),
        (_, None) if event.is_live() => say!(words, "event-no-leader"),
        (_, None) => say!(words, "event-no-winner"),
        (_, Some(first)) if event.is_live() => {
            say!(
                words,
                "event-leader",
                name = words.name(first.name.as_ref()),
                score = merit(words, first.merit)
            )
        }
        _ => {
            let names = top.iter().take(NAMED).map(|it| words.name(it.name.as_ref()));
            format!("🏆 {}", join(names.chain((top.len() > NAMED).then(|| "…".into())), ", "))
        }
    };
    lines([event_line(words, event), detail])
}
