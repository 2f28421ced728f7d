//! A contest's opening, its standings, and the winners list at its end.

mod spreadsheet;

use super::{
    Audience, File, Placement, Screen, Tone, Words,
    markdown::{channels, escape, escape_all_but_tags, lines, paragraphs, relative},
    play::ROOM,
    standings::{place, tally},
};
use crate::{
    app::EventsReply,
    community::{
        contest::{Contest, ContestName, Placing},
        text::Name,
    },
};

/// While it runs, the standings show those who are near a prize too.
const SHOWN_WHILE_RUNNING: usize = 10;

pub(super) fn screen(room: Words, own: Words, reply: &EventsReply, audience: Audience) -> Screen {
    match reply {
        EventsReply::Started(contest) => started(room, contest, audience),
        EventsReply::Standings(contest, placings) => standings(room, contest, placings),
        EventsReply::Export(contest, placings) => export(own, contest, placings),
        EventsReply::Disqualified(name, contest) => disqualified(own, name, contest),
    }
}

fn started(words: Words, contest: &Contest, audience: Audience) -> Screen {
    let muted = if audience.can_post { String::new() } else { say!(words, "contest-cannot-post") };
    let body = paragraphs([
        lines([heading(contest), prize(words, contest)]),
        terms(words, contest),
        muted,
    ]);
    Screen::titled(say!(words, "contest-title-started"), body).placed(Placement::PUBLIC)
}

fn standings(words: Words, contest: &Contest, placings: &[Placing]) -> Screen {
    let shown = placings.iter().filter(|placing| {
        contest.terms.rewards(placing) || (!contest.frozen && placing.rank <= SHOWN_WHILE_RUNNING)
    });
    let mut shown = Vec::from_iter(shown.cloned());
    Name::tell_apart(shown.iter_mut().filter_map(|placing| placing.name.as_mut()));
    let line = |it: &Placing| {
        format!(
            "{} · {} · {}",
            place(it.rank),
            words.name(it.name.as_ref()),
            tally(words, it.tally)
        )
    };
    let list = words.list(shown.iter().map(line), ROOM - 400);
    let screen =
        if contest.frozen { winners(words, contest, list) } else { running(words, contest, list) };
    Screen { footer: say!(words, "leaderboard-by-wins"), ..screen.placed(Placement::PUBLIC) }
}

fn running(words: Words, contest: &Contest, list: String) -> Screen {
    let list = if list.is_empty() { say!(words, "contest-no-wins-yet") } else { list };
    let body =
        paragraphs([lines([heading(contest), prize(words, contest)]), list, terms(words, contest)]);
    Screen::titled(say!(words, "contest-title-running"), body)
}

fn winners(words: Words, contest: &Contest, list: String) -> Screen {
    let title = say!(words, "contest-title-ended");
    if list.is_empty() {
        let body = lines([heading(contest), say!(words, "contest-no-winners")]);
        return Screen { tone: Tone::Over, ..Screen::titled(title, body) };
    }
    let name = words.name(contest.organiser.as_ref());
    let closing = match contest.terms.prize {
        Some(_) => lines([prize(words, contest), say!(words, "contest-claim", name = name)]),
        None => say!(words, "contest-organiser", name = name),
    };
    let body = paragraphs([lines([heading(contest), say!(words, "contest-over")]), list, closing]);
    Screen { tone: Tone::Victory, ..Screen::titled(title, body) }
}

fn export(words: Words, contest: &Contest, placings: &[Placing]) -> Screen {
    let body = say!(words, "contest-export", contest = escape(contest.terms.name.as_str()));
    let csv = spreadsheet::standings(contest, placings, &say!(words, "deleted-player"));
    Screen { file: Some(File::document("contest.csv", csv)), ..Screen::private(body) }
}

fn disqualified(words: Words, name: &Name, contest: &ContestName) -> Screen {
    let (name, contest) = (words.name(Some(name)), escape(contest.as_str()));
    Screen::private(say!(words, "contest-disqualified", name = name, contest = contest))
}

fn heading(contest: &Contest) -> String {
    format!("**{}**", escape(contest.terms.name.as_str()))
}

fn prize(words: Words, contest: &Contest) -> String {
    let prize = contest.terms.prize.as_ref().map(|prize| escape_all_but_tags(prize.as_str()));
    prize.map(|prize| say!(words, "contest-prize", prize = prize)).unwrap_or_default()
}

fn terms(words: Words, contest: &Contest) -> String {
    let (channel, when, terms) =
        (channels(&[contest.place.channel]), relative(contest.ends_at), &contest.terms);
    lines([
        say!(words, "contest-terms", channel = channel, when = when),
        terms
            .rules
            .map(|it| say!(words, "contest-rules", rules = <&str>::from(it)))
            .unwrap_or_default(),
        say!(words, "contest-places", count = terms.places.get()),
        say!(words, "contest-players", count = terms.quorum.get()),
        terms
            .daily_cap
            .map(|cap| say!(words, "contest-cap", count = cap.get()))
            .unwrap_or_default(),
        say!(words, "contest-organiser", name = words.name(contest.organiser.as_ref())),
    ])
}
