//! How the game's types are written in columns, and checked on the way back.

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{Decode, Encode, Row, Sqlite, Type, sqlite::SqliteRow};

use super::{Result, StoreError};
use crate::{
    community::{
        Place, Realm,
        calendar::{Period, Repeat, Zone},
        language::Language,
        log::LogKind,
        settings::Wording,
        text::{Label, Name},
    },
    rules::{
        Preset,
        game::{Level, Luck, ModeKind, Outcome},
        ids::{
            ApplicationId, ChannelId, ContestId, GameId, HolderId, InteractionId, MessageId,
            PlayerId, ReminderId, RoleId, ServerId, TournamentId,
        },
        limits::{Minutes, Pace, Rounds},
        variant::{Rules, Variant},
    },
};

pub trait Column: Sized {
    type Raw: Type<Sqlite> + for<'a> Encode<'a, Sqlite> + for<'a> Decode<'a, Sqlite>;

    fn to_raw(&self) -> Self::Raw;
    fn from_raw(raw: Self::Raw) -> Result<Self>;
}

/// Stores each of these enums as its name.
macro_rules! stored_by_name {
    ($($name:ty),+) => {
        columns! { $($name),+ => String: |choice| <&str>::from(choice).into(), |raw| raw.parse().ok(); }
    };
}

/// Stores each of these bounded numbers as an integer.
macro_rules! stored_as_number {
    ($($name:ty),+) => {
        columns! { $($name),+ => i64: |number| number.get().into(), |raw| raw.try_into().ok(); }
    };
}

macro_rules! columns {
    ($($($name:ty),+ => $raw:ty: |$value:ident| $to:expr, |$stored:ident| $from:expr;)+) => {$($(
        impl $crate::store::Column for $name {
            type Raw = $raw;

            fn to_raw(&self) -> $raw {
                let $value = self;
                $to
            }

            fn from_raw($stored: $raw) -> $crate::store::Result<Self> {
$from.ok_or($crate::store::StoreError::Invalid(stringify!($name)))
            }
        }
    )+)+};
}

stored_as_number!(Rounds, Minutes, Pace);
stored_by_name!(Preset, ModeKind, Outcome, Wording, Level, Language, Period, LogKind);
stored_by_name!(Repeat);

columns! {
    bool => bool: |flag| *flag, |raw| Some(raw);
    i64 => i64: |number| *number, |raw| Some(raw);
    String => String: |text| text.clone(), |raw| Some(raw);
    f64 => f64: |number| *number, |raw| Some(raw);
    u8, u32, usize => i64: |count| *count as i64, |raw| raw.try_into().ok();
    // SQLite's integers are signed. The bits are kept as they are.
    ApplicationId, PlayerId, ServerId, ChannelId, MessageId, RoleId, InteractionId, GameId, ContestId, HolderId, ReminderId, TournamentId, Luck => i64: |id| id.0.cast_signed(), |raw| Some(Self(raw.cast_unsigned()));
    Rules => String: |rules| Variant::from(*rules).to_string(),
        |raw| raw.parse().ok().and_then(|variant: Variant| variant.rules(Preset::default()).ok());
    Name => String: |name| name.as_str().into(), |raw| Some(Name::new(&raw));

    // A zone that the time zone database has dropped must not lock its server out.
    Zone => String: |zone| zone.name(), |raw| Some(Zone::named(&raw).unwrap_or_default());
    Date, DateTime => String: |day| day.to_string(), |raw| raw.parse().ok();
    Timestamp => i64: |time| time.as_millisecond(), |raw| Timestamp::from_millisecond(raw).ok();
    Realm => i64: |realm| match realm {
        Realm::Server(server) => server.to_raw(),
        Realm::Chat(channel) => channel.to_raw().wrapping_neg(),
        Realm::Direct => 0,
    }, |raw| Some(match raw {
        1.. => Realm::Server(ServerId(raw.unsigned_abs())),
        0 => Realm::Direct,
        _ => Realm::Chat(ChannelId(raw.unsigned_abs())),
    });
}

impl<const MAX: u16> Column for Label<MAX> {
    type Raw = String;

    fn to_raw(&self) -> String {
        self.as_str().into()
    }

    fn from_raw(raw: String) -> Result<Self> {
        Self::stored(&raw).ok_or(StoreError::Invalid("label"))
    }
}

impl<T: Column> Column for Option<T>
where
    Option<T::Raw>: for<'a> Encode<'a, Sqlite>,
{
    type Raw = Option<T::Raw>;

    fn to_raw(&self) -> Self::Raw {
        self.as_ref().map(T::to_raw)
    }

    fn from_raw(raw: Self::Raw) -> Result<Self> {
        raw.map(T::from_raw).transpose()
    }
}

/// A list is a JSON array, which SQL builds with `json_group_array` and reads with `json_each`.
impl<T: Column<Raw: Serialize + DeserializeOwned>> Column for Vec<T> {
    type Raw = String;

    fn to_raw(&self) -> String {
        let items: Vec<_> = self.iter().map(T::to_raw).collect();
        serde_json::to_string(&items).expect("numbers and strings are valid JSON")
    }

    fn from_raw(raw: String) -> Result<Self> {
        parse::<Vec<T::Raw>>(&raw)?.into_iter().map(T::from_raw).collect()
    }
}

/// Parses many rows that were sent as one JSON value, since each row that crosses from SQLite's
/// thread has a cost.
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| StoreError::Invalid("list"))
}

pub trait Columns {
    fn take<T: Column>(&self, name: &str) -> Result<T>;
    fn json<T: DeserializeOwned>(&self, name: &str) -> Result<T>;
}

impl Columns for SqliteRow {
    fn take<T: Column>(&self, name: &str) -> Result<T> {
        T::from_raw(self.try_get(name)?)
    }

    fn json<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        parse(self.try_get(name)?)
    }
}

/// A type that is read from a whole row.
pub trait FromRow: Sized {
    fn from_row(row: &SqliteRow) -> Result<Self>;
}

impl<T: Column> FromRow for T {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        T::from_raw(row.try_get(0)?)
    }
}

impl FromRow for Place {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self { realm: row.take("server")?, channel: row.take("channel")? })
    }
}

impl<A: Column, B: Column> FromRow for (A, B) {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok((A::from_raw(row.try_get(0)?)?, B::from_raw(row.try_get(1)?)?))
    }
}

impl<A: Column, B: Column, C: Column> FromRow for (A, B, C) {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let (first, second) = FromRow::from_row(row)?;
        Ok((first, second, C::from_raw(row.try_get(2)?)?))
    }
}
