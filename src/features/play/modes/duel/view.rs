//! A duel's screens, from the offer to its result.

use super::ratings::Ratings;
use crate::{
    features::{
        play::{
            buttons::{CHOOSE_SECRET, RULES_OF_GAME},
            ending::Ending,
        },
        prelude::*,
    },
    rules::game::{Cause, Occupant, SeatNo, Side},
};

pub const ACCEPT: ButtonSpec<GameId> = button("accept:{}", "button-accept").styled(Style::Inviting);
pub const DECLINE: ButtonSpec<GameId> = button("decline:{}", "button-decline");

pub struct DuelView {
    pub ending: Ending,
    pub ratings: Ratings,
}

impl ModeView for DuelView {
    fn body(&self, view: GameView<'_>) -> String {
        self.ending.after(view.words, paragraphs([view.duel(), self.ratings.say(view)]))
    }

    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let (sight, rules) = (&view.report.sight, view.button(RULES_OF_GAME));
        match sight.phase {
            Phase::Offer => vec![
                view.button(ACCEPT),
                view.button(DECLINE).filter(|_| sight.seats.len() > 1),
                rules,
            ],
            Phase::Secrets => vec![view.button(CHOOSE_SECRET), rules],
            _ => view.usual_buttons(),
        }
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-duel"), time: view.time_for_a_turn() }
    }
}

impl GameView<'_> {
    fn duel(self) -> String {
        let sight = &self.report.sight;
        match sight.phase {
            Phase::Offer if sight.seats.len() == 1 => {
                let challenge = say!(
                    self.words,
                    "duel-challenge-open",
                    challenger = self.name(SeatNo::STARTER)
                );
                paragraphs([challenge, self.duel_terms("duel-lapses")])
            }
            Phase::Lobby | Phase::Offer => {
                paragraphs([self.of_both("duel-challenge"), self.duel_terms("duel-lapses")])
            }
            Phase::Secrets => {
                let has_bot =
                    sight.seats.iter().any(|seat| matches!(seat.occupant, Occupant::Bot(_)));
                let choosers = sight.boards.iter().filter_map(|board| board.owner).map(Side::rival);
                let chosen = choosers
                    .map(|it| say!(self.words, "duel-secret-in", name = self.side_name(it)));
                paragraphs([
                    self.of_both(if has_bot { "duel-accepted-bot" } else { "duel-accepted" }),
                    lines(chosen),
                    self.duel_terms("duel-choose-by"),
                ])
            }
            Phase::Play => paragraphs([self.both_boards(), self.whose_turn()]),
            Phase::Ended { cause, .. } => paragraphs([self.both_boards(), self.duel_result(cause)]),
        }
    }

    fn of_both(self, key: &str) -> String {
        let [challenger, opponent] = Side::PAIR.map(|side| self.side_name(side));
        say!(self.words, key, challenger = challenger, opponent = opponent)
    }

    fn duel_terms(self, deadline: &str) -> String {
        lines([self.code_rule(), self.time_for_a_turn(), self.deadline(deadline)])
    }

    fn duel_result(self, cause: Cause) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let Some(winner) = sight.winner else {
            return match cause {
                _ if let Some(draw) = self.draw(cause) => draw,
                Cause::Declined => self.of_both("duel-declined"),
                Cause::Lapsed if sight.seats.len() == 1 => {
                    say!(words, "duel-lapsed-open", challenger = self.name(SeatNo::STARTER))
                }
                Cause::Lapsed => self.of_both("duel-lapsed"),
                _ => self.stopped("duel-void"),
            };
        };
        let how = self.forfeit(winner.rival(), cause);
        let solved = self.report.sight.board_of(winner).filter(|board| board.is_solved());
        let found = solved.map(|board| say!(words, "duel-solved-in", count = board.guesses.len()));
        lines([
            how,
            say!(words, "duel-won", name = self.side_name(winner)),
            found.unwrap_or_default(),
        ])
    }
}
