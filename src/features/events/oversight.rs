//! One player's evidence, for an organiser.

use super::{
    event::{Event, EventId, Ruling},
    evidence::{Comparison, Earned, Evidence, FEW_GUESSES, Performance, perfect_share},
    finding::event_here,
    rulings::{is_out, ruling_button},
    tournaments::Mark,
};
use crate::{
    engine::screens::markdown::{date, stopwatch},
    features::prelude::*,
};

/// The list of people under an event.
pub const EVIDENCE_OF: Id<EventId> = id("event:{}:evidence");

pub fn register(catalog: &mut Catalog) {
    catalog.form(EVIDENCE_OF, |event, given| {
        let player = given.required("person", Options::member)?;
        Ok(reading(async move |ctx| {
            let found = player_evidence(ctx, event, player).await?;
            Ok(Reply::to_caller(move |words| evidence_screen(words, &found)))
        }))
    });
}

pub async fn player_evidence(
    ctx: ReadContext<'_>,
    id: EventId,
    player: Member,
) -> Handled<PlayerEvidence> {
    ctx.require_organiser()?;
    let ticket = ctx.ticket()?;
    let mut reader = ticket.read().await?;
    let event = event_here(*ctx, &mut reader, id).await?;
    let mark = match &event {
        Event::Contest(_) => None,
        Event::Tournament(it) => {
            let entries = reader.entries(it).await?;
            entries
                .iter()
                .find(|it| it.player == Some(player.id) && it.has_played())
                .map(|it| it.total())
        }
    };
    let out = is_out(&mut reader, &event, player.id).await?;
    let offer = out.map(|is_out| if is_out { Ruling::Reinstate } else { Ruling::Disqualify });
    let time = event.time_of_evidence(ctx.now);
    let evidence = reader.evidence(ctx.realm(), player.id, time.clone()).await?;
    let comparison = match evidence.usual_rules {
        Some(rules) => Some(Comparison {
            rules,
            own: reader.performance(ctx.realm(), Some(player.id), rules, time.clone()).await?,
            server: reader.performance(ctx.realm(), None, rules, time).await?,
            perfect: ticket.search(move || perfect_share(rules)).await?,
        }),
        None => None,
    };
    Ok(PlayerEvidence {
        evidence,
        comparison,
        offer: offer.filter(|_| event.takes_rulings(ctx.now)),
        is_out: out == Some(true),
        event,
        player,
        mark,
    })
}

/// One player's evidence, and where they stand in the event.
#[derive(Clone, Debug)]
pub struct PlayerEvidence {
    pub event: Event,
    pub player: Member,
    pub evidence: Evidence,
    pub comparison: Option<Comparison>,
    /// In a tournament, this is the sum of their rounds.
    pub mark: Option<Mark>,
    pub is_out: bool,
    pub offer: Option<Ruling>,
}

fn evidence_screen(words: Words, player_evidence: &PlayerEvidence) -> Screen {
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
    let company = evidence.company;
    let new_accounts = (company.new_accounts > 0).then(|| {
        say!(words, "evidence-new-accounts", count = company.new_accounts, all = company.people)
    });
    let erased = (company.games_with_erased > 0)
        .then(|| say!(words, "evidence-erased", games = company.games_with_erased));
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
        player_evidence.comparison.map(|it| beside_server(words, it)).unwrap_or_default(),
        lines([partner, new_accounts, erased].into_iter().flatten()),
        lines([
            say!(words, "evidence-dailies", quick = evidence.quick_dailies, all = evidence.dailies),
            speed.unwrap_or_default(),
        ]),
    ]);
    Screen {
        footer: say!(words, "evidence-caution"),
        ..Screen::titled(say!(words, "evidence-title"), body)
    }
    .with_row(
        player_evidence.offer.map(|ruling| words.key(ruling_button(ruling, event.id(), player.id))),
    )
}

fn beside_server(words: Words, Comparison { rules, own, server, perfect }: Comparison) -> String {
    let (average, percent) = (|it: f64| format!("{it:.2}"), |it: f64| format!("{:.0}", 100.0 * it));
    let line = |key, figure: fn(Performance) -> Option<f64>, write: fn(f64) -> String| {
        let (own, server) = (write(figure(own)?), write(figure(server)?));
        Some(say!(words, key, own = own, server = server, guesses = FEW_GUESSES))
    };
    let perfect = perfect.filter(|_| own.quickly_solved.is_some());
    let figures = lines(
        [
            line("evidence-guesses-win", |it| it.guesses_for_a_win, average),
            line("evidence-guesses-daily", |it| it.guesses_for_a_daily, average),
            line("evidence-quick", |it| it.quickly_solved, percent),
            perfect.map(|it| say!(words, "evidence-perfect", percent = percent(it))),
        ]
        .into_iter()
        .flatten(),
    );
    if figures.is_empty() {
        return figures;
    }
    lines([say!(words, "evidence-beside", rules = words.choice("rules", rules.into())), figures])
}
