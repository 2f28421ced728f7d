//! The options that came with a command, each read by its type.

use std::str::FromStr;

use strum::VariantNames;

use super::commands::{Kind, OptionSpec};
use crate::{
    community::{Member, text::Label},
    engine::{reach::PickedChannel, refusal::Refusal},
    rules::{ids::RoleId, limits::OutOfRange},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Person(Member, Mention),
    Channel(PickedChannel),
    /// A list of people or of roles was left empty.
    Nobody,
    /// Discord offers categories among channels.
    Category,
    Role(RoleId),
    /// A mention of this role by the bot would notify nobody.
    SilentRole(RoleId),
    /// Discord offers `@everyone` among roles.
    Everyone,
}

/// What kind of account an option names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    Human,
    ThisBot,
    OtherBot,
}

pub type Parsed<T> = Result<T, Refusal>;

#[derive(Clone, Copy)]
pub struct Options<'a>(pub &'a [(&'a str, Value)]);

type OptionName = &'static str;

impl<'a> Options<'a> {
    fn get<T>(self, name: OptionName, read: fn(&'a Value) -> Option<T>) -> Parsed<Option<T>> {
        let given = self.0.iter().find(|(given, _)| *given == name);
        given.map(|(_, value)| read(value).ok_or(Refusal::BadOption(name))).transpose()
    }

    pub fn required<T>(
        self,
        name: OptionName,
        get: fn(Self, OptionName) -> Parsed<Option<T>>,
    ) -> Parsed<T> {
        get(self, name)?.ok_or(Refusal::MissingOption(name))
    }

    pub fn text(self, name: OptionName) -> Parsed<Option<&'a str>> {
        self.get(name, |value| if let Value::Text(text) = value { Some(&**text) } else { None })
    }

    pub fn label<const MAX: u16>(self, option: OptionName) -> Parsed<Option<Label<MAX>>> {
        let label = |text| Label::new(text).ok_or(Refusal::TextLength { option, most: MAX });
        self.text(option)?.map(label).transpose()
    }

    pub fn flag(self, name: OptionName) -> Parsed<Option<bool>> {
        self.get(name, |value| if let Value::Flag(flag) = value { Some(*flag) } else { None })
    }

    pub fn channel(self, name: OptionName) -> Parsed<Option<PickedChannel>> {
        if self.0.contains(&(name, Value::Category)) {
            return Err(Refusal::Category);
        }
        self.get(name, |value| if let Value::Channel(it) = value { Some(*it) } else { None })
    }

    /// `Some(None)` is `@everyone`, or a list that was left empty.
    pub fn role_or_everyone(self, name: OptionName) -> Parsed<Option<Option<RoleId>>> {
        self.get(name, |value| match value {
            Value::Role(id) | Value::SilentRole(id) => Some(Some(*id)),
            Value::Everyone | Value::Nobody => Some(None),
            _ => None,
        })
    }

    pub fn role(self, name: OptionName) -> Parsed<Option<RoleId>> {
        self.role_or_everyone(name)?.map(|role| role.ok_or(Refusal::Everyone)).transpose()
    }
    /// Gives the role that was picked, if a ping of it would notify nobody.
    pub fn silent_role(self, name: OptionName) -> Option<RoleId> {
        self.get(name, |it| if let Value::SilentRole(id) = it { Some(*id) } else { None }).ok()?
    }

    pub fn person(self, name: OptionName) -> Parsed<Option<(Member, Mention)>> {
        self.get(name, |value| match value {
            Value::Person(member, mention) => Some((member.clone(), *mention)),
            _ => None,
        })
    }

    pub fn member(self, name: OptionName) -> Parsed<Option<Member>> {
        Ok(self.person(name)?.map(|(member, _)| member))
    }

    pub fn number<T: TryFrom<i64, Error = OutOfRange>>(
        self,
        name: OptionName,
    ) -> Parsed<Option<T>> {
        let number =
            self.get(name, |it| if let Value::Number(n) = it { Some(*n) } else { None })?;
        Ok(number.map(T::try_from).transpose()?)
    }

    /// Gives a flag, a number or a choice as text, once it is found to be one that is offered.
    pub fn written(
        self,
        &OptionSpec { name: option, ref kind, .. }: &OptionSpec,
    ) -> Parsed<Option<String>> {
        let Some((_, value)) = self.0.iter().find(|it| it.0 == option) else { return Ok(None) };
        match (kind, value) {
            (Kind::Flag, Value::Flag(flag)) => Ok(Some(flag.to_string())),
            (Kind::Number(range), &Value::Number(number)) => match u16::try_from(number) {
                Ok(number) if range.contains(&number) => Ok(Some(number.to_string())),
                _ => Err(OutOfRange { option, range: range.clone() }.into()),
            },
            (Kind::Choice(choices), Value::Text(text)) if choices.contains(&text.as_str()) => {
                Ok(Some(text.clone()))
            }
            (Kind::Choice(choices), Value::Text(_)) => Err(Refusal::BadChoice { option, choices }),
            _ => Err(Refusal::BadOption(option)),
        }
    }

    pub fn choice<T: FromStr + VariantNames>(self, option: OptionName) -> Parsed<Option<T>> {
        let unknown = |_| Refusal::BadChoice { option, choices: T::VARIANTS };
        self.text(option)?.map(|text| text.parse().map_err(unknown)).transpose()
    }
}
