//! Saying no: always privately, with the cause and what to do next.

use super::{
    Audience,
    fouls::{clash, foul, mistake},
    markdown,
    markdown::{code, paragraphs, relative},
    play,
    screen::{Key, Screen, Tone},
    words::Words,
};
use crate::{
    community::{
        contest::MOST_RUNNING,
        event::DAYS_TO_CORRECT,
        roles::Unfit,
        settings::{MAX_ALLOWED_CHANNELS, Settings},
        tournament::{MOST_ENTRANTS, MOST_SCHEDULED},
    },
    engine::{
        button::{Button, Shortcut, Way},
        play::MOST_OPEN_CHALLENGES,
        reach::CannotPost,
        refusal::{Refusal, RefusalReply},
    },
    rules::game::Foul,
    when::{BadTime, MOST_DAYS_AHEAD},
};

pub fn screen(words: Words, refused: &RefusalReply, settings: &Settings) -> Screen {
    let part = refused.part.map(|it| {
        say!(words, "refused-part", part = say!(words, &format!("form-{}", <&str>::from(it))))
    });
    let board = refused.board.as_ref();
    let board = board.map(|it| play::screen(words, it, Audience::room(Default::default())));
    let Screen { body, footer, .. } = board.unwrap_or_default();
    let offer = match &refused.offer {
        offer if offer.boards.is_empty() => String::new(),
        offer => say!(words, if offer.holds_guess { "offer-for-guess" } else { "offer-boards" }),
    };
    Screen {
        tone: Tone::Warning,
        footer,
        ..Screen::private(paragraphs([
            part.unwrap_or_default(),
            reason(words, refused, settings),
            offer,
            body,
        ]))
    }
    .with_rows(play::offered_boards(words, &refused.offer))
    .with_row(keys(words, refused))
}

fn keys(words: Words, refused: &RefusalReply) -> Vec<Key> {
    if let Refusal::Unconfirmed { deed, game, .. } = refused.refusal {
        return play::stakes::choices(words, deed, game);
    }
    refused
        .retry
        .clone()
        .into_iter()
        .chain(next_steps(&refused.refusal))
        .map(|it| words.key(it))
        .collect()
}

fn next_steps(refusal: &Refusal) -> Vec<Button> {
    let (solo, menu) = (Button::Start(Way::Solo, None), Button::Go(Shortcut::Menu));
    match refusal {
        Refusal::NoGame => vec![Button::Start(Way::Together, None), menu],
        Refusal::EventOver | Refusal::EventChanged => vec![Button::Events(0)],
        Refusal::NoPuzzle => vec![Button::Go(Shortcut::Puzzle)],
        Refusal::ChannelBusy | Refusal::ChannelTaken => vec![Button::Go(Shortcut::Board), solo],
        Refusal::ChannelNotAllowed | Refusal::RepliesHidden | Refusal::Disqualified(_) => {
            vec![solo]
        }
        Refusal::UnknownGame | Refusal::OldButton | Refusal::Foul(Foul::Over) => vec![menu],
        _ => vec![],
    }
}

fn reason(words: Words, refused: &RefusalReply, settings: &Settings) -> String {
    let rules = refused.rules.unwrap_or(settings.rules.into());
    match &refused.refusal {
        Refusal::Because(phrase) => (phrase.say)(words),
        Refusal::Foul(cause) => foul(words.under(rules.preset), *cause, rules.shape),
        Refusal::Clash(cause) => clash(words, cause),
        Refusal::NoKeypad => say!(words, "refused-no-keypad"),
        Refusal::BadMarks(error) => {
            markdown::lines([mistake(words, *error, rules.shape), say!(words, "refused-marks")])
        }
        Refusal::TooManyChallenges => {
            say!(words, "refused-too-many-challenges", limit = MOST_OPEN_CHALLENGES)
        }
        Refusal::NoGame => say!(words, "refused-no-game"),
        Refusal::Unconfirmed { stake, deed, .. } => play::stakes::question(words, *stake, *deed),
        Refusal::SoloIsOpen => say!(words, "refused-solo-is-open"),
        Refusal::ChannelTaken => say!(words, "refused-channel-taken"),
        Refusal::ChannelBusy => say!(words, "refused-channel-busy"),
        Refusal::ChannelNotAllowed => match settings.channels.listed() {
            [] => say!(words, "refused-no-channel"),
            listed => {
                say!(words, "refused-channel-not-allowed", channels = markdown::channels(listed))
            }
        },
        Refusal::UnknownGame => say!(words, "refused-unknown-game"),
        Refusal::RoundsNeedRace => say!(words, "refused-rounds-need-race"),
        Refusal::OpenWithOpponent => say!(words, "refused-open-with-opponent"),
        Refusal::RepliesHidden => say!(words, "refused-replies-hidden"),
        Refusal::OpponentIsBot => say!(words, "refused-opponent-is-bot"),
        Refusal::OpponentErased => say!(words, "refused-opponent-erased"),
        Refusal::LevelNeedsBot => say!(words, "refused-level-needs-bot"),
        Refusal::NothingToReview => say!(words, "refused-nothing-to-review"),
        Refusal::NoPuzzle => say!(words, "refused-no-puzzle"),
        Refusal::OneAtATime => say!(words, "refused-one-at-a-time"),
        Refusal::Crowded => say!(words, "refused-crowded"),
        Refusal::AlreadyShared => say!(words, "refused-already-shared"),
        Refusal::CannotPost(CannotPost::MissingPermission) => say!(words, "refused-cannot-post"),
        Refusal::CannotPost(CannotPost::Forum) => say!(words, "refused-forum"),
        Refusal::CannotPost(CannotPost::PrivateThread) => say!(words, "refused-private-thread"),
        Refusal::CannotPost(CannotPost::LockedThread) => say!(words, "refused-locked-thread"),
        Refusal::UnknownZone => say!(words, "refused-unknown-zone"),
        Refusal::UnknownPlayer => say!(words, "refused-unknown-player"),
        Refusal::NotAPlayer => say!(words, "refused-not-a-player"),
        Refusal::NotDisqualified => say!(words, "refused-not-disqualified"),
        Refusal::Disqualified(title) => {
            say!(words, "refused-disqualified", contest = markdown::escape(title))
        }
        Refusal::TooManyContests => say!(words, "refused-too-many-contests", limit = MOST_RUNNING),
        Refusal::SeasonWithHours => say!(words, "refused-season-with-hours"),
        Refusal::WhichContest(running) => {
            say!(words, "refused-which-contest", names = titles(running))
        }
        Refusal::ContestNameTaken => say!(words, "refused-contest-name-taken"),
        Refusal::NoContestRunning => say!(words, "refused-no-contest-running"),
        Refusal::UnknownContest(latest) if latest.is_empty() => say!(words, "refused-no-contests"),
        Refusal::UnknownContest(latest) => {
            say!(words, "refused-unknown-contest", names = titles(latest))
        }
        Refusal::BadTime(cause) => bad_time(words, cause, settings),
        Refusal::TooManyTournaments => {
            say!(words, "refused-too-many-tournaments", limit = MOST_SCHEDULED)
        }
        Refusal::TournamentNameTaken => say!(words, "refused-tournament-name-taken"),
        Refusal::WhichTournament(live) if live.is_empty() => say!(words, "tournament-none"),
        Refusal::WhichTournament(live) => {
            say!(words, "refused-which-tournament", names = titles(live))
        }
        Refusal::TournamentFull => say!(words, "refused-tournament-full", limit = MOST_ENTRANTS),
        Refusal::TooFewEntrants => say!(words, "refused-too-few-entrants"),
        Refusal::TournamentBegun => say!(words, "refused-tournament-begun"),
        Refusal::EventOver => say!(words, "refused-event-over"),
        Refusal::EventChanged => say!(words, "refused-event-changed"),
        Refusal::EditedMeanwhile(details) => {
            let value = refused.part.map(|part| super::events::part_value(details, part));
            say!(words, "refused-edited-meanwhile", value = value.unwrap_or_default())
        }
        Refusal::SeasonsEndIsFixed => say!(words, "refused-seasons-end"),
        Refusal::NotYourChannel => say!(words, "refused-not-your-channel"),
        Refusal::ContactIsBot => say!(words, "refused-contact-is-bot"),
        Refusal::NotInEvent => say!(words, "refused-not-in-event"),
        Refusal::NoSecondGo => say!(words, "refused-no-second-go"),
        Refusal::TakenOut => say!(words, "refused-taken-out"),
        Refusal::StillBlocked => say!(words, "refused-still-blocked"),
        Refusal::TooLateToCorrect => {
            say!(words, "refused-too-late-to-correct", days = DAYS_TO_CORRECT)
        }
        Refusal::PlayHasMovedOn => say!(words, "refused-play-has-moved-on"),
        Refusal::LobbyClosed => say!(words, "refused-lobby-closed"),
        Refusal::TextLength { option, most } => {
            say!(words, "refused-text-length", option = *option, most = most)
        }
        Refusal::FileTooBig => say!(words, "refused-file-too-big"),
        Refusal::ServersOnly => say!(words, "refused-servers-only"),
        Refusal::ManagersOnly => say!(words, "refused-managers-only"),
        Refusal::OrganisersOnly(role) => {
            say!(words, "refused-organisers-only", role = markdown::role(*role))
        }
        Refusal::Blocked { until: None } => say!(words, "refused-blocked"),
        Refusal::Blocked { until: Some(end) } => {
            say!(words, "refused-blocked-until", when = relative(*end))
        }
        Refusal::TooLong(most) => say!(words, "refused-too-long", most = most.get()),
        Refusal::Everyone => say!(words, "refused-everyone"),
        Refusal::RolesUnknown => say!(words, "refused-roles-unknown"),
        Refusal::UnfitRole(role, Unfit::NoPermission { link }) => {
            say!(
                words,
                "refused-role-no-permission",
                role = markdown::role(*role),
                link = link.as_str()
            )
        }
        Refusal::UnfitRole(role, cause) => {
            say!(
                words,
                &format!("refused-role-{}", <&str>::from(cause)),
                role = markdown::role(*role)
            )
        }
        Refusal::TooManyChannels => {
            say!(words, "refused-too-many-channels", limit = MAX_ALLOWED_CHANNELS)
        }
        Refusal::Category => say!(words, "refused-category"),
        Refusal::ChannelNotListed => say!(words, "refused-channel-not-listed"),
        Refusal::OutOfRange(error) => {
            let (least, most) = error.range.clone().into_inner();
            say!(words, "refused-out-of-range", option = error.option, least = least, most = most)
        }
        Refusal::MissingOption(option) => say!(words, "refused-missing-option", option = *option),
        Refusal::BadOption(option) => say!(words, "refused-bad-option", option = *option),
        Refusal::BadChoice { option, choices } => {
            let choices = markdown::join(choices.iter().map(code), ", ");
            say!(words, "refused-bad-choice", option = *option, choices = choices)
        }
        Refusal::UnknownCommand => say!(words, "refused-unknown-command"),
        Refusal::OldButton => say!(words, "refused-old-button"),
        Refusal::Busy => say!(words, "refused-busy"),
        Refusal::Internal => say!(words, "refused-fault"),
    }
}

fn bad_time(words: Words, cause: &BadTime, settings: &Settings) -> String {
    let zone = markdown::escape(&settings.zone.name());
    let reason = match cause {
        BadTime::Ambiguous(doubt, readings) if !readings.is_empty() => {
            let doubt = say!(words, &format!("refused-time-ambiguous-{}", <&str>::from(doubt)));
            let choices = markdown::lines(readings.iter().map(code));
            return markdown::lines([
                doubt,
                say!(words, "refused-time-readings", zone = zone),
                choices,
            ]);
        }
        BadTime::Ambiguous(..) => say!(words, "refused-time-past"),
        BadTime::UnknownWord(word) => {
            say!(words, "refused-time-unknown-word", word = markdown::escape(word))
        }
        _ => say!(words, &format!("refused-time-{}", <&str>::from(cause)), days = MOST_DAYS_AHEAD),
    };
    markdown::lines([reason, say!(words, "refused-time-examples", zone = zone)])
}

fn titles(titles: &[String]) -> String {
    markdown::join(titles.iter().map(|title| format!("**{}**", markdown::escape(title))), ", ")
}
