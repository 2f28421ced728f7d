//! A challenge: its public card, which shows no symbol, and each player's private board.

use super::{HowToPlay, ModeView};
use crate::{
    engine::{
        button::{Button, GameButton},
        screens::{
            markdown::{join, lines, paragraphs},
            play::GameView,
            screen::ROOM,
        },
    },
    rules::game::{Entrant, SeatNo, Viewer},
};

pub struct Challenge;

impl ModeView for Challenge {
    fn body(&self, view: GameView<'_>) -> String {
        let (words, sight) = (view.words, &view.report.sight);
        let Some(board) = sight.boards.first() else { return card(view) };
        match board.secret {
            Some(_) if sight.is_over() => paragraphs([
                view.own_board(board, ROOM),
                say!(words, "challenge-closed", name = view.name(SeatNo::STARTER)),
            ]),
            Some(_) => paragraphs([view.own_board(board, ROOM), say!(words, "challenge-own-done")]),
            None if board.guesses.is_empty() => {
                paragraphs([say!(words, "solo-start"), lines([view.code_rule(), view.attempts(0)])])
            }
            None => paragraphs([view.own_board(board, ROOM), view.attempts(board.guesses.len())]),
        }
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay {
            play: say!(view.words, "rules-challenge"),
            time: view.deadline("challenge-closes"),
        }
    }

    fn play_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let (sight, compare) = (&view.report.sight, Some(Button::Compare(view.report.id, None)));
        if sight.viewer == Viewer::Public {
            // Where the bot is a guest, it cannot edit the card by itself for long.
            let refresh =
                view.button(GameButton::Refresh).filter(|_| !view.report.origin.bot_is_there);
            vec![view.button(GameButton::Play), compare, view.button(GameButton::Rules), refresh]
        } else if sight.offers_guess {
            view.usual_play_buttons()
        } else {
            vec![compare, view.review_button()]
        }
    }

    fn ending_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        vec![view.button(GameButton::Again), view.compare_button(), view.own_board_button()]
    }

    fn hint_cost(&self, view: GameView<'_>) -> String {
        say!(view.words, "hint-in-challenge")
    }

    fn offers_stop(&self) -> bool {
        true
    }
}

fn card(view: GameView<'_>) -> String {
    let (words, sight) = (view.words, &view.report.sight);
    let line = |it: &Entrant| {
        let hinted = sight.seats[it.seat.0].hinted.then(|| say!(words, "challenge-hinted"));
        join([view.progress_line(it), hinted.unwrap_or_default()], " · ")
    };
    let results = words.list(sight.entrants.iter().map(line), ROOM);
    let maker = view.name(SeatNo::STARTER);
    if sight.is_over() {
        let winner = sight.winner.map(|it| say!(words, "challenge-won", name = view.side_name(it)));
        return paragraphs([
            lines([say!(words, "challenge-closed", name = maker), winner.unwrap_or_default()]),
            results,
        ]);
    }
    paragraphs([
        say!(words, "challenge-start", name = maker),
        results,
        lines([view.code_rule(), view.deadline("challenge-closes")]),
    ])
}
