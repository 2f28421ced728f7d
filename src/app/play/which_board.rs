//! Which board a command reaches when it names no game.

use jiff::{SignedDuration, Timestamp};

/// Commands reach a private board for this long after a move on it.
const ON_OWN_BOARD: SignedDuration = SignedDuration::from_mins(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Guess,
    /// The guess is the one that has just ended the caller's private board.
    RepeatedGuess,
    /// The caller wants to see a board, or a hint for it.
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
    /// The caller made their last move here on this private board.
    pub own: Option<Own>,
    pub channel: Option<Shared>,
}

#[derive(Clone, Copy, Debug)]
pub struct Own {
    pub moved_at: Timestamp,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Shared {
    /// The caller could guess here too, and has not yet been asked which board they mean.
    pub is_in_doubt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    Round,
    Own,
    Channel,
    /// The caller must say whether they mean their own board or the channel's.
    Question,
    Nothing,
}

pub fn which_board(purpose: Purpose, choices: Choices, now: Timestamp) -> Reached {
    let Choices { round_began, own, channel } = choices;
    let own = own.filter(|own| now.duration_since(own.moved_at) <= ON_OWN_BOARD);
    let has_moved_on = |began| own.is_some_and(|own| !own.is_over && own.moved_at >= began);
    let is_guess = matches!(purpose, Purpose::Guess | Purpose::RepeatedGuess);
    match (own, channel) {
        // Nobody should resign a match when they meant to stop the channel's game.
        (_, Some(_)) if purpose == Purpose::Stop => Reached::Channel,
        // Sent twice, a daily's winning guess would give its secret away.
        (Some(own), _) if own.is_over && purpose == Purpose::RepeatedGuess => Reached::Own,
        _ if round_began.is_some_and(|began| !has_moved_on(began)) => Reached::Round,
        (Some(own), Some(_)) if own.is_over && purpose != Purpose::Review => Reached::Channel,
        (Some(_), Some(channel)) if is_guess && channel.is_in_doubt => Reached::Question,
        (Some(_), _) => Reached::Own,
        (None, Some(_)) => Reached::Channel,
        (None, None) => Reached::Nothing,
    }
}

#[cfg(test)]
mod tests {
    use super::{Purpose::*, Reached::*, *};

    #[test]
    fn each_situation_reaches_its_board() {
        let now = Timestamp::UNIX_EPOCH;
        let ago = |minutes| now - SignedDuration::from_mins(minutes);
        let live = |minutes| Some(super::Own { moved_at: ago(minutes), is_over: false });
        let over = |minutes| Some(super::Own { moved_at: ago(minutes), is_over: true });
        let [open, settled] = [true, false].map(|is_in_doubt| Some(Shared { is_in_doubt }));
        for (purpose, round, own, channel, expected) in [
            (Guess, None, None, None, Nothing),
            (Guess, None, None, open, Channel),
            (Guess, None, live(15), None, Reached::Own),
            (Guess, None, live(16), None, Nothing),
            (Guess, None, live(16), open, Channel),
            (Guess, None, live(1), open, Question),
            (RepeatedGuess, None, live(1), open, Question),
            (Guess, None, live(1), settled, Reached::Own),
            (Guess, None, over(1), None, Reached::Own),
            (Guess, None, over(1), open, Channel),
            (RepeatedGuess, None, over(1), open, Reached::Own),
            (RepeatedGuess, None, over(16), open, Channel),
            (Look, None, live(1), open, Reached::Own),
            (Look, None, over(1), open, Channel),
            (Review, None, over(1), open, Reached::Own),
            (Stop, None, live(1), open, Channel),
            (Stop, None, live(1), None, Reached::Own),
            // A daily or a puzzle was left unfinished before the round began.
            (Guess, Some(1), live(2), None, Round),
            (Guess, Some(1), live(600), open, Round),
            (Look, Some(1), live(2), open, Round),
            (Review, Some(1), over(2), None, Round),
            // The player comes 25 minutes late.
            (Guess, Some(25), None, open, Round),
            // The player has moved on another private board since.
            (Guess, Some(5), live(5), None, Reached::Own),
            (Guess, Some(5), live(1), open, Question),
            (Guess, Some(5), over(1), open, Round),
            (RepeatedGuess, Some(5), over(1), None, Reached::Own),
            (Guess, Some(50), live(20), open, Round),
            (Stop, Some(1), None, open, Channel),
            (Stop, Some(1), None, None, Round),
        ] {
            let choices = Choices { round_began: round.map(ago), own, channel };
            assert_eq!(which_board(purpose, choices, now), expected, "{purpose:?} {choices:?}");
        }
    }
}
