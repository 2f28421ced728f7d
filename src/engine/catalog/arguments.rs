//! What a button's id or a setting can hold, and how that is written as text.

use std::{fmt::Display, str::FromStr};

use jiff::{Timestamp, civil::Date};

use crate::{
    engine::screens::board::HintKind,
    rules::{
        Preset,
        draft::Draft,
        game::Level,
        ids::{GameId, PlayerId, RoleId, ServerId},
        limits::{Minutes, Rounds},
        variant::{Keeper, Variant},
    },
};

pub trait Argument: Sized + 'static {
    fn write(&self) -> String;

    fn read(text: &str) -> Option<Self>;
}

/// An argument that is written as it is displayed. It holds no colon.
pub trait Word: Display + FromStr + 'static {}

impl Word for bool {}
impl Word for usize {}
impl Word for Date {}
impl Word for GameId {}
impl Word for PlayerId {}
impl Word for RoleId {}
impl Word for ServerId {}
impl Word for Preset {}
impl Word for Variant {}
impl Word for Keeper {}
impl Word for Level {}
impl Word for Minutes {}
impl Word for Rounds {}
impl Word for Draft {}
impl Word for HintKind {}

impl<T: Word> Argument for T {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Argument for () {
    fn write(&self) -> String {
        String::new()
    }

    fn read(text: &str) -> Option<Self> {
        text.is_empty().then_some(())
    }
}

impl<T: Argument> Argument for Option<T> {
    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }
}

/// The second may be a pair itself. If it is left out, it is read as empty.
impl<A: Argument, B: Argument> Argument for (A, B) {
    fn write(&self) -> String {
        format!("{}:{}", self.0.write(), self.1.write())
    }

    fn read(text: &str) -> Option<Self> {
        let (first, second) = text.split_once(':').unwrap_or((text, ""));
        Some((A::read(first)?, B::read(second)?))
    }
}

impl<A: Argument, B: Argument, C: Argument> Argument for (A, B, C) {
    fn write(&self) -> String {
        format!("{}:{}:{}", self.0.write(), self.1.write(), self.2.write())
    }

    fn read(text: &str) -> Option<Self> {
        let (first, (second, third)) = Argument::read(text)?;
        Some((first, second, third))
    }
}

impl Argument for Timestamp {
    fn write(&self) -> String {
        self.as_millisecond().to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_millisecond(text.parse().ok()?).ok()
    }
}
