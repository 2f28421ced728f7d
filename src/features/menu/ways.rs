//! `/cowbull menu`: every way to play, a tap away.

use crate::{
    engine::{command::showing, screens::MENU},
    features::{
        daily::{DAILY, YESTERDAY},
        play::{
            BOT_DUEL, HELP, LEARN, OPEN_DUEL, Picks, START_CHALLENGE, START_HOSTED, START_RACE,
            START_SOLO, START_TEAMS, START_TOGETHER,
        },
        prelude::*,
        puzzles::{PUZZLE, PUZZLE_UNDER},
        standings::{LEADERBOARD, STATS},
        training::LESSONS,
    },
    rules::{game::Level, limits::Rounds, variant::Keeper},
};

/// Chooses the rules in the menu.
const PICK_RULES: ButtonSpec<Preset> = button("menu:{}", "");

/// Shows the menu with every word game in its list, and these rules chosen.
const ALL_RULES: ButtonSpec<Option<Preset>> = button("all-rules:{}", "button-other-word-games");

/// Shows the menu's second screen, with these choices made.
const MORE_OPTIONS: ButtonSpec<Picks> = button("options:{}", "button-more-options");

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull menu", &[], |_| Ok(menu(None)));
    catalog.button(MENU, |()| menu(None));
    catalog.button(PICK_RULES, |rules| menu(Some(rules)));
    catalog.button(ALL_RULES, |picked| {
        reading(async move |ctx| {
            let has_company = ctx.require_company().is_ok();
            Ok(Reply::drawn(move |to| {
                screen(to.own, picked, to.settings.rules, &Preset::ALL, has_company)
                    .placed(Placement::InPlace(Visibility::Private))
            }))
        })
    });
    catalog.button(MORE_OPTIONS, |picks| showing(move |to| more_options(to.own, picks)));
}

/// If rules were picked, the new menu replaces the one from which they were.
fn menu(picked: Option<Preset>) -> Command {
    reading(async move |ctx| {
        let has_company = ctx.require_company().is_ok();
        Ok(Reply::drawn(move |to| {
            let usual = to.settings.rules;
            screen(
                to.own,
                picked,
                usual,
                &nearest_rules(to.own, picked.unwrap_or(usual)),
                has_company,
            )
        }))
    })
}

/// Of the word games, it lists the reader's own, the English one, and one that is chosen already.
fn nearest_rules(words: Words, chosen: Preset) -> Vec<Preset> {
    let is_near = |it: &Preset| {
        !it.shape().is_of_words() || [words.word_game(), Preset::Words, chosen].contains(it)
    };
    Preset::ALL.into_iter().filter(is_near).collect()
}

fn screen(
    words: Words,
    picked: Option<Preset>,
    usual: Preset,
    offered: &[Preset],
    has_company: bool,
) -> Screen {
    let picks = Picks { preset: picked, ..Picks::default() };
    let (alone, with_others) = (
        |it: ButtonSpec<Picks>| Some(it.of(picks)),
        |it: ButtonSpec<Picks>| has_company.then(|| it.of(picks)),
    );
    let row = |buttons: [Option<Button>; 4]| words.keys(buttons.into_iter().flatten());
    let rules =
        offered.iter().map(|&it| Key::new(PICK_RULES.of(it), words.choice("rules", it.into())));
    let rules =
        rules.chain((offered.len() < Preset::ALL.len()).then(|| words.key(ALL_RULES.of(picked))));
    let puzzle = picked.map_or(PUZZLE.into(), |rules| PUZZLE_UNDER.of(rules));
    Screen::titled(say!(words, "menu-title"), say!(words, "menu-body"))
        .placed(if picked.is_some() {
            Placement::InPlace(Visibility::Private)
        } else {
            Placement::PRIVATE
        })
        .with_row(words.keys([LEARN.into(), DAILY.into(), puzzle, LESSONS.into()]))
        .with_menu(rules, PICK_RULES.of(picked.unwrap_or(usual)))
        .with_row(row([
            alone(START_TOGETHER),
            alone(START_SOLO),
            with_others(START_RACE),
            with_others(START_TEAMS),
        ]))
        .with_row(row([
            with_others(OPEN_DUEL),
            alone(BOT_DUEL),
            with_others(START_HOSTED),
            with_others(START_CHALLENGE),
        ]))
        .with_row(row([
            alone(MORE_OPTIONS),
            has_company.then(|| LEADERBOARD.into()),
            Some(STATS.into()),
            Some(HELP.into()),
        ]))
}

/// Each choice in a list leads to the same screen with that choice made.
fn more_options(words: Words, picks: Picks) -> Screen {
    let key = |picks, label| Key::new(MORE_OPTIONS.of(picks), label);
    let rounds = Rounds::RANGE.filter_map(|count| Rounds::try_from(i64::from(count)).ok());
    let rounds = rounds.map(|it| {
        key(Picks { rounds: Some(it), ..picks }, say!(words, "menu-rounds", count = it.get()))
    });
    let luck = [(Keeper::Fixed, "own"), (Keeper::Even, "even")].map(|(it, name)| {
        key(Picks { keeper: Some(it), ..picks }, say!(words, &format!("menu-luck-{name}")))
    });
    let levels = [Level::Easy, Level::Normal, Level::Perfect].map(|it| {
        key(Picks { level: Some(it), ..picks }, format!("🤖 {}", words.choice("level", it.into())))
    });
    let chosen = MORE_OPTIONS.of(Picks { level: Some(picks.level.unwrap_or_default()), ..picks });
    Screen::titled(say!(words, "menu-title"), say!(words, "menu-options-body"))
        .placed(Placement::InPlace(Visibility::Private))
        .with_menu(rounds, MORE_OPTIONS.of(picks))
        .with_menu(luck, MORE_OPTIONS.of(picks))
        .with_menu(levels, chosen)
        .with_row(words.keys([
            START_RACE.of(picks),
            BOT_DUEL.of(picks),
            YESTERDAY.into(),
            MENU.into(),
        ]))
}
