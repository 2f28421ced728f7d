//! The daily puzzle: one's own board, and what may be shown of it to everyone.

use jiff::civil::Date;

use super::{
    markdown::{channels, escape, join, lines, paragraphs, relative},
    screen::{ROOM, Screen, Tone},
    words::Words,
};
use crate::{
    community::{
        daily::puzzle_number, event::Event, points::FEWEST_THAT_COUNT, streak::MILESTONES,
        text::Name,
    },
    engine::{
        button::{Button, Shortcut},
        daily::{Agenda, DailyReply, Recap, SharedDaily, WhereToPlay, reminders::AtStake},
        messages::Placement,
    },
};

pub fn screen(room: Words, own: Words, reply: &DailyReply) -> Screen {
    let stop = |server| [own.key(Button::StopReminders(server))];
    match reply {
        DailyReply::Shared(it) => shared(room, it),
        DailyReply::Results(recap) => {
            let list = if recap.finishers.is_empty() {
                say!(own, "daily-results-none")
            } else {
                results(own, recap)
            };
            Screen::titled(say!(own, "daily-results-title"), lines([heading(own, recap.day), list]))
        }
        DailyReply::Morning { today, yesterday, group_streak, agenda, ping } => Screen {
            ping_role: *ping,
            ..invitation(
                room,
                paragraphs([
                    morning(room, *today, yesterday, *group_streak),
                    today_too(room, agenda),
                ]),
            )
        },
        DailyReply::RemindersOn(server) => {
            Screen::private(say!(own, "reminders-on")).with_row(stop(*server))
        }
        DailyReply::RemindersOff => Screen::private(say!(own, "reminders-off")),
        DailyReply::Reminder { server, where_to_play, streak } => {
            Screen::titled(say!(own, "title-daily"), reminder(own, where_to_play, *streak))
                .with_row(stop(*server))
        }
    }
}

pub fn heading(words: Words, day: Date) -> String {
    say!(words, "daily-day", number = puzzle_number(day), day = day.to_string())
}

pub fn streak(words: Words, days: usize) -> String {
    match days {
        0 => String::new(),
        _ if MILESTONES.contains(&days) => {
            say!(words, "daily-milestone", days = days)
        }
        _ => say!(words, "daily-streak", count = days),
    }
}

fn invitation(words: Words, body: String) -> Screen {
    Screen::titled(say!(words, "title-daily"), body)
        .placed(Placement::PUBLIC)
        .with_row([words.key(Button::Go(Shortcut::Play))])
}

fn shared(words: Words, shared: &SharedDaily) -> Screen {
    let words = words.under(shared.preset);
    let (name, number, count) =
        (words.name(Some(&shared.name)), puzzle_number(shared.day), shared.scores.len());
    let (headline, tone) = match shared.streak {
        0 => (say!(words, "daily-shared-unsolved", name = name, number = number), Tone::Over),
        _ => (
            say!(words, "daily-shared-solved", name = name, number = number, count = count),
            Tone::Victory,
        ),
    };
    // Words need no colour, and cannot be taken for places.
    let rows = (1..)
        .zip(&shared.scores)
        .map(|(number, &score)| format!("**{number}** · {}", words.score(score)));
    let body = paragraphs([headline, words.list(rows, ROOM), streak(words, shared.streak)]);
    Screen { tone, footer: words.legend(), ..invitation(words, body) }
}

fn morning(words: Words, today: Date, yesterday: &Recap, group_streak: usize) -> String {
    let recap = match yesterday.finishers[..] {
        [] => String::new(),
        _ => lines([say!(words, "morning-yesterday"), results(words, yesterday)]),
    };
    let streak = (group_streak > 1).then(|| say!(words, "morning-streak", count = group_streak));
    paragraphs([
        say!(words, "morning-ready", number = puzzle_number(today)),
        recap,
        streak.unwrap_or_default(),
    ])
}

/// Writes a line for each number of guesses.
fn results(words: Words, recap: &Recap) -> String {
    let mut groups = recap.finishers.clone();
    Name::tell_apart(groups.iter_mut().flat_map(|it| &mut it.named).map(|member| &mut member.name));
    let rows = groups.iter().enumerate().map(|(place, group)| {
        let guesses = match group.guesses {
            Some(FEWEST_THAT_COUNT) => say!(words, "daily-or-fewer", count = FEWEST_THAT_COUNT),
            Some(count) => say!(words, "guesses", count = count),
            None => say!(words, "daily-unsolved"),
        };
        let crown = if place == 0 && group.guesses.is_some() { "👑 " } else { "" };
        let more = (group.count > group.named.len())
            .then(|| format!("+{}", group.count - group.named.len()));
        let names = join(group.named.iter().map(|it| words.name(Some(&it.name))).chain(more), ", ");
        format!("{crown}**{guesses}** · {names}")
    });
    words.list(rows, ROOM - 700)
}

fn today_too(words: Words, Agenda { events, last_week }: &Agenda) -> String {
    let line = |event: &Event| match event {
        Event::Tournament(it) => say!(
            words,
            "morning-tournament",
            name = escape(&it.title()),
            when = relative(it.due_at),
            channel = channels(&[it.place.channel])
        ),
        Event::Contest(it) => {
            say!(words, "morning-last-day", name = escape(&it.title()), when = relative(it.ends_at))
        }
    };
    let week =
        last_week.map(|it| say!(words, "morning-week", players = it.players, games = it.games));
    paragraphs([words.list(events.iter().map(line), 1000), week.unwrap_or_default()])
}

fn reminder(words: Words, where_to_play: &WhereToPlay, streak: Option<AtStake>) -> String {
    let channel = match where_to_play {
        WhereToPlay::Channel(channel) => channels(&[*channel]),
        WhereToPlay::Server(Some(name)) => format!("**{}**", escape(name.as_str())),
        WhereToPlay::Server(None) => say!(words, "reminder-your-server"),
    };
    match streak {
        Some(it) => {
            say!(words, "reminder", count = it.days, when = relative(it.ends_at), channel = channel)
        }
        None => say!(words, "reminder-confirmed", channel = channel),
    }
}
