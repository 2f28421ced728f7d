//! `/cowbull menu`: every way to play, a tap away.

use super::{
    screen::{Key, Screen},
    words::Words,
};
use crate::{
    community::Realm,
    engine::{
        button::{Button, Picks, Shortcut, Way},
        messages::Placement,
    },
    features::daily::{DAILY, YESTERDAY},
    rules::{
        Preset,
        game::{Level, Visibility},
        limits::Rounds,
        variant::Keeper,
    },
};

pub fn screen(words: Words, picked: Option<Preset>, usual: Preset, realm: Realm) -> Screen {
    let (start, go) = (|way| Button::Start(way, picked), Button::Go);
    let needs_company = |button: &Button| {
        matches!(
            button,
            Button::Start(Way::Race | Way::OpenDuel | Way::Host | Way::Teams | Way::Challenge, _)
                | Button::Go(Shortcut::Leaderboard)
        )
    };
    let row = |buttons: &[Button]| -> Vec<_> {
        let offered = buttons.iter().filter(|it| realm != Realm::Direct || !needs_company(it));
        offered.map(|button| words.key(button.clone())).collect()
    };
    // The reader's own word game swaps places with the English one, and so comes first of them.
    let offered = Preset::ALL.map(|preset| match preset {
        Preset::Words => words.word_game(),
        _ if preset == words.word_game() => Preset::Words,
        _ => preset,
    });
    let rules = offered.map(|preset| words.key(Button::Rules(preset)));
    Screen::titled(say!(words, "menu-title"), say!(words, "menu-body"))
        .placed(if picked.is_some() {
            Placement::InPlace(Visibility::Private)
        } else {
            Placement::PRIVATE
        })
        .with_row(row(&[
            go(Shortcut::Learn),
            DAILY.into(),
            picked.map_or(go(Shortcut::Puzzle), Button::Puzzle),
        ]))
        .with_menu(rules, Button::Rules(picked.unwrap_or(usual)))
        .with_row(row(&[
            start(Way::Together),
            start(Way::Solo),
            start(Way::Race),
            start(Way::Teams),
        ]))
        .with_row(row(&[
            start(Way::OpenDuel),
            start(Way::BotDuel),
            start(Way::Host),
            start(Way::Challenge),
        ]))
        .with_row(row(&[
            Button::MoreOptions(picked.into()),
            go(Shortcut::Leaderboard),
            go(Shortcut::Stats),
            go(Shortcut::Help),
        ]))
}

/// The menu's second screen. Each choice in a list leads to the same screen with that choice made.
pub fn more_options(words: Words, picks: Picks) -> Screen {
    let key = |picks, label| Key::new(Button::MoreOptions(picks), label);
    let rounds = Rounds::RANGE.filter_map(|count| Rounds::try_from(i64::from(count)).ok());
    let rounds = rounds.map(|rounds| {
        key(Picks { rounds, ..picks }, say!(words, "menu-rounds", count = rounds.get()))
    });
    let luck = [(Keeper::Fixed, "own"), (Keeper::Even, "even")]
        .map(|(keeper, name)| key(Picks { keeper, ..picks }, words.choice("luck", name)));
    let levels = [Level::Easy, Level::Normal, Level::Perfect]
        .map(|level| key(Picks { level, ..picks }, words.choice("level", level.into())));
    let starts = [Button::StartWith(Way::Race, picks), Button::StartWith(Way::BotDuel, picks)];
    let others = [YESTERDAY.into(), Button::Go(Shortcut::Menu)];
    Screen::titled(say!(words, "menu-title"), say!(words, "menu-options-body"))
        .placed(Placement::InPlace(Visibility::Private))
        .with_menu(rounds, Button::MoreOptions(picks))
        .with_menu(luck, Button::MoreOptions(picks))
        .with_menu(levels, Button::MoreOptions(picks))
        .with_row(starts.into_iter().chain(others).map(|button| words.key(button)))
}
