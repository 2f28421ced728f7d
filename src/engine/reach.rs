//! What the bot can do in a channel.

use crate::rules::ids::ChannelId;

/// What the bot can do where a request came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Says whether the bot is in the channel at all. It can reply either way.
    pub is_there: bool,
    /// If this is false, the bot's replies are shown to the caller alone.
    pub can_reply_publicly: bool,
    /// Says whether the bot can post there without being asked.
    pub posting: Result<(), CannotPost>,
    pub can_show_pictures: bool,
}

impl Reach {
    /// As in a terminal.
    pub const TEXT: Self = Self {
        is_there: true,
        can_reply_publicly: true,
        posting: Ok(()),
        can_show_pictures: false,
    };

    pub fn can_post(self) -> bool {
        self.posting.is_ok()
    }
}

/// Why the bot cannot post in a channel by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotPost {
    MissingPermission,
    /// A forum holds only threads, and takes no message itself.
    Forum,
    /// It is a private thread that the bot has not been added to.
    PrivateThread,
    LockedThread,
}

/// A channel that someone has picked from a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickedChannel {
    pub id: ChannelId,
    /// A thread hangs from this channel.
    pub parent: Option<ChannelId>,
    pub posting: Result<(), CannotPost>,
    /// Whether the person who picked it may post there.
    pub is_open_to_picker: bool,
}

impl From<ChannelId> for PickedChannel {
    /// In a terminal, everyone may post everywhere.
    fn from(id: ChannelId) -> Self {
        Self { id, parent: None, posting: Ok(()), is_open_to_picker: true }
    }
}
