//! Numbers that people choose, each held within its stated range.

use std::ops::RangeInclusive;

pub(crate) const MAX_TYPED_CHARS: u16 = 100;

/// A number outside the range that its option allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{option} must be from {} to {}", range.start(), range.end())]
pub struct OutOfRange {
    pub option: &'static str,
    pub range: RangeInclusive<u16>,
}

macro_rules! bounded {
    ($($(#[$doc:meta])* $name:ident: $option:literal in $range:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "i64")]
        pub struct $name(u16);

        impl $name {
            pub const RANGE: std::ops::RangeInclusive<u16> = $range;

            /// Makes a constant. A number out of range fails the build.
            #[allow(dead_code, reason = "not every kind of number has a constant")]
            pub const fn of<const N: u16>() -> Self {
                const { assert!(*Self::RANGE.start() <= N && N <= *Self::RANGE.end()) };
                Self(N)
            }

            pub const fn get(self) -> u16 {
                self.0
            }
        }
        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(out)
            }
        }

        impl std::str::FromStr for $name {
            type Err = ();

            fn from_str(text: &str) -> Result<Self, ()> {
                text.parse::<i64>().or(Err(()))?.try_into().or(Err(()))
            }
        }

        impl TryFrom<i64> for $name {
            type Error = $crate::rules::limits::OutOfRange;

            fn try_from(number: i64) -> Result<Self, Self::Error> {
                let within = u16::try_from(number).ok().filter(|n| Self::RANGE.contains(n));
                within.map(Self).ok_or(Self::Error { option: $option, range: Self::RANGE })
            }
        }
    )*};
}
pub(crate) use bounded;

bounded! {
    /// The length of a code.
    Digits: "digits" in 3..=6;
    /// How many colours a peg may have.
    Colours: "colours" in 4..=8;
/// How many guesses a board takes.
    Attempts: "attempts" in 1..=100;
    /// How many boards each entrant of a race plays.
    Rounds: "rounds" in 1..=5;
    /// A race's length, a duel's time per turn, or the idle limit of any other game.
    Minutes: "minutes" in 1..=1440;
    /// The least number of seconds between guesses on a board that a crowd shares.
    Pace: "pace" in 0..=60;
}

impl Rounds {
    pub fn usual_race_length(self) -> Minutes {
        Minutes(5 * self.0)
    }
}
