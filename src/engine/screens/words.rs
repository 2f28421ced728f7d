//! Looking up messages, and the phrases that many screens share.

use std::{fmt, sync::Arc};

use fluent_bundle::FluentArgs;

use super::{markdown, symbols};
use crate::{
    community::{language::Language, settings::Wording, text::Name},
    locales,
    rules::{Alphabet, Preset, Score, Shape, game::ModeKind},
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

/// `phrase!("guesses", count = 3)` is a [`Phrase`] that will say so.
macro_rules! phrase {
    ($key:expr $(, $variable:ident = $value:expr)* $(,)?) => {
        $crate::engine::screens::Phrase::new($key, move |words| say!(words, $key $(, $variable = $value)*))
    };
}

/// `refusal!("refused-no-puzzle")` refuses with that message.
macro_rules! refusal {
    ($($phrase:tt)*) => { $crate::engine::Refusal::Because(phrase!($($phrase)*)) };
}

/// A way of speaking: a language, and the words for a score.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    language: Language,
    wording: Wording,
    alphabet: Alphabet,
}

impl Words {
    pub const fn new(language: Language, wording: Wording) -> Self {
        Self { language, wording, alphabet: Alphabet::Digits }
    }

    /// Gives the words for text that tells no score.
    pub const fn plain(language: Language) -> Self {
        Self::new(language, Wording::Auto)
    }

    pub fn language(self) -> Language {
        self.language
    }

    pub fn message(self, key: &str, variables: Option<&FluentArgs<'_>>) -> String {
        locales::message(self.language, key, variables)
    }

    /// Adapts the words to a game under `preset`.
    pub fn under(self, preset: Preset) -> Self {
        Self { wording: self.wording.under(preset), alphabet: preset.shape().alphabet, ..self }
    }

    pub fn score(self, Score { exact, misplaced }: Score) -> String {
        say!(self, &format!("score-{}", self.wording_name()), exact = exact, misplaced = misplaced)
    }

    /// The pegs repeat a score's words, and say nothing of which symbol earned them.
    pub fn pegs(self, score: Score) -> String {
        let [exact, misplaced] = self.peg_kinds();
        exact.repeat(score.exact.into()) + &misplaced.repeat(score.misplaced.into())
    }
    pub fn title(self, mode: ModeKind) -> String {
        say!(self, &format!("title-{}", <&str>::from(mode)))
    }

    pub fn word_game(self) -> Preset {
        self.language.word_game()
    }

    pub fn symbols(self) -> &'static str {
        self.alphabet.into()
    }

    pub fn legend(self) -> String {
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
    pub fn shape(self, shape: Shape) -> String {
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
    pub fn name(self, name: Option<&Name>) -> String {
        name.map_or_else(|| say!(self, "deleted-player"), |name| markdown::escape(name.as_str()))
    }

    /// Writes as many of `lines` as fit in `room`, and a note about the rest.
    pub fn list(self, lines: impl IntoIterator<Item = String>, room: usize) -> String {
        let (mut lines, left_out) = markdown::fitting(lines, room);
        lines.extend((left_out > 0).then(|| say!(self, "and-more", count = left_out)));
        markdown::lines(lines)
    }

    /// Returns the label of one of an option's choices.
    pub fn choice(self, option: &str, value: &str) -> String {
        say!(self, &format!("choice-{option}-{value}"))
    }
}

/// A message that is chosen now, and put into words once its reader is known.
#[derive(Clone)]
pub struct Phrase {
    key: &'static str,
    say: Arc<dyn Fn(Words) -> String + Send + Sync>,
}

impl Phrase {
    /// The key tells it from other phrases.
    pub fn new(key: &'static str, say: impl Fn(Words) -> String + Send + Sync + 'static) -> Self {
        Self { key, say: Arc::new(say) }
    }

    pub fn say(&self, words: Words) -> String {
        (self.say)(words)
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.key)
    }
}
