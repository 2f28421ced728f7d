//! From a command's path and options to a [`Command`].

use std::str::FromStr;

use strum::VariantNames;

use super::catalog::OPEN_MODES;
use crate::{
    app::{
        Command, Drawing, Member, OpenMode, Opponent, Plan, Question, Refusal, SettingsChange,
        Showing,
    },
    community::{
        contest::{Hours, Places, Quorum, Terms},
        language::Language,
        ranking::LeaderboardQuery,
        text::Label,
    },
    rules::{
        ids::ChannelId,
        limits::{OutOfRange, Rounds},
        variant::Variant,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Person(Member, Mention),
    Channel(ChannelId),
}

/// What kind of account an option names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    Human,
    ThisBot,
    OtherBot,
}

type Parsed<T> = Result<T, Refusal>;

pub fn parse(path: &[&str], options: &[(&str, Value)], drawing: Drawing) -> Parsed<Command> {
    let options = Options(options);
    Ok(match path {
        ["guess"] => Command::Guess(options.required("number", Options::text)?.into()),
        ["cowbull", "start"] => Command::Start(options.open_mode()?, options.plan()?),
        ["cowbull", "host"] => Command::Host(options.plan()?),
        ["cowbull", "duel"] => Command::Duel(options.opponent()?, options.plan()?),
        ["cowbull", "board"] => Command::Board,
        ["cowbull", "stop"] => Command::Stop,
        ["cowbull", "hint"] => Command::Hint,
        ["cowbull", "review"] => Command::Ask(Question::Review(None)),
        ["cowbull", "help"] => Command::Ask(Question::Help),
        ["leaderboard"] => {
            Command::Ask(Question::Leaderboard(options.leaderboard()?, Showing::New))
        }
        ["cowbull", "export"] => Command::Ask(Question::ExportPersonalData),
        ["cowbull", "forget"] => Command::Forget,
        ["daily"] => Command::Daily(options.text("number")?.map(Into::into)),
        ["stats"] => Command::Ask(Question::Stats(options.member("player")?, drawing)),
        ["contest", "start"] => Command::StartContest(
            options.terms()?,
            options.number("hours")?.unwrap_or(Hours::of::<24>()),
        ),
        ["contest", "stop"] => Command::StopContest,
        ["contest", "disqualify"] => {
            Command::Disqualify(options.required("player", Options::member)?)
        }
        ["contest", "winners"] => Command::Ask(Question::Winners(options.label("name")?)),
        ["contest", "export"] => Command::Ask(Question::ExportContest(options.label("name")?)),
        ["cowbull-admin", "settings"] => Command::Settings(options.settings()?),
        ["cowbull-admin", "reset"] => Command::Reset(options.member("player")?),
        _ => return Err(Refusal::UnknownCommand),
    })
}

#[derive(Clone, Copy)]
struct Options<'a>(&'a [(&'a str, Value)]);

/// What each command makes of its options.
impl Options<'_> {
    fn plan(self) -> Parsed<Plan> {
        let variant = Variant {
            preset: self.choice("rules")?,
            digits: self.number("digits")?,
            repeats: self.flag("repeats")?,
            attempts: self.number("attempts")?,
        };
        Ok(Plan { variant, minutes: self.number("minutes")? })
    }

    fn open_mode(self) -> Parsed<OpenMode> {
        let one = Rounds::of::<1>();
        match (self.text("mode")?, self.number("rounds")?.unwrap_or(one)) {
            (Some("race"), rounds) => Ok(OpenMode::Race(rounds)),
            (None | Some("together"), rounds) if rounds == one => Ok(OpenMode::Together),
            (None | Some("together"), _) => Err(Refusal::RoundsNeedRace),
            _ => Err(Refusal::BadChoice { option: "mode", choices: OPEN_MODES }),
        }
    }

    fn opponent(self) -> Parsed<Opponent> {
        match (self.person("opponent")?, self.choice("level")?) {
            (Some((person, Mention::Human)), None) => Ok(Opponent::Person(person)),
            (Some((_, Mention::Human)), Some(_)) => Err(Refusal::LevelNeedsBot),
            (Some((_, Mention::OtherBot)), _) => Err(Refusal::OpponentIsBot),
            (Some((_, Mention::ThisBot)) | None, level) => {
                Ok(Opponent::Bot(level.unwrap_or_default()))
            }
        }
    }

    fn leaderboard(self) -> Parsed<LeaderboardQuery> {
        let usual = LeaderboardQuery::default();
        Ok(LeaderboardQuery {
            category: self.choice("mode")?.unwrap_or(usual.category),
            period: self.choice("period")?.unwrap_or(usual.period),
            sort: self.choice("sort")?.unwrap_or(usual.sort),
            page: self.number("page")?.unwrap_or(usual.page),
        })
    }

    fn terms(self) -> Parsed<Terms> {
        Ok(Terms {
            name: self.required("name", Self::label)?,
            prize: self.label("prize")?,
            places: self.number("winners")?.unwrap_or(Places::of::<3>()),
            quorum: self.number("players")?.unwrap_or(Quorum::of::<2>()),
            daily_cap: self.number("daily-cap")?,
        })
    }

    fn settings(self) -> Parsed<SettingsChange> {
        let unknown = |_| Refusal::BadChoice { option: "language", choices: Language::CHOICES };
        let language =
            |name: &str| (name != "auto").then(|| name.parse().map_err(unknown)).transpose();
        let zone = |name: &str| name.parse().map_err(|_| Refusal::UnknownZone);
        Ok(SettingsChange {
            rules: self.choice("rules")?,
            wording: self.choice("wording")?,
            pace: self.number("pace")?,
            language: self.text("language")?.map(language).transpose()?,
            zone: self.text("timezone")?.map(zone).transpose()?,
            clear_channels: self.flag("all-channels")?.unwrap_or_default(),
            allow_channel: self.channel("allow-channel")?,
            remove_channel: self.channel("remove-channel")?,
        })
    }
}

type OptionName = &'static str;

/// One option, by its type.
impl<'a> Options<'a> {
    fn get<T>(self, name: OptionName, read: fn(&'a Value) -> Option<T>) -> Parsed<Option<T>> {
        let given = self.0.iter().find(|(given, _)| *given == name);
        given.map(|(_, value)| read(value).ok_or(Refusal::BadOption(name))).transpose()
    }

    fn required<T>(
        self,
        name: OptionName,
        get: fn(Self, OptionName) -> Parsed<Option<T>>,
    ) -> Parsed<T> {
        get(self, name)?.ok_or(Refusal::MissingOption(name))
    }

    fn text(self, name: OptionName) -> Parsed<Option<&'a str>> {
        self.get(name, |value| if let Value::Text(text) = value { Some(&**text) } else { None })
    }

    fn label<const MAX: u16>(self, option: OptionName) -> Parsed<Option<Label<MAX>>> {
        let label = |text| Label::new(text).ok_or(Refusal::TextLength { option, most: MAX });
        self.text(option)?.map(label).transpose()
    }

    fn flag(self, name: OptionName) -> Parsed<Option<bool>> {
        self.get(name, |value| if let Value::Flag(flag) = value { Some(*flag) } else { None })
    }

    fn channel(self, name: OptionName) -> Parsed<Option<ChannelId>> {
        self.get(name, |value| if let Value::Channel(id) = value { Some(*id) } else { None })
    }

    fn person(self, name: OptionName) -> Parsed<Option<(Member, Mention)>> {
        self.get(name, |value| match value {
            Value::Person(member, mention) => Some((member.clone(), *mention)),
            _ => None,
        })
    }

    fn member(self, name: OptionName) -> Parsed<Option<Member>> {
        Ok(self.person(name)?.map(|(member, _)| member))
    }

    fn number<T: TryFrom<i64, Error = OutOfRange>>(self, name: OptionName) -> Parsed<Option<T>> {
        let number =
            self.get(name, |it| if let Value::Number(n) = it { Some(*n) } else { None })?;
        Ok(number.map(T::try_from).transpose()?)
    }

    fn choice<T: FromStr + VariantNames>(self, option: OptionName) -> Parsed<Option<T>> {
        let unknown = |_| Refusal::BadChoice { option, choices: T::VARIANTS };
        self.text(option)?.map(|text| text.parse().map_err(unknown)).transpose()
    }
}
