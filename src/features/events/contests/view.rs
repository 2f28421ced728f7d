//! A contest's opening, its standings, and the winners list at its end.

use super::{
    contest::{Contest, Placing, Prize, Scope, Scoring},
    spreadsheet,
};
use crate::{
    community::text::Name,
    engine::screens::{
        Audience, File, Tone, markdown,
        markdown::{channels, escape_all_but_tags, ranked, relative},
    },
    features::{
        events::{evidence::Evidence, tournaments::notices::PINGS_IN_A_MESSAGE},
        prelude::*,
        results::merit,
    },
    rules::ids::RoleId,
};

/// While a contest runs, the standings also show those who are near a prize.
const SHOWN_WHILE_RUNNING: usize = 10;

pub fn started(words: Words, contest: &Contest, audience: Audience) -> Screen {
    let muted = if audience.can_post { String::new() } else { say!(words, "contest-cannot-post") };
    let body = paragraphs([
        lines([heading(contest), rewards(words, contest)]),
        terms_text(words, contest),
        muted,
    ]);
    Screen::titled(say!(words, "contest-title-started"), body).placed(Placement::PUBLIC)
}

pub fn standings_screen(words: Words, contest: &Contest, placings: &[Placing]) -> Screen {
    let shown = placings.iter().filter(|placing| {
        contest.terms.rewards(placing) || (!contest.frozen && placing.rank <= SHOWN_WHILE_RUNNING)
    });
    let shown = Vec::from_iter(shown.cloned());
    let screen = if contest.frozen {
        winners(words, contest, &shown)
    } else {
        running(words, contest, placings_text(words, &shown))
    };
    let footer = match contest.terms.scoring {
        Scoring::Wins => say!(words, "leaderboard-by-wins"),
        Scoring::Points => say!(words, "leaderboard-counts-points"),
        Scoring::Guesses => String::new(),
    };
    Screen { footer, ..screen.placed(Placement::PUBLIC) }
}

pub fn placings_text(words: Words, placings: &[Placing]) -> String {
    let mut shown = placings.to_vec();
    Name::tell_apart(shown.iter_mut().filter_map(|placing| placing.name.as_mut()));
    let line = |it: &Placing| {
        format!(
            "{} · {} · {}",
            ranked(it.rank),
            words.name(it.name.as_ref()),
            merit(words, it.merit)
        )
    };
    words.list(shown.iter().map(line), ROOM - 600)
}

pub fn correction(words: Words, contest: &Contest, placings: &[Placing]) -> Screen {
    let winners = Vec::from_iter(contest.winners(placings).cloned());
    let opening = say!(
        words,
        if winners.is_empty() { "contest-corrected-nobody" } else { "contest-corrected" }
    );
    let closing = (!winners.is_empty()).then(|| {
        claim(words, contest.terms.prize.as_ref(), winners.len(), contest.organiser.as_ref())
    });
    let body = paragraphs([
        lines([heading(contest), opening]),
        placings_text(words, &winners),
        closing.unwrap_or_default(),
    ]);
    Screen::titled(say!(words, "contest-title-corrected"), body).placed(Placement::PUBLIC)
}

pub fn rewards(words: Words, Contest { terms, .. }: &Contest) -> String {
    lines([
        prize_line(words, terms.prize.as_ref(), terms.places.get().into()),
        role_line(words, terms.role),
    ])
}

fn running(words: Words, contest: &Contest, list: String) -> Screen {
    let list = if list.is_empty() { say!(words, "contest-no-wins-yet") } else { list };
    let body = paragraphs([
        lines([heading(contest), rewards(words, contest)]),
        list,
        terms_text(words, contest),
    ]);
    Screen::titled(say!(words, "contest-title-running"), body)
}

fn winners(words: Words, contest: &Contest, placings: &[Placing]) -> Screen {
    if contest.is_cancelled {
        let body = say!(words, "event-notice-cancelled", name = escape(&contest.title()));
        return Screen { tone: Tone::Over, ..Screen::private(body) };
    }
    let (title, list) = (say!(words, "contest-title-ended"), placings_text(words, placings));
    let next = contest.terms.every.map(|_| say!(words, "contest-next-season")).unwrap_or_default();
    if list.is_empty() {
        let body = paragraphs([lines([heading(contest), say!(words, "contest-no-winners")]), next]);
        return Screen { tone: Tone::Over, ..Screen::titled(title, body) };
    }
    let closing =
        claim(words, contest.terms.prize.as_ref(), placings.len(), contest.organiser.as_ref());
    let opening = lines([heading(contest), say!(words, "contest-over")]);
    let body =
        paragraphs([opening, list, lines([role_line(words, contest.terms.role), closing]), next]);
    Screen { tone: Tone::Victory, ..Screen::titled(title, body) }
}

/// Names the prize, and whom to contact.
pub fn claim(
    words: Words,
    offered: Option<&Prize>,
    winners: usize,
    organiser: Option<&Name>,
) -> String {
    let contact = match organiser {
        _ if offered.is_none() => organised_by(words, organiser),
        Some(_) => say!(words, "contest-claim", name = words.name(organiser)),
        None => say!(words, "contest-claim-from-manager"),
    };
    lines([prize_line(words, offered, winners), contact])
}

pub fn organised_by(words: Words, organiser: Option<&Name>) -> String {
    organiser
        .map(|_| say!(words, "contest-organiser", name = words.name(organiser)))
        .unwrap_or_default()
}

pub fn role_line(words: Words, role: Option<RoleId>) -> String {
    role.map(|role| say!(words, "contest-role", role = markdown::role(role))).unwrap_or_default()
}

pub fn export_screen(
    words: Words,
    contest: &Contest,
    placings: &[Placing],
    evidence: &[Option<Evidence>],
) -> Screen {
    let body = say!(words, "contest-export", contest = escape(&contest.title()));
    let csv = spreadsheet::standings(contest, placings, evidence, words);
    let file = File::document(&spreadsheet::file_name(&contest.title()), csv);
    Screen { file: Some(file), ..Screen::private(body) }
}

pub fn heading(contest: &Contest) -> String {
    format!("**{}**", escape(&contest.title()))
}

pub fn prize_line(words: Words, prize: Option<&Prize>, winners: usize) -> String {
    let prize = prize.map(|prize| escape_all_but_tags(prize.as_str()));
    prize
        .map(|prize| {
            say!(
                words,
                if winners == 1 { "contest-prize" } else { "contest-prize-each" },
                prize = prize,
                count = winners
            )
        })
        .unwrap_or_default()
}

pub fn terms_text(words: Words, contest: &Contest) -> String {
    let (channel, when, terms) =
        (channels(&[contest.place.channel]), relative(contest.ends_at), &contest.terms);
    lines([
        match (terms.scoring, terms.scope) {
            (Scoring::Points, Scope::Channel) => {
                say!(words, "contest-terms-points", channel = channel, when = when)
            }
            (Scoring::Points, Scope::Server) => {
                say!(words, "contest-terms-points-server", when = when)
            }
            (_, Scope::Channel) => say!(words, "contest-terms", channel = channel, when = when),
            (_, Scope::Server) => say!(words, "contest-terms-server", when = when),
        },
        terms
            .every
            .map(|it| say!(words, &format!("contest-every-{}", <&str>::from(it))))
            .unwrap_or_default(),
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
        organised_by(words, contest.organiser.as_ref()),
    ])
}

/// The contest has just ended, so its winners are pinged.
pub fn ended(words: Words, contest: &Contest, placings: &[Placing]) -> Screen {
    let winners = contest.winners(placings).filter_map(|it| it.player);
    Screen {
        pings: winners.take(PINGS_IN_A_MESSAGE).collect(),
        ..standings_screen(words, contest, placings)
    }
}
