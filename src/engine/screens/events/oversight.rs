//! A player's evidence, a server's activity and its log.

use super::IN_PLACE;
use crate::{
    community::{
        evidence::{Earned, Week},
        log::{DAYS_KEPT, LogLine},
    },
    engine::{
        button::Button,
        events::PlayerEvidence,
        messages::Placement,
        screens::{
            markdown::{absolute, code, date, escape, join, lines, paragraphs, stopwatch},
            screen::{File, ROOM, Screen},
            words::Words,
        },
    },
};

pub fn evidence(words: Words, player_evidence: &PlayerEvidence) -> Screen {
    let PlayerEvidence { event, player, evidence, .. } = player_evidence;
    let heading = say!(
        words,
        "evidence-heading",
        name = words.name(Some(&player.name)),
        event = escape(&event.title())
    );
    let standing = match (player_evidence.is_out, player_evidence.mark) {
        (true, _) => say!(words, "evidence-out"),
        (_, Some(it)) => say!(
            words,
            "evidence-rounds",
            solved = it.solved,
            guesses = it.guesses,
            time = stopwatch(it.millis / 1000)
        ),
        _ => String::new(),
    };
    let source = |&Earned { mode, wins, points }: &Earned| {
        let wins = (wins > 0).then(|| say!(words, "leaderboard-wins", wins = wins));
        let points = (points > 0).then(|| say!(words, "points", count = points));
        join(
            [Some(say!(words, &format!("title-{}", <&str>::from(mode)))), wins, points]
                .into_iter()
                .flatten(),
            " · ",
        )
    };
    let sources = match evidence.sources[..] {
        [] => say!(words, "evidence-nothing"),
        _ => lines(evidence.sources.iter().map(source)),
    };
    let partner = evidence.partner.as_ref().map(|(name, games)| {
        say!(
            words,
            "evidence-partner",
            name = words.name(name.as_ref()),
            games = games,
            all = evidence.games_with_others
        )
    });
    let speed =
        evidence.seconds_to_solve.map(|it| say!(words, "evidence-speed", time = stopwatch(it)));
    let body = paragraphs([
        lines([heading, standing]),
        lines([
            say!(
                words,
                "evidence-time",
                from = date(evidence.time.start),
                to = date(evidence.time.end)
            ),
            sources,
        ]),
        lines([
            partner.unwrap_or_default(),
            say!(words, "evidence-dailies", quick = evidence.quick_dailies, all = evidence.dailies),
            speed.unwrap_or_default(),
        ]),
    ]);
    Screen {
        footer: say!(words, "evidence-caution"),
        ..Screen::titled(say!(words, "evidence-title"), body)
    }
    .with_row(
        player_evidence
            .offer
            .map(|ruling| words.key(Button::Ruling(ruling, event.id(), player.id))),
    )
}

pub fn activity(words: Words, weeks: &[Week], picture: Option<&[u8]>) -> Screen {
    let line = |it: &Week| {
        say!(
            words,
            "activity-week",
            day = it.monday.to_string(),
            players = it.players,
            games = it.games
        )
    };
    let file = picture.map(|bytes| File {
        name: "activity.png".into(),
        bytes: bytes.into(),
        alt_text: Some(say!(words, "activity-alt")),
    });
    let body = paragraphs([say!(words, "activity-heading"), lines(weeks.iter().rev().map(line))]);
    Screen { file, ..Screen::titled(say!(words, "activity-title"), body) }
}

pub fn log(words: Words, shown: &[LogLine], page: usize, has_more: bool) -> Screen {
    let line = |LogLine { at, actor, player, entry }: &LogLine| {
        // Someone can be blocked before the bot has ever seen their name.
        let player = match (player, entry.player) {
            (None, Some(id)) => format!("<@{id}>"),
            _ => words.name(player.as_ref()),
        };
        let key = format!("log-{}", <&str>::from(entry.deed));
        let deed = say!(
            words,
            &key,
            name = words.name(actor.as_ref()),
            player = player,
            event = escape(&entry.event)
        );
        let detail = if entry.detail.is_empty() { String::new() } else { code(&entry.detail) };
        lines([absolute(*at), join([deed, detail], " ")]) + "\n"
    };
    let body = if shown.is_empty() {
        say!(words, "log-empty")
    } else {
        words.list(shown.iter().map(line), ROOM + 900)
    };
    Screen {
        footer: say!(words, "log-kept", days = DAYS_KEPT),
        ..Screen::titled(say!(words, "log-title"), body)
    }
    .with_row(words.page_keys(Button::Log, page, has_more))
    .placed(if page == 0 { Placement::PRIVATE } else { IN_PLACE })
}
