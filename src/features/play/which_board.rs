//! Which board a command reaches when it names no game. The time of day plays no part.

use jiff::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The caller means to guess, or to take a hint.
    Move,
    /// The guess is the one that has just ended the caller's private board.
    RepeatedGuess,
    Look,
    Review,
    Stop,
}

/// What the caller has going in this channel.
#[derive(Clone, Copy, Debug)]
pub struct Choices {
    /// A tournament's round began at this time. It is set only if the caller still has a board to
    /// play in that round.
    pub round_began: Option<Timestamp>,
    /// The caller last opened or moved on this board here, at this time.
    pub current: Option<(Current, Timestamp)>,
    pub channel_has_game: bool,
    /// A game of the channel has ended since the caller's last move.
    pub has_news: bool,
    /// Since that move the channel has had a game that the caller could guess in, and they have not
    /// said that they mean their own board.
    pub is_in_doubt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Current {
    Open,
    Finished,
    Channel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    Round,
    Own,
    Channel,
    /// The caller may mean their own board or the channel's game.
    Doubt,
    Nothing,
}

pub fn which_board(purpose: Purpose, choices: Choices) -> Reached {
    use Current::*;
    use Purpose::*;
    let Choices { round_began, current, channel_has_game, has_news, is_in_doubt } = choices;
    let has_moved_on = |began| current.is_some_and(|(board, at)| board != Finished && at >= began);
    match (purpose, current.map(|(board, _)| board)) {
        // Nobody should resign a match when they meant to stop the channel's game.
        (Stop, _) if channel_has_game => Reached::Channel,
        // Sent twice, a daily's winning guess would give its secret away.
        (RepeatedGuess, Some(Finished)) => Reached::Own,
        _ if round_began.is_some_and(|began| !has_moved_on(began)) => Reached::Round,
        (Review, Some(Open | Finished)) if !has_news => Reached::Own,
        (Move | RepeatedGuess | Stop, Some(Open)) if is_in_doubt => Reached::Doubt,
        (Move | RepeatedGuess | Stop | Look, Some(Open)) => Reached::Own,
        _ if channel_has_game => Reached::Channel,
        _ => Reached::Nothing,
    }
}

#[cfg(test)]
mod tests {
    use super::{Purpose::*, *};

    /// Reads a row such as `round open game doubt`. A board is `old` if it is from before the round.
    fn choices(row: &str) -> Choices {
        let has = |word| row.split(' ').any(|it| it == word);
        let at = |second| Timestamp::from_second(second).unwrap();
        let boards = [
            ("open", Current::Open),
            ("finished", Current::Finished),
            ("public", Current::Channel),
        ];
        let board = boards.into_iter().find(|&(name, _)| has(name));
        Choices {
            round_began: has("round").then(|| at(5)),
            current: board.map(|(_, board)| (board, at(if has("old") { 1 } else { 9 }))),
            channel_has_game: has("game"),
            has_news: has("news"),
            is_in_doubt: has("doubt"),
        }
    }

    #[test]
    fn each_situation_reaches_its_board() {
        use Reached::*;
        for (purpose, row, expected) in [
            (Move, "", Nothing),
            (Move, "game", Channel),
            (Move, "open", Own),
            (Move, "open game", Own),
            (Move, "open game doubt", Doubt),
            (Move, "open news doubt", Doubt),
            (Move, "finished", Nothing),
            (Move, "finished game doubt", Channel),
            (RepeatedGuess, "open game doubt", Doubt),
            (RepeatedGuess, "finished game doubt", Own),
            (Look, "open game doubt", Own),
            (Look, "finished game", Channel),
            (Review, "finished game", Own),
            (Review, "open news", Nothing),
            (Stop, "open game", Channel),
            (Stop, "open", Own),
            (Stop, "open news doubt", Doubt),
            (Move, "round game", Round),
            (Move, "round old open game doubt", Round),
            (Review, "round old finished", Round),
            (Move, "round open", Own),
            (Move, "round open game doubt", Doubt),
            (Move, "round finished game", Round),
            (Move, "round public game", Channel),
            (Move, "round public news", Nothing),
            (RepeatedGuess, "round finished", Own),
            (Stop, "round game", Channel),
            (Stop, "round", Round),
        ] {
            assert_eq!(which_board(purpose, choices(row)), expected, "{purpose:?} {row}");
        }
    }
}
