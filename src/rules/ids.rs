//! Ids, each with a type of its own so that one cannot stand in for another.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(|id: std::num::NonZeroU64| Self(id.get()))
            }
        }
    )*};
}

ids! {
    /// A Discord application, which has one bot.
    ApplicationId,
    PlayerId,
    ServerId,
    ChannelId,
    MessageId,
    RoleId,
    ContestId,
    /// One person's hold on one role.
    HolderId,
    ReminderId,
    TournamentId,
    /// One command, button press or form. It has one effect however often it is delivered.
    InteractionId,
    /// A game's id is never reused, so an old button cannot reach a new game.
    GameId,
}

/// Each of Discord's ids holds the time at which it was made.
pub fn made_at(id: u64) -> jiff::Timestamp {
    const DISCORD_EPOCH: i64 = 1_420_070_400_000;
    jiff::Timestamp::from_millisecond(DISCORD_EPOCH + (id >> 22).cast_signed()).unwrap_or_default()
}
