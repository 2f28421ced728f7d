//! A tournament's one message at each stage, and the answers around it.

use super::{
    entrants::{JOIN_TOURNAMENT, LEAVE_TOURNAMENT},
    entry::{Seed, has_winner, seeds_in},
    notices::PINGS_IN_A_MESSAGE,
    report::TournamentReport,
    showing::{STANDING, TOURNAMENT_POST},
    tournament::{Format, MOST_ENTRANTS, Stage, Tournament, TournamentTerms},
};
use crate::{
    engine::{
        About, Poster,
        screens::{File, Tone, markdown::absolute},
    },
    features::{
        events::contests::{claim, prize_line, requires_line, role_line},
        play::{GUESS, KEYPAD, RULES_OF_GAME, why_lowered},
        prelude::*,
        results::{
            NewAccounts, new_accounts_line,
            points::{FOR_BEATING_EVERYONE, FOR_FINISHING},
        },
    },
};

#[derive(Clone, Copy)]
pub struct TournamentView<'a> {
    pub words: Words,
    pub report: &'a TournamentReport,
    pub tournament: &'a Tournament,
}

impl TournamentReport {
    pub fn reply(self) -> Reply {
        let (it, is_public) = (&self.tournament, self.viewer == Viewer::Public);
        let poster = Poster {
            topic: TOURNAMENT_POST.of(it.id),
            channel: it.place.channel,
            message: it.message,
            is_over: !it.stage.is_live(),
        };
        let reply = Reply::drawn(move |to| {
            let tournament = &self.tournament;
            let words = if is_public { to.begun_in(tournament.language) } else { to.own };
            TournamentView { words: words.under(tournament.terms.rules), report: &self, tournament }
                .screen()
        });
        if is_public { reply.about(About::Poster(poster)) } else { reply }
    }
}

pub fn joined(words: Words, tournament: &Tournament) -> Screen {
    if let Some(round) = tournament.game.filter(|_| tournament.stage == Stage::Round) {
        return Screen::private(say!(words, "tournament-joined-late"))
            .with_row([words.key(GUESS.of(round))]);
    }
    let (when, channel) = (relative(tournament.due_at), channels(&[tournament.place.channel]));
    Screen::private(say!(words, "tournament-joined", when = when, channel = channel))
        .with_row([words.key(LEAVE_TOURNAMENT.of(tournament.id))])
}

pub fn format_of(words: Words, terms: &TournamentTerms) -> String {
    let key = format!("tournament-{}", <&str>::from(terms.format));
    say!(words, &key, rounds = terms.rounds.get(), minutes = terms.minutes.get())
}

pub fn tournaments_screen(words: Words, live: &[(Tournament, usize)]) -> Screen {
    let entry = |(number, (it, entrants)): (usize, &(Tournament, usize))| {
        let state = if it.stage.takes_entrants() {
            starts(words, it)
        } else {
            say!(words, "tournament-under-way")
        };
        let heading = format!(
            "**{number}** · **{}** · {} · 👥 {entrants}",
            escape(&it.title()),
            channels(&[it.place.channel])
        );
        lines([heading, state])
    };
    let body = if live.is_empty() {
        say!(words, "tournament-none")
    } else {
        paragraphs((1..).zip(live).map(entry))
    };
    let keys = (1..).zip(live).map(|(number, (it, _))| {
        Key::new(STANDING.of(it.id), say!(words, "tournament-show", number = number))
    });
    let screen = Screen::titled(say!(words, "tournament-list-title"), body);
    screen.with_rows(keys)
}

/// The text is empty for a tournament that is held once.
pub fn recurrence(words: Words, tournament: &Tournament) -> String {
    let Some(every) = tournament.terms.every else { return String::new() };
    say!(words, &format!("tournament-every-{}", <&str>::from(every)))
}

fn starts(words: Words, tournament: &Tournament) -> String {
    lines([
        say!(
            words,
            "tournament-starts",
            when = relative(tournament.due_at),
            time = absolute(tournament.due_at)
        ),
        recurrence(words, tournament),
    ])
}

impl TournamentView<'_> {
    fn screen(self) -> Screen {
        let Self { words, report, tournament } = self;
        let (tone, body) = match tournament.stage {
            Stage::Early | Stage::Lobby => (Tone::Calm, self.lobby()),
            Stage::Round => (Tone::Playing, self.round()),
            Stage::Break => (Tone::Calm, self.pause()),
            Stage::Over => (Tone::Victory, self.ending()),
            off @ (Stage::TooFew | Stage::Cancelled | Stage::Missed) => {
                (Tone::Over, say!(words, &format!("tournament-{}", <&str>::from(off))))
            }
        };
        let is_public = report.viewer == Viewer::Public;
        let heading = format!("**{}**", escape(&tournament.title()));
        Screen {
            tone,
            placement: if is_public { Placement::PUBLIC } else { Placement::PRIVATE },
            ping_role: tournament
                .terms
                .ping
                .filter(|_| is_public && tournament.pings && tournament.stage.is_live()),
            pings: if is_public && tournament.stage == Stage::Over {
                self.winners()
                    .filter_map(|seed| report.entries[seed.0].player)
                    .take(PINGS_IN_A_MESSAGE)
                    .collect()
            } else {
                vec![]
            },
            file: report.bracket.clone().map(|bytes| File {
                name: "bracket.png".into(),
                bytes,
                alt_text: Some(say!(words, "tournament-bracket")),
            }),
            ..Screen::titled(
                say!(words, "title-round"),
                paragraphs([self.own_part(), lines([heading, body])]),
            )
        }
        .with_row(self.buttons().into_iter().map(|button| words.key(button)))
    }

    fn buttons(self) -> Vec<Button> {
        let own = |button: ButtonSpec<TournamentId>| button.of(self.tournament.id);
        let standing = (self.report.viewer == Viewer::Public).then_some(own(STANDING));
        match (self.tournament.stage, &self.report.round) {
            (Stage::Early | Stage::Lobby, _) => {
                vec![own(JOIN_TOURNAMENT), own(LEAVE_TOURNAMENT)]
            }
            (_, Some(round)) => {
                let keypad = (!round.sight.setup.rules.shape.is_of_words()).then_some(KEYPAD);
                let moves = [Some(GUESS), keypad, Some(RULES_OF_GAME)].into_iter().flatten();
                moves
                    .map(|button| button.of(round.game))
                    .chain(standing)
                    .chain(self.tournament.is_open().then_some(own(JOIN_TOURNAMENT)))
                    .collect()
            }
            (Stage::Break | Stage::Over, _) => standing
                .into_iter()
                .chain(self.report.next.map(|next| JOIN_TOURNAMENT.of(next)))
                .collect(),
            _ => vec![],
        }
    }

    fn lobby(self) -> String {
        let (words, terms) = (self.words, &self.tournament.terms);
        let format = format_of(words, terms);
        let entrants = say!(
            words,
            "tournament-entrants",
            count = seeds_in(&self.report.entries).count(),
            most = MOST_ENTRANTS
        );
        paragraphs([
            lines([
                starts(words, self.tournament),
                prize_line(words, terms.prize.as_ref(), 1),
                role_line(words, terms.role),
                requires_line(words, terms.requires),
            ]),
            lines([format, say!(words, "board-code", shape = words.shape(terms.rules.shape()))]),
            lines([entrants, self.names()]),
        ])
    }

    fn round_number(self, round: usize) -> String {
        say!(
            self.words,
            "tournament-round",
            round = round,
            rounds = self.tournament.rounds(self.report.entries.len())
        )
    }

    fn round(self) -> String {
        let (words, deadline) =
            (self.words, self.report.round.as_ref().map(|it| it.sight.deadline));
        let ends = deadline.map(|it| say!(words, "round-ends", when = relative(it)));
        paragraphs([
            lines([
                self.round_number(self.tournament.played + 1),
                say!(words, "tournament-play"),
                ends.unwrap_or_default(),
            ]),
            match self.tournament.terms.format {
                Format::League => self.table(),
                Format::Knockout => self.matches(self.tournament.played),
            },
        ])
    }

    fn pause(self) -> String {
        let (words, played) = (self.words, self.tournament.played);
        let next = say!(
            words,
            "tournament-next-round",
            round = played,
            when = relative(self.tournament.due_at)
        );
        paragraphs([
            next,
            match self.tournament.terms.format {
                Format::League => self.table(),
                Format::Knockout => {
                    paragraphs([self.matches(played.saturating_sub(1)), self.next_pairs()])
                }
            },
        ])
    }

    fn winners(self) -> impl Iterator<Item = Seed> {
        let standings = self.tournament.standings(&self.report.entries).into_iter();
        standings
            .filter(move |&(rank, _)| rank == 1 && has_winner(&self.report.entries))
            .map(|(_, seed)| seed)
    }

    fn why_points(self) -> String {
        let Self { words, report, tournament } = self;
        let boards = tournament.boards_paid_for() as f64;
        let (solved, most) = (FOR_FINISHING * boards, FOR_BEATING_EVERYONE * boards);
        let rule = (!report.awards.is_empty())
            .then(|| say!(words, "points-rule-tournament", solved = solved, most = most));
        paragraphs([rule.unwrap_or_default(), why_lowered(words, &report.awards)])
    }

    fn ending(self) -> String {
        let Self { words, report, tournament } = self;
        let again = recurrence(words, tournament);
        if !has_winner(&report.entries) {
            return paragraphs([say!(words, "tournament-no-winner"), again]);
        }
        let winners = words.list(
            self.winners().map(|seed| say!(words, "tournament-won", name = self.name(seed))),
            400,
        );
        let closing = claim(
            words,
            tournament.terms.prize.as_ref(),
            self.winners().count(),
            report.organiser.as_ref(),
        );
        let players = Vec::from_iter(
            report.entries.iter().filter(|it| it.has_played()).filter_map(|it| it.player),
        );
        let new = NewAccounts::at(tournament.due_at)
            .matter_among(&players)
            .then(|| new_accounts_line(words));
        paragraphs([
            winners,
            self.table(),
            self.past_pairs(),
            self.why_points(),
            new.unwrap_or_default(),
            lines([role_line(words, tournament.terms.role), closing]),
            again,
        ])
    }
}
