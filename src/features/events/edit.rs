//! The parts of an event's edit form, and what a form showed of them.

use std::{fmt, str::FromStr};

use sha2::{Digest, Sha256};
use strum::IntoStaticStr;

use crate::engine::catalog::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Name,
    Prize,
    When,
    Channel,
    Contact,
}

/// The text of each part of the edit form, in the order of [`Part::ALL`]. A part that is `None` was
/// left alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EventDraft(pub [Option<String>; 5]);

/// A digest of each part as a form showed it, which is short enough for the form's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown([u32; 5]);

impl Part {
    pub const ALL: [Self; 5] = [Self::Name, Self::Prize, Self::When, Self::Channel, Self::Contact];
}

impl EventDraft {
    pub fn get(&self, part: Part) -> Option<&str> {
        self.0[part as usize].as_deref()
    }
}

impl Shown {
    pub fn of(texts: &[String; 5]) -> Self {
        Self(texts.each_ref().map(|text| digest(text)))
    }

    pub fn was(self, part: Part, text: &str) -> bool {
        self.0[part as usize] == digest(text)
    }
}

fn digest(text: &str) -> u32 {
    let digest = Sha256::digest(text.trim());
    u32::from_le_bytes(std::array::from_fn(|byte| digest[byte]))
}

impl fmt::Display for Shown {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.map(|digest| format!("{digest:x}")).join("-"))
    }
}

impl FromStr for Shown {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let digests = text.split('-').map(|it| u32::from_str_radix(it, 16).or(Err(())));
        digests.collect::<Result<Vec<_>, _>>()?.try_into().map(Self).or(Err(()))
    }
}

impl Word for Shown {}
