//! Asking which board the player means.

use super::GameView;
use crate::{
    engine::{
        button::{Button, GameButton},
        play::{GameReport, Offer},
        screens::{
            markdown::lines,
            screen::{Key, Screen},
            words::Words,
        },
    },
    rules::ids::GameId,
};

pub fn which_board(words: Words, own: GameId, channel: &GameReport) -> Screen {
    let (body, other) = if channel.sight.is_over() {
        let ending = match channel.sight.winner {
            Some(winner) => {
                say!(
                    words,
                    "board-which-won",
                    name = GameView::new(words, channel).side_name(winner)
                )
            }
            None => say!(words, "board-which-ended"),
        };
        (lines([ending, say!(words, "board-which-late")]), GameButton::Again)
    } else {
        (say!(words, "board-which"), GameButton::ChannelsGame)
    };
    let choices = [Button::Game(GameButton::OwnBoard, own), Button::Game(other, channel.id)];
    Screen::private(body).with_row(choices.map(|button| words.key(button)))
}

/// Calls each board by its title, and numbers those that have the same one.
pub fn offered_boards(words: Words, offer: &Offer) -> Vec<Key> {
    let key = |(place, &(game, kind)): (usize, &(_, _))| {
        let title = say!(words, &format!("title-{}", <&str>::from(kind)));
        // A label is typed in the terminal, so it leaves out the title's emoji.
        let name = title.trim_start_matches(|sign: char| !sign.is_alphabetic());
        let label = match offer.boards[..place].iter().filter(|it| it.1 == kind).count() {
            0 => name.into(),
            earlier => format!("{name} {}", earlier + 1),
        };
        Key::new(offer.button(game), label)
    };
    offer.boards.iter().enumerate().map(key).collect()
}
