//! Buttons and forms. An id holds all that is needed to answer it, so it still works after a
//! restart. Ids live on in old messages, so a released one must keep its meaning.

use std::marker::PhantomData;

use super::arguments::Argument;

/// The pattern of an id, such as `guess:{}`. The braces stand for its arguments.
pub struct Id<A> {
    pub pattern: &'static str,
    arguments: PhantomData<fn(A) -> A>,
}

pub const fn id<A>(pattern: &'static str) -> Id<A> {
    Id { pattern, arguments: PhantomData }
}

impl<A: Argument> Id<A> {
    pub fn of(&self, arguments: A) -> String {
        self.pattern.replacen("{}", &arguments.write(), 1)
    }

    pub fn read(&self, id: &str) -> Option<A> {
        let (before, after) = self.pattern.split_once("{}").unwrap_or((self.pattern, ""));
        A::read(id.strip_prefix(before)?.strip_suffix(after)?)
    }
}

/// A kind of button, whose id holds an `A`.
pub struct ButtonSpec<A> {
    pub id: Id<A>,
    label: &'static str,
    style: Style,
}

/// The `label` is a message's key.
pub const fn button<A>(pattern: &'static str, label: &'static str) -> ButtonSpec<A> {
    ButtonSpec { id: id(pattern), label, style: Style::Plain }
}

impl<A: Argument> ButtonSpec<A> {
    pub const fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn of(&self, arguments: A) -> Button {
        Button { id: self.id.of(arguments), label: self.label, style: self.style }
    }
}

/// One button, before it is put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: String,
    pub label: &'static str,
    pub style: Style,
}

impl Button {
    pub fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}

impl From<ButtonSpec<()>> for Button {
    fn from(spec: ButtonSpec<()>) -> Self {
        spec.of(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// The button is the usual next step.
    Primary,
    /// The button says yes, or joins in.
    Inviting,
    /// What the button does cannot be undone.
    Danger,
    /// The button types one sign on a keypad.
    Sign,
}

/// Makes the button that goes ahead with something that cannot be undone.
pub const fn confirmation<A: Argument>(pattern: &'static str) -> ButtonSpec<A> {
    button(pattern, "button-confirm").styled(Style::Danger)
}
