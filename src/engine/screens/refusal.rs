//! Saying no: always privately, with the cause and what to do next.

use crate::{
    community::{roles::Unfit, settings::Settings},
    engine::{
        HandlerError,
        catalog::{Button, ButtonSpec, button},
        reach::CannotPost,
        refusal::Refusal,
        reply::{About, Reply},
        screens::{
            Voices,
            fouls::{clash, foul},
            markdown,
            markdown::{code, relative},
            screen::{Screen, Tone},
            words::Words,
        },
    },
    rules::{game::Foul, variant::Rules},
    when::{BadTime, MOST_DAYS_AHEAD},
};

/// A refusal can offer these two ways out of a dead end. Features serve them.
pub const MENU: ButtonSpec<()> = button("go:menu", "button-menu");
pub const PLAY_ALONE: ButtonSpec<()> = button("start:solo:", "button-start-solo");

impl Refusal {
    /// Makes a reply that offers these buttons as the next step.
    pub fn offering(self, buttons: impl IntoIterator<Item = Button>) -> Reply {
        self.under(None, buttons)
    }

    /// A foul is told in the words of its game's `rules`, or else in those of the server's.
    pub fn under(self, rules: Option<Rules>, buttons: impl IntoIterator<Item = Button>) -> Reply {
        let way_out = match self {
            Self::ChannelNotAllowed => Some(PLAY_ALONE),
            Self::UnknownGame | Self::OldButton | Self::Foul(Foul::Over) => Some(MENU),
            _ => None,
        };
        let buttons = Vec::from_iter(buttons.into_iter().chain(way_out.map(Button::from)));
        let about = About::Refusal(self.clone(), None);
        let draw = move |Voices { own, settings, .. }: Voices<'_>| {
            let body = reason(own, &self, rules.unwrap_or(settings.rules.into()), settings);
            Screen { tone: Tone::Warning, ..Screen::private(body) }
                .with_row(own.keys(buttons.clone()))
        };
        Reply::drawn(draw).about(about)
    }
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        refusal.offering([])
    }
}

fn reason(words: Words, refusal: &Refusal, rules: Rules, settings: &Settings) -> String {
    match refusal {
        Refusal::Because(phrase) => phrase.say(words),
        Refusal::Foul(cause) => foul(words.under(rules.preset), *cause, rules.shape),
        Refusal::Clash(cause) => clash(words, cause),
        Refusal::NoGame => say!(words, "refused-no-game"),
        Refusal::ChannelNotAllowed => match settings.channels.listed() {
            [] => say!(words, "refused-no-channel"),
            listed => {
                say!(words, "refused-channel-not-allowed", channels = markdown::channels(listed))
            }
        },
        Refusal::UnknownGame => say!(words, "refused-unknown-game"),
        Refusal::OneAtATime => say!(words, "refused-one-at-a-time"),
        Refusal::Crowded => say!(words, "refused-crowded"),
        Refusal::CannotPost(CannotPost::MissingPermission) => say!(words, "refused-cannot-post"),
        Refusal::CannotPost(CannotPost::Forum) => say!(words, "refused-forum"),
        Refusal::CannotPost(CannotPost::PrivateThread) => say!(words, "refused-private-thread"),
        Refusal::CannotPost(CannotPost::LockedThread) => say!(words, "refused-locked-thread"),
        Refusal::UnknownPlayer => say!(words, "refused-unknown-player"),
        Refusal::BadTime(cause) => bad_time(words, cause, settings),
        Refusal::TextLength { option, most } => {
            say!(words, "refused-text-length", option = *option, most = most)
        }
        Refusal::ServersOnly => say!(words, "refused-servers-only"),
        Refusal::ManagersOnly => say!(words, "refused-managers-only"),
        Refusal::OrganisersOnly(role) => {
            say!(words, "refused-organisers-only", role = markdown::role(*role))
        }
        Refusal::Blocked { until: None } => say!(words, "refused-blocked"),
        Refusal::Blocked { until: Some(end) } => {
            say!(words, "refused-blocked-until", when = relative(*end))
        }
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
        Refusal::Category => say!(words, "refused-category"),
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

impl HandlerError {
    /// Names the part of a form that was refused. `again` opens the form with what was typed.
    pub fn in_part(self, part: &'static str, again: Button) -> Self {
        let Self::Refused(refused) = self else { return self };
        Self::Refused(refused.retouched(move |Voices { own: words, .. }, screen| {
            let heading = say!(words, "refused-part", part = say!(words, &format!("form-{part}")));
            let keys = [words.key(again.clone())].into_iter().chain(screen.keys().cloned());
            let body = markdown::paragraphs([heading, screen.body.clone()]);
            Screen { body, rows: vec![], ..screen.clone() }.with_row(keys)
        }))
    }
}
