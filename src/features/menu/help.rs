//! `/cowbull help`: the rules by one example, and a menu of other topics.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::{
    engine::{
        catalog::Word,
        command::showing,
        screens::{MENU, board::guess_row},
    },
    features::{
        play::{ERASE_DATA, EXPORT_DATA, HELP, LEARN},
        prelude::*,
        setup::SET_UP,
    },
};

const EXAMPLE_SECRET: &str = "4580";
/// This guess earns its first peg with its third digit, so nobody takes pegs for places.
/// `help-example-why` explains it.
const EXAMPLE_GUESS: &str = "5183";

const TOPIC: ButtonSpec<HelpTopic> = button("help:{}", "");

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull help", &[], |_| Ok(help(None)));
    catalog.button(HELP, |()| help(None));
    catalog.button(TOPIC, |topic| help(Some(topic)));
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum HelpTopic {
    Rules,
    Modes,
    Games,
    Commands,
    Coach,
    Anywhere,
    Privacy,
    Managers,
}

impl Word for HelpTopic {}

/// The help for a topic replaces the help from which it was picked.
fn help(picked: Option<HelpTopic>) -> Command {
    showing(move |to| screen(to.own, to.settings.rules, picked))
}

fn screen(words: Words, preset: Preset, picked: Option<HelpTopic>) -> Screen {
    let topic = picked.unwrap_or(HelpTopic::Rules);
    let body = match topic {
        // The example has four digits, so it does not suit every preset.
        HelpTopic::Rules if preset == Preset::OneATwoB => rules(words.under(preset), preset),
        HelpTopic::Rules => rules(words, Preset::Cowbull),
        HelpTopic::Games => paragraphs([say!(words, "help-games"), say!(words, "help-variants")]),
        HelpTopic::Modes => say!(words, "help-modes"),
        HelpTopic::Commands => say!(words, "help-commands"),
        HelpTopic::Coach => say!(words, "help-coach"),
        HelpTopic::Anywhere => say!(words, "help-anywhere"),
        HelpTopic::Privacy => say!(words, "help-privacy"),
        HelpTopic::Managers => say!(words, "help-managers"),
    };
    let topics = HelpTopic::VARIANTS
        .iter()
        .map(|&topic| Key::new(TOPIC.of(topic), say!(words, &format!("help-topic-{topic}"))));
    let next = match topic {
        HelpTopic::Privacy => [EXPORT_DATA, ERASE_DATA],
        HelpTopic::Managers => [SET_UP, MENU],
        _ => [LEARN, MENU],
    };
    let plain = say!(words, "help-embeds");
    Screen { links_commands: true, plain, ..Screen::titled(say!(words, "help-title"), body) }
        .placed(if picked.is_some() {
            Placement::InPlace(Visibility::Private)
        } else {
            Placement::PRIVATE
        })
        .with_menu(topics, TOPIC.of(topic))
        .with_row(words.keys(next))
}

fn rules(words: Words, preset: Preset) -> String {
    let shape = preset.shape();
    let example = shape.read(EXAMPLE_SECRET).ok().zip(shape.read(EXAMPLE_GUESS).ok());
    let row = example.map(|(secret, guess)| guess_row(words, guess, secret.score(guess)));
    paragraphs([
        lines([say!(words, "help-rules", shape = words.shape(shape)), words.legend()]),
        lines([
            say!(words, "help-example", secret = code(EXAMPLE_SECRET)),
            row.unwrap_or_default(),
            say!(words, "help-example-why"),
        ]),
        say!(words, "help-start"),
    ])
}
