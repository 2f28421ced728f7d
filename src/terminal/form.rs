//! A form at the keyboard, where each line answers its next field of text.

use crate::{
    community::Member,
    engine::{
        Refusal,
        catalog::Value,
        command::Command,
        screens::{Field, Input, Prompt, Screen, markdown},
    },
    features::CATALOG,
    rules::MAX_TYPED_CHARS,
};

pub(super) struct OpenForm {
    pub owner: Member,
    prompt: Prompt,
    answers: Vec<(&'static str, Value)>,
}

impl OpenForm {
    pub fn new(owner: Member, mut prompt: Prompt) -> Self {
        for field in &mut prompt.fields {
            if let Input::Ticks(ticks) = &field.input {
                let ticked = ticks.iter().filter(|it| it.is_ticked).map(|it| it.sign).collect();
                let named = ticks.iter().filter(|it| it.label.chars().count() > 2);
                let legend =
                    markdown::join(named.map(|it| format!("{} = {}", it.sign, it.label)), ", ");
                if !legend.is_empty() {
                    field.label = format!("{} ({legend})", field.label);
                }
                field.input = Input::Text { typed: Some(ticked), max_chars: MAX_TYPED_CHARS };
            }
        }
        prompt.fields.retain(|field| matches!(field.input, Input::Text { .. }));
        Self { owner, prompt, answers: vec![] }
    }

    pub fn is_secret(&self) -> bool {
        self.prompt.is_secret
    }

    /// Such a form takes any line as an answer, and a blank one keeps what the field holds.
    pub fn takes_any_line(&self) -> bool {
        self.prompt.fields.len() > 1
    }

    fn field(&self) -> Option<&Field> {
        self.prompt.fields.get(self.answers.len())
    }

    pub fn question(&self) -> Screen {
        let body = self.field().map(|field| match &field.input {
            Input::Text { typed, .. } if self.takes_any_line() => {
                format!(
                    "{} [{}]",
                    field.label,
                    markdown::escape(typed.as_deref().unwrap_or_default())
                )
            }
            _ => field.hint.clone(),
        });
        Screen {
            title: self.prompt.title.clone(),
            body: body.unwrap_or_default(),
            ..Screen::default()
        }
    }

    /// Gives the form's command once its last field is answered.
    pub fn answer(&mut self, line: &str) -> Option<Result<Command, Refusal>> {
        let field = self.field()?;
        let text = match &field.input {
            Input::Text { typed: Some(held), .. } if line.is_empty() => held,
            _ => line,
        };
        self.answers.push((field.name, Value::Text(text.into())));
        self.field().is_none().then(|| CATALOG.submit(&self.prompt.id, &self.answers))
    }
}
