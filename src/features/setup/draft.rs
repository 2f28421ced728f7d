//! What a manager has put in the form.

use strum::{IntoStaticStr, VariantArray};

use crate::features::prelude::*;

/// Something that the form can turn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Piece {
    Morning,
    Tournament,
    Season,
    Roles,
}

impl Piece {
    /// The sign stands for it in a form's answer, and in the database.
    pub fn sign(self) -> char {
        match self {
            Self::Morning => 'm',
            Self::Tournament => 't',
            Self::Season => 's',
            Self::Roles => 'r',
        }
    }

    pub fn label(self, words: Words) -> String {
        say!(words, &format!("setup-tick-{}", <&str>::from(self)))
    }
}

#[derive(Clone, Debug)]
pub struct Pieces(pub Vec<Piece>);

impl Pieces {
    pub fn such_that(is_on: impl Fn(Piece) -> bool) -> Self {
        Self(Piece::VARIANTS.iter().copied().filter(|&it| is_on(it)).collect())
    }

    pub fn of_signs(signs: &str) -> Self {
        Self::such_that(|it| signs.to_lowercase().contains(it.sign()))
    }

    pub fn signs(&self) -> String {
        self.0.iter().map(|it| it.sign()).collect()
    }

    pub fn has(&self, piece: Piece) -> bool {
        self.0.contains(&piece)
    }
}

/// Its texts are as they were typed, so that the form can show them again.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The buttons of a preview hold this time, so that they act on no later draft.
    pub at: Timestamp,
    pub channel: ChannelId,
    /// If the channel is a thread, it hangs from this one.
    pub parent: Option<ChannelId>,
    pub zone: String,
    pub pieces: Pieces,
    pub prize: String,
    /// A draft that was refused is not checked, and cannot be confirmed.
    pub is_checked: bool,
    /// If the bot lacked Manage Roles, this link adds it.
    pub mending_link: Option<String>,
}
