//! Looking up messages, and the phrases that many screens share.

use fluent_bundle::FluentArgs;

use super::{Key, markdown, symbols};
use crate::{
    app::{Button, EventButton, GameButton, Unfolded, Way},
    community::{language::Language, settings::Wording, text::Name},
    locales,
    rules::{Alphabet, Preset, Score, Shape, draft::Stroke},
};

/// `say!(words, "guesses", count = 3)` gives that message with its variables filled in.
macro_rules! say {
    ($words:expr, $key:expr) => {
        $words.message($key, None)
    };
    ($words:expr, $key:expr $(, $variable:ident = $value:expr)+ $(,)?) => {{
        let mut variables = fluent_bundle::FluentArgs::new();
        $(variables.set(stringify!($variable), $value);)+
        $words.message($key, Some(&variables))
    }};
}

/// A way of speaking: a language, and the words for a score.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    language: Language,
    wording: Wording,
    alphabet: Alphabet,
}

impl Words {
    pub(super) const fn new(language: Language, wording: Wording) -> Self {
        Self { language, wording, alphabet: Alphabet::Digits }
    }

    /// Gives the words for text that tells no score.
    pub const fn plain(language: Language) -> Self {
        Self::new(language, Wording::Auto)
    }

    pub fn message(self, key: &str, variables: Option<&FluentArgs<'_>>) -> String {
        locales::message(self.language, key, variables)
    }

    /// Adapts the words to a game under `preset`.
    pub(super) fn under(self, preset: Preset) -> Self {
        Self { wording: self.wording.under(preset), alphabet: preset.shape().alphabet, ..self }
    }

    pub(super) fn score(self, Score { exact, misplaced }: Score) -> String {
        say!(self, &format!("score-{}", self.wording_name()), exact = exact, misplaced = misplaced)
    }

    /// The pegs repeat a score's words, and say nothing of which symbol earned them.
    pub(super) fn pegs(self, score: Score) -> String {
        let [exact, misplaced] = self.peg_kinds();
        exact.repeat(score.exact.into()) + &misplaced.repeat(score.misplaced.into())
    }

    pub(super) fn word_game(self) -> Preset {
        self.language.word_game()
    }

    pub(super) fn symbols(self) -> &'static str {
        self.alphabet.into()
    }

    pub(super) fn legend(self) -> String {
        let meanings = say!(
            self,
            &format!("legend-{}", self.wording_name()),
            symbols = <&str>::from(self.alphabet)
        );
        markdown::lines(
            self.peg_kinds()
                .iter()
                .zip(meanings.lines())
                .map(|(peg, it)| markdown::join([(*peg).into(), it.into()], " ")),
        )
    }

    /// Says what a code looks like.
    pub(super) fn shape(self, shape: Shape) -> String {
        let kind = match shape.alphabet {
            Alphabet::Letters(lexicon) => {
                return say!(
                    self,
                    &format!("shape-word-{}", <&str>::from(lexicon)),
                    digits = shape.len()
                );
            }
            Alphabet::Colours => "-colours",
            Alphabet::Digits if shape.symbols().start > 0 => "-from-one",
            Alphabet::Digits if shape.leading_zero => "-zero",
            Alphabet::Digits => "",
        };
        let key = format!("shape-{}{kind}", if shape.repeats { "repeats" } else { "distinct" });
        say!(self, &key, digits = shape.len(), colours = symbols::palette(shape))
    }

    /// Beside colours, coloured pegs would mislead, and would make a row too wide for a phone.
    fn peg_kinds(self) -> [&'static str; 2] {
        if self.alphabet == Alphabet::Colours { ["", ""] } else { ["🟢", "🟡"] }
    }

    fn wording_name(self) -> &'static str {
        self.wording.under(Preset::default()).into()
    }

    /// Writes a name as Markdown. Whoever has no name has asked to be forgotten.
    pub(super) fn name(self, name: Option<&Name>) -> String {
        name.map_or_else(|| say!(self, "deleted-player"), |name| markdown::escape(name.as_str()))
    }

    /// Writes as many of `lines` as fit in `room`, and a note about the rest.
    pub(super) fn list(self, lines: impl IntoIterator<Item = String>, room: usize) -> String {
        let (mut lines, left_out) = markdown::fitting(lines, room);
        lines.extend((left_out > 0).then(|| say!(self, "and-more", count = left_out)));
        markdown::lines(lines)
    }

    /// Gives the buttons to the pages on either side of this one, where there are such pages.
    pub(super) fn page_keys(
        self,
        button: impl Fn(usize) -> Button,
        page: usize,
        has_more: bool,
    ) -> Vec<Key> {
        let previous =
            page.checked_sub(1).map(|it| Key::new(button(it), say!(self, "button-previous")));
        let next = has_more.then(|| Key::new(button(page + 1), say!(self, "button-next")));
        previous.into_iter().chain(next).collect()
    }

    pub(super) fn key(self, button: Button) -> Key {
        let label = match button {
            Button::Game(GameButton::KeypadNotes, _) => say!(self, "button-notes"),
            Button::Compare(..) => say!(self, "button-compare"),
            Button::MoreOptions(_) => say!(self, "button-more-options"),
            Button::Game(button, _) => say!(self, &format!("button-{}", <&str>::from(button))),
            Button::Host(_) => say!(self, "button-secret"),
            Button::Key(_, _, Stroke::Sign(sign)) => symbols::key(sign),
            Button::Key(_, _, Stroke::Back) => "⌫".into(),
            Button::Enter(..) => say!(self, "button-enter"),
            Button::Hint(..) => say!(self, "button-hint"),
            Button::OtherHint(_, kind) => {
                say!(self, &format!("button-hint-{}", <&str>::from(kind)))
            }
            Button::Start(Way::Challenge, _) => say!(self, "button-challenge"),
            Button::Start(way, _) | Button::StartWith(way, _) => {
                say!(self, &format!("button-start-{}", <&str>::from(way)))
            }
            Button::Go(shortcut) => say!(self, &format!("button-{}", <&str>::from(shortcut))),
            Button::Rules(preset) => self.choice("rules", preset.into()),
            Button::Topic(topic) => say!(self, &format!("help-topic-{}", <&str>::from(topic))),
            Button::StopReminders(_) => say!(self, "button-stop-reminders"),
            Button::Tournament(button, _) => {
                say!(self, &format!("button-{}", <&str>::from(button)))
            }
            Button::Event(EventButton::Edit | EventButton::EditAgain, _) => {
                say!(self, "button-edit")
            }
            Button::Event(EventButton::ConfirmCancel, _) => say!(self, "button-confirm"),
            Button::Event(button, _) => {
                say!(self, &format!("button-event-{}", <&str>::from(button)))
            }
            Button::Events(_) => say!(self, "button-events"),
            Button::Log(_) => say!(self, "button-log"),
            Button::Activity => say!(self, "button-activity"),
            Button::Skip(..) => say!(self, "button-skip"),
            Button::Ruling(ruling, ..) => say!(self, &format!("button-{}", <&str>::from(ruling))),
            Button::Unfold(_, Unfolded::Step(_)) => say!(self, "button-next-step"),
            Button::Unfold(_, Unfolded::All) => say!(self, "button-show-all"),
            Button::Puzzle(_) => say!(self, "button-puzzle"),
            Button::Review(_) => say!(self, "button-review"),
            Button::Explain(_) => say!(self, "button-explain"),
            Button::Page(_) | Button::NextPuzzle(_) => say!(self, "button-next"),
            Button::Reset(_) | Button::Forget => say!(self, "button-confirm"),
        };
        Key::new(button, label)
    }

    /// Returns the label of one of an option's choices.
    pub fn choice(self, option: &str, value: &str) -> String {
        say!(self, &format!("choice-{option}-{value}"))
    }
}
