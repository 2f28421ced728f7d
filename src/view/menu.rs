//! `/cowbull menu`: every way to play, a tap away.

use super::{Placement, Screen, Words};
use crate::{
    app::{Button, Shortcut, Way},
    community::Realm,
    rules::{Preset, game::Visibility},
};

pub(super) fn screen(words: Words, picked: Option<Preset>, usual: Preset, realm: Realm) -> Screen {
    let (start, go) = (|way| Button::Start(way, picked), Button::Go);
    let needs_company = |button: &Button| {
        matches!(
            button,
            Button::Start(Way::Race | Way::OpenDuel | Way::Host, _)
                | Button::Go(Shortcut::Leaderboard)
        )
    };
    let row = |buttons: &[Button]| -> Vec<_> {
        let offered = buttons.iter().filter(|it| realm != Realm::Direct || !needs_company(it));
        offered.map(|&button| words.key(button)).collect()
    };
    let rules = Preset::ALL.map(|preset| words.key(Button::Rules(preset)));
    Screen::titled(say!(words, "menu-title"), say!(words, "menu-body"))
        .placed(if picked.is_some() {
            Placement::InPlace(Visibility::Private)
        } else {
            Placement::PRIVATE
        })
        .with_row(row(&[
            go(Shortcut::Learn),
            go(Shortcut::Daily),
            picked.map_or(go(Shortcut::Puzzle), Button::Puzzle),
        ]))
        .with_menu(rules, Button::Rules(picked.unwrap_or(usual)))
        .with_row(row(&[start(Way::Together), start(Way::Solo), start(Way::Race)]))
        .with_row(row(&[start(Way::OpenDuel), start(Way::BotDuel), start(Way::Host)]))
        .with_row(row(&[go(Shortcut::Leaderboard), go(Shortcut::Stats), go(Shortcut::Help)]))
}
