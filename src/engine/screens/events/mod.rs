//! `/cowbull events`: the list, one event with its controls, and the answers to those.

mod form;
mod list;
mod oversight;

pub use form::part_value;
pub use list::line;

use super::{
    contests,
    markdown::{escape, lines, paragraphs},
    screen::{Key, Output, Row, Screen},
    tournaments,
    words::Words,
};
use crate::{
    community::{
        event::{Event, EventState, Ruling},
        settings::Settings,
        text::Name,
        tournament::{Stage, Tournament},
    },
    engine::{
        button::{Button, EventButton, TournamentButton},
        events::{Done, EventReply, EventReport},
        messages::Placement,
        timers::EVIDENCE_OF,
    },
    rules::{game::Visibility, ids::PlayerId},
};

/// These screens are private, and each takes the place of the last.
const IN_PLACE: Placement = Placement::InPlace(Visibility::Private);

pub fn output(room: Words, own: Words, reply: &EventReply, settings: &Settings) -> Output {
    let named = |key, event: &Event| say!(own, key, name = escape(&event.title()));
    Output::Screen(match reply {
        EventReply::List(events, showing) => list::screen(own, events, *showing),
        EventReply::Shown(report, done) => event(own, report, *done),
        EventReply::Form(form) => return Output::Form(form::prompt(own, form, settings)),
        EventReply::ConfirmCancel(event) => {
            let question =
                named(if event.repeats() { "event-cancel-series" } else { "event-cancel" }, event);
            Screen::confirmation(
                question,
                own.key(Button::Event(EventButton::ConfirmCancel, event.id())),
            )
        }
        EventReply::Cancelled(event) => Screen::confirmed(named("tournament-you-cancelled", event)),
        EventReply::Evidence(player_evidence) => oversight::evidence(own, player_evidence),
        EventReply::Ruled(ruling, name, event) => ruled(own, *ruling, name.as_ref(), event),
        EventReply::Activity(weeks, picture) => oversight::activity(own, weeks, picture.as_deref()),
        EventReply::Log { lines, page, has_more } => oversight::log(own, lines, *page, *has_more),
        EventReply::Notice(tournament, told) => notice(room, tournament, told),
    })
}

fn event(words: Words, report: &EventReport, done: Option<Done>) -> Screen {
    let event = &report.summary.event;
    let (prize, terms) = match event {
        Event::Contest(it) => (contests::rewards(words, it), contests::terms(words, it)),
        Event::Tournament(it) => (
            lines([
                contests::prize(words, it.terms.prize.as_ref(), 1),
                contests::role(words, it.terms.role),
            ]),
            lines([
                tournaments::format(words, &it.terms),
                tournaments::recurrence(words, it),
                contests::organised_by(words, report.contact.as_ref()),
            ]),
        ),
    };
    let body = paragraphs([
        done.map(|done| say!(words, &format!("event-{}", <&str>::from(done)))).unwrap_or_default(),
        lines([line(words, event), list::entrants(words, &report.summary), prize]),
        contests::list(words, &report.summary.top),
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
            (TournamentButton::Join, it.is_open() && !report.has_joined),
            (TournamentButton::Leave, it.stage.takes_entrants() && report.has_joined),
            (TournamentButton::Standing, !it.stage.takes_entrants()),
        ];
        buttons.extend(
            offered
                .into_iter()
                .filter(|it| it.1)
                .map(|(button, _)| Button::Tournament(button, it.id)),
        );
    }
    buttons.push(Button::Events(0));
    buttons
}

fn controls(event: &Event) -> Vec<Button> {
    let skip = match event {
        Event::Tournament(it) if event.repeats() && it.stage.takes_entrants() => {
            Some(Button::Skip(it.id, it.due_at))
        }
        _ => None,
    };
    let [edit, cancel] =
        [EventButton::Edit, EventButton::Cancel].map(|it| Some(Button::Event(it, event.id())));
    [edit, skip, cancel].into_iter().flatten().filter(|_| event.is_live()).collect()
}

fn ruled(words: Words, ruling: Ruling, name: Option<&Name>, event: &Event) -> Screen {
    let key =
        if ruling == Ruling::Disqualify { "contest-disqualified" } else { "contest-reinstated" };
    let correction =
        (event.state() == EventState::Finished).then(|| say!(words, "event-corrected"));
    let done = say!(words, key, name = words.name(name), contest = escape(&event.title()));
    Screen::private(lines([done, correction.unwrap_or_default()]))
        .with_row([words.key(Button::Event(EventButton::Show, event.id()))])
}

fn notice(words: Words, tournament: &Tournament, told: &[PlayerId]) -> Screen {
    let name = escape(&tournament.title());
    let body = match tournament.stage {
        Stage::Cancelled => say!(words, "event-notice-cancelled", name = name),
        _ => lines([
            say!(words, "event-notice-moved", name = name),
            line(words, &Event::Tournament(tournament.clone())),
        ]),
    };
    let leave: Option<Key> = tournament
        .stage
        .takes_entrants()
        .then(|| words.key(Button::Tournament(TournamentButton::Leave, tournament.id)));
    Screen { pings: told.into(), ..Screen::titled(say!(words, "title-round"), body) }
        .placed(Placement::PUBLIC)
        .with_row(leave)
}
