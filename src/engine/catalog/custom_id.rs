//! Buttons and forms as the short strings that Discord hands back, such as `guess:42`.

use std::{fmt::Display, str::FromStr};

use crate::{
    community::ranking::LeaderboardQuery,
    engine::{
        button::{
            Beside, Button, CodeForm, Costly, EventButton, Form, GameButton, Picks, Unfolded,
        },
        play::GameOptions,
    },
    rules::draft::Stroke,
};

pub fn of_button(button: Button) -> String {
    match button {
        Button::Listed(it) => it.id,
        Button::Game(button, game) => format!("{}:{game}", <&str>::from(button)),
        Button::Host(options) => format!("host:{}", of_options(options)),
        Button::Confirm(Costly::Stop, game) => format!("confirm:{game}:stop"),
        Button::Confirm(Costly::Hint(kind), game) => {
            format!("confirm:{game}:hint:{}", <&str>::from(kind))
        }
        Button::Confirm(Costly::Explain, game) => format!("confirm:{game}:explain"),
        Button::Confirm(Costly::NextPuzzle, game) => format!("confirm:{game}:next-puzzle"),
        Button::NewSolo(options) => format!("solo:{}", of_options(options)),
        Button::Page(LeaderboardQuery { category, rules, period, sort, page }) => {
            let choices = Vec::<&str>::from_iter(
                [category.into(), period.into(), sort.into()]
                    .into_iter()
                    .chain(rules.map(Into::into)),
            );
            format!("page:{}:{}", page.get(), choices.join(":"))
        }
        Button::Key(game, draft, Stroke::Sign(sign)) => {
            format!("key:{game}:{draft}:{}", char::from(sign))
        }
        Button::Key(game, draft, Stroke::Back) => format!("key:{game}:{draft}:back"),
        Button::Enter(game, draft) => format!("enter:{game}:{draft}"),
        Button::Hint(game, kind) => format!("hint:{game}:{}", <&str>::from(kind)),
        Button::OtherHint(game, kind) => format!("other-hint:{game}:{}", <&str>::from(kind)),
        Button::Start(way, preset) => {
            format!("start:{}:{}", <&str>::from(way), field(preset.map(<&str>::from)))
        }
        Button::Go(shortcut) => format!("go:{}", <&str>::from(shortcut)),
        Button::Rules(preset) => format!("menu:{}", <&str>::from(preset)),
        Button::Topic(topic) => format!("help:{}", <&str>::from(topic)),
        Button::Tournament(button, id) => format!("tournament:{id}:{}", <&str>::from(button)),
        Button::Event(button, event) => format!("event:{event}:{}", <&str>::from(button)),
        Button::Events(page) => format!("events:{page}"),
        Button::Log(page) => format!("log:{page}"),
        Button::Activity => "activity".into(),
        Button::Skip(id, start) => format!("skip:{id}:{}", start.as_millisecond()),
        Button::Ruling(ruling, event, player) => {
            format!("ruling:{event}:{player}:{}", <&str>::from(ruling))
        }
        Button::Forget => "forget".into(),
        Button::Unfold(game, Unfolded::Step(step)) => format!("explain:{game}:{step}"),
        Button::Unfold(game, Unfolded::All) => format!("explain:{game}:all"),
        Button::Puzzle(preset) => format!("puzzle:{}", <&str>::from(preset)),
        Button::Review(game) => format!("review:{game}"),
        Button::Compare(game, page) => format!("compare:{game}:{}", field(page)),
        Button::MoreOptions(picks) => format!("options:{}", of_picks(picks)),
        Button::StartWith(way, picks) => format!("start:{}:{}", <&str>::from(way), of_picks(picks)),
        Button::Explain(game) => format!("explain:{game}"),
        Button::NextPuzzle(game) => format!("next-puzzle:{game}"),
        Button::Reset(player) => format!("reset:{}", field(player)),
    }
}

pub fn to_button(id: &str) -> Option<Button> {
    Some(match id.split(':').collect::<Vec<_>>()[..] {
        ["host", variant, minutes] => Button::Host(to_options(variant, minutes)?),
        ["confirm", game, "stop"] => Button::Confirm(Costly::Stop, word(game)?),
        ["confirm", game, "hint", kind] => Button::Confirm(Costly::Hint(word(kind)?), word(game)?),
        ["confirm", game, "explain"] => Button::Confirm(Costly::Explain, word(game)?),
        ["confirm", game, "next-puzzle"] => Button::Confirm(Costly::NextPuzzle, word(game)?),
        ["solo", variant, minutes] => Button::NewSolo(to_options(variant, minutes)?),
        ["page", page, category, period, sort, ref rules @ ..] => Button::Page(LeaderboardQuery {
            rules: optional(&rules.join(":"), word)?,
            page: number(page)?,
            category: word(category)?,
            period: word(period)?,
            sort: word(sort)?,
        }),
        ["key", game, draft, "back"] => Button::Key(word(game)?, word(draft)?, Stroke::Back),
        ["key", game, draft, sign] if let &[sign] = sign.as_bytes() => {
            Button::Key(word(game)?, word(draft)?, Stroke::Sign(sign))
        }
        ["enter", game, draft] => Button::Enter(word(game)?, word(draft)?),
        ["hint", game, kind] => Button::Hint(word(game)?, word(kind)?),
        ["other-hint", game, kind] => Button::OtherHint(word(game)?, word(kind)?),
        ["start", way, preset] => Button::Start(word(way)?, optional(preset, word)?),
        ["go", shortcut] => Button::Go(word(shortcut)?),
        ["menu", preset] => Button::Rules(word(preset)?),
        ["help", topic] => Button::Topic(word(topic)?),
        ["tournament", id, button] => Button::Tournament(word(button)?, word(id)?),
        ["event", event, button] => Button::Event(word(button)?, word(event)?),
        ["events", page] => Button::Events(word(page)?),
        ["log", page] => Button::Log(word(page)?),
        ["activity"] => Button::Activity,
        ["skip", id, start] => {
            Button::Skip(word(id)?, jiff::Timestamp::from_millisecond(word(start)?).ok()?)
        }
        ["ruling", event, player, ruling] => {
            Button::Ruling(word(ruling)?, word(event)?, word(player)?)
        }
        ["explain", game, "all"] => Button::Unfold(word(game)?, Unfolded::All),
        ["explain", game, step] => Button::Unfold(word(game)?, Unfolded::Step(word(step)?)),
        ["puzzle", preset] => Button::Puzzle(word(preset)?),
        ["compare", game, page] => Button::Compare(word(game)?, optional(page, word)?),
        ["options", ref picks @ ..] => Button::MoreOptions(to_picks(picks)?),
        ["start", way, ref picks @ ..] => Button::StartWith(word(way)?, to_picks(picks)?),
        ["forget"] => Button::Forget,
        ["review", game] => Button::Review(word(game)?),
        ["explain", game] => Button::Explain(word(game)?),
        ["next-puzzle", game] => Button::NextPuzzle(word(game)?),
        ["reset", player] => Button::Reset(optional(player, word)?),
        [button, game] => Button::Game(word(button)?, word(game)?),
        _ => return None,
    })
}

fn of_options(GameOptions { variant, minutes }: GameOptions) -> String {
    format!("{variant}:{}", field(minutes.map(|minutes| minutes.get())))
}

fn to_options(variant: &str, minutes: &str) -> Option<GameOptions> {
    Some(GameOptions { variant: word(variant)?, minutes: optional(minutes, number)? })
}

fn of_picks(Picks { preset, rounds, keeper, level }: Picks) -> String {
    format!(
        "{}:{}:{}:{}",
        field(preset.map(<&str>::from)),
        rounds.get(),
        <&str>::from(keeper),
        <&str>::from(level)
    )
}

fn to_picks(fields: &[&str]) -> Option<Picks> {
    let [preset, rounds, keeper, level] = fields else { return None };
    Some(Picks {
        preset: optional(preset, word)?,
        rounds: number(rounds)?,
        keeper: word(keeper)?,
        level: word(level)?,
    })
}

/// A form has the id of the button that opens it, and a mark of this `opening`. A phone keeps what
/// a form held under its id, and would show that again.
pub fn of_form(form: Form, opening: u32) -> String {
    let id = match form {
        Form::Code(CodeForm::Guess(game)) => of_button(Button::Game(GameButton::Guess, game)),
        Form::Code(CodeForm::Secret(game)) => of_button(Button::Game(GameButton::Secret, game)),
        Form::Code(CodeForm::Host(options)) => of_button(Button::Host(options)),
        Form::Notes(game, beside) => of_button(Button::Game(beside.button(), game)),
        Form::Event(event, shown) => {
            format!("{} {shown}", of_button(Button::Event(EventButton::Edit, event)))
        }
    };
    format!("{id}#{opening:x}")
}

pub fn to_form(id: &str) -> Option<Form> {
    let id = id.split('#').next()?;
    let (button, rest) = id.split_once(' ').unwrap_or((id, ""));
    Some(match to_button(button)? {
        Button::Game(GameButton::Guess, game) => Form::Code(CodeForm::Guess(game)),
        Button::Game(GameButton::Secret, game) => Form::Code(CodeForm::Secret(game)),
        Button::Game(GameButton::Notes, game) => Form::Notes(game, Beside::Board),
        Button::Game(GameButton::KeypadNotes, game) => Form::Notes(game, Beside::Keypad),
        Button::Host(options) => Form::Code(CodeForm::Host(options)),
        Button::Event(EventButton::Edit, event) => Form::Event(event, word(rest)?),
        _ => return None,
    })
}

fn field(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// An empty field is a valid "none" and gives `Some(None)`. A field that cannot be read gives
/// `None`.
fn optional<T>(field: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if field.is_empty() { Some(None) } else { read(field).map(Some) }
}

fn word<T: FromStr>(field: &str) -> Option<T> {
    field.parse().ok()
}

fn number<T: TryFrom<i64>>(field: &str) -> Option<T> {
    word::<i64>(field)?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These ids are on messages in people's channels, so a change to one makes its button too old.
    #[test]
    fn released_ids_read_back_as_they_were_written() {
        for id in [
            "guess:7",
            "again:7",
            "accept:7",
            "decline:7",
            "secret:7",
            "review:7",
            "host:1a2b,digits=6,repeats=true,attempts=100:1440",
            "host::",
            "keypad:7",
            "key:7::4",
            "key:7:485:back",
            "enter:7:4851",
            "rules:7",
            "hint:7:guess",
            "other-hint:7:codes",
            "join:7",
            "explain:7",
            "next-puzzle:7",
            "stop:7",
            "own-board:7",
            "channels-game:7",
            "show-board:7",
            "confirm:7:stop",
            "solo:words:90",
            "start:open-duel:1a2b",
            "start:solo:",
            "tournament:7:join",
            "tournament:7:leave",
            "tournament:7:standing",
            "go:learn",
            "explain:7:2",
            "explain:7:all",
            "puzzle:words",
            "event:c7:show",
            "event:t7:confirm-cancel",
            "events:0",
            "notes:7",
            "keypad-notes:7",
            "join-red:7",
            "begin:7",
            "play:7",
            "challenge:7",
            "compare:7:",
            "compare:7:2",
            "options:words:3:even:perfect",
            "start:race::3:even:normal",
            "log:2",
            "activity",
            "skip:7:1804294800000",
            "ruling:t7:9:disqualify",
            "menu:1a2b",
            "help:coach",
            "page:2:race:week:attempts",
            "page:2:all:all:wins:words",
            "forget",
            "reset:",
            "reset:18446744073709551615",
        ] {
            assert_eq!(to_button(id).map(of_button).as_deref(), Some(id));
        }
    }

    #[test]
    fn a_malformed_id_is_no_button() {
        for id in ["", "guess", "guess:0", "guess:-1", "guess:1:2", "reset:x", "host::7:::", "x:1"]
        {
            assert_eq!(to_button(id), None, "{id}");
        }
        assert_eq!(to_form("accept:7"), None);
    }
}
