//! What the stories check about an answer.

use cowbull::internals::*;
use strum::VariantArray;

/// An answer, and how it looked.
#[derive(Clone)]
pub struct Seen {
    pub answer: Answer,
    pub output: Output,
    /// This message shows the answer or, for a form, is the one that it was opened from.
    pub message: Option<MessageId>,
}

impl Seen {
    /// Every answer in every story is held to Discord's limits, in every language.
    pub fn of(answer: Answer) -> Self {
        for &language in Language::VARIANTS {
            check_limits(&answer.render(Audience::room(language)));
        }
        let output = answer.render(Audience::room(Language::En));
        Self { answer, output, message: None }
    }

    pub fn screen(&self) -> &Screen {
        match &self.output {
            Output::Screen(screen) => screen,
            Output::Form(prompt) => panic!("expected a screen, not {prompt:?}"),
        }
    }

    pub fn form(&self) -> &Prompt {
        let Output::Form(prompt) = &self.output else { panic!("no form:\n{}", self.text()) };
        prompt
    }

    /// Gives what a field of text holds when its form opens.
    pub fn holds(&self, name: &str) -> Option<&str> {
        match &self.form().fields.iter().find(|it| it.name == name)?.input {
            Input::Text { typed, .. } => typed.as_deref(),
            _ => None,
        }
    }

    pub fn text(&self) -> String {
        let screen = self.screen();
        let keys: Vec<_> = screen
            .keys()
            .map(|key| {
                if key.is_enabled { format!("[{}]", key.label) } else { format!("({})", key.label) }
            })
            .collect();
        let Screen { placement, title, body, footer, .. } = screen;
        let placement = match placement {
            Placement::New(visibility) => format!("{visibility:?}"),
            Placement::InPlace(_) => "InPlace".into(),
        };
        markdown::lines([
            screen.copyable.clone(),
            format!("({placement}) {title}").trim().into(),
            body.clone(),
            footer.clone(),
            keys.join(" "),
        ])
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "no {words:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Self {
        assert!(!self.text().contains(words), "{words:?} is in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn refuses(&self, expected: Refusal) -> &Self {
        let Some(refusal) = self.answer.reply.refusal() else {
            panic!("allowed:\n{}", self.text())
        };
        assert_eq!((refusal, self.screen().placement), (&expected, Placement::PRIVATE));
        self
    }

    /// Expects a feature's refusal with this message.
    #[track_caller]
    pub fn refuses_with(&self, key: &'static str) -> &Self {
        self.refuses(Refusal::Because(Phrase::new(key, |_| String::new())))
    }

    #[track_caller]
    pub fn fouls(&self, expected: Foul) -> &Self {
        self.refuses(Refusal::Foul(expected))
    }
}

fn check_limits(output: &Output) {
    let within = |text: &str, most| assert!(markdown::length(text) <= most, "over {most}: {text}");
    match output {
        Output::Form(prompt) => {
            within(&prompt.title, 45);
            assert!(
                (1..=5).contains(&(prompt.fields.len() + usize::from(!prompt.intro.is_empty())))
            );
            for field in &prompt.fields {
                within(&field.label, 45);
                within(&field.hint, 100);
            }
            within(&prompt.intro, 4000);
            within(&format!("{}#{:x}", prompt.id, u32::MAX), 100);
        }
        Output::Screen(screen @ Screen { title, body, footer, rows, .. }) => {
            assert!(!body.is_empty() && rows.len() <= 5);
            assert!(screen.pings.len() <= PINGS_IN_A_MESSAGE);
            for row in rows.iter().filter(|row| !matches!(row, Row::People { .. })) {
                let most = if matches!(row, Row::Buttons(_)) { 5 } else { 25 };
                assert!((1..=most).contains(&row.keys().len()));
            }
            // A menu's choices need only differ from each other.
            let ids = rows.iter().enumerate().flat_map(|(number, row)| {
                let scope = matches!(row, Row::Menu { .. }).then_some(number);
                row.keys().iter().map(move |key| (scope, key.id()))
            });
            let ids = std::collections::HashSet::<_>::from_iter(ids);
            assert_eq!(ids.len(), screen.keys().count(), "two buttons share an id");
            within(title, 256);
            within(body, 4096);
            within(footer, 2048);
            within(&format!("{title}{body}{footer}"), 6000);
            for key in screen.keys() {
                within(&key.label, 80);
                within(&key.id(), 100);
                assert!(CATALOG.press(&key.id()).is_ok(), "nothing answers {}", key.id());
            }
        }
    }
}
