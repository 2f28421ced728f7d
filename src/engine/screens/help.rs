//! `/cowbull help`: the rules by one example, and a menu of other topics.

use strum::VariantArray;

use super::{
    markdown::{code, lines, paragraphs},
    play::board,
    screen::Screen,
    words::Words,
};
use crate::{
    engine::{
        button::{Button, HelpTopic, Shortcut},
        messages::Placement,
    },
    rules::{Preset, game::Visibility},
};

const EXAMPLE_SECRET: &str = "4580";
/// This guess earns its first peg with its third digit, so nobody takes pegs for places.
/// `help-example-why` explains it.
const EXAMPLE_GUESS: &str = "5183";

pub fn screen(words: Words, preset: Preset, picked: Option<HelpTopic>) -> Screen {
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
    };
    let topics = HelpTopic::VARIANTS.iter().map(|&topic| words.key(Button::Topic(topic)));
    let next = match topic {
        HelpTopic::Privacy => [Shortcut::Export, Shortcut::Erase],
        _ => [Shortcut::Learn, Shortcut::Menu],
    };
    let plain = say!(words, "help-embeds");
    Screen { links_commands: true, plain, ..Screen::titled(say!(words, "help-title"), body) }
        .placed(if picked.is_some() {
            Placement::InPlace(Visibility::Private)
        } else {
            Placement::PRIVATE
        })
        .with_menu(topics, Button::Topic(topic))
        .with_row(next.map(|shortcut| words.key(Button::Go(shortcut))))
}

fn rules(words: Words, preset: Preset) -> String {
    let shape = preset.shape();
    let example = shape.read(EXAMPLE_SECRET).ok().zip(shape.read(EXAMPLE_GUESS).ok());
    let row = example.map(|(secret, guess)| board::row(words, guess, secret.score(guess)));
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
