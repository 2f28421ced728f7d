//! A game of teams, from its lobby to its result.

use super::{HowToPlay, ModeView};
use crate::{
    engine::{
        button::{Button, GameButton},
        screens::{
            markdown::{lines, paragraphs},
            play::GameView,
        },
    },
    rules::game::{Cause, Phase, SeatNo, Side, Viewer},
};

pub struct Teams;

impl ModeView for Teams {
    fn body(&self, view: GameView<'_>) -> String {
        match view.report.sight.phase {
            Phase::Ended { cause, .. } => paragraphs([view.both_boards(), result(view, cause)]),
            Phase::Play if view.is_unplayed() => {
                paragraphs([secrets(view), view.both_boards(), view.whose_turn()])
            }
            Phase::Play => paragraphs([view.both_boards(), view.whose_turn()]),
            _ => lobby(view),
        }
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-teams"), time: view.time_for_a_turn() }
    }

    fn play_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let is_public = view.report.sight.viewer == Viewer::Public;
        [view.usual_play_buttons(), vec![view.button(GameButton::Join).filter(|_| is_public)]]
            .concat()
    }

    fn side_name(&self, view: GameView<'_>, side: Side) -> String {
        say!(view.words, if side == Side::RED { "team-red" } else { "team-blue" })
    }
}

fn secrets(view: GameView<'_>) -> String {
    lines([say!(view.words, "teams-own-secrets"), view.code_rule()])
}

fn lobby(view: GameView<'_>) -> String {
    let (words, setup) = (view.words, view.report.sight.setup);
    let teams = Side::PAIR.map(|side| {
        let members = Some(view.members(side)).filter(|names| !names.is_empty());
        format!(
            "**{}** · {}",
            view.side_name(side),
            members.unwrap_or_else(|| say!(words, "teams-nobody"))
        )
    });
    paragraphs([
        say!(words, "teams-lobby", name = view.name(SeatNo::STARTER)),
        lines(teams),
        lines([
            secrets(view),
            say!(words, "teams-first", team = view.side_name(setup.mode.first_side())),
            view.time_for_a_turn(),
            view.deadline("teams-lobby-closes"),
        ]),
    ])
}

fn result(view: GameView<'_>, cause: Cause) -> String {
    let (words, sight) = (view.words, &view.report.sight);
    let Some(winner) = sight.winner else {
        return match cause {
            _ if let Some(draw) = view.draw(cause) => draw,
            Cause::Lapsed => say!(words, "teams-lapsed"),
            _ => view.stopped("ended-stopped"),
        };
    };
    lines([
        view.forfeit(winner.rival(), cause),
        say!(words, "teams-won", team = view.side_name(winner)),
    ])
}
