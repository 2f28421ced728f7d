//! Code shared by the modes in which many play side by side, each on private boards.

use jiff::{SignedDuration, Timestamp};

use crate::rules::{
    Code,
    game::{
        Applied, Board, BoardNo, Effect, Game, Moment, Occupant, SeatNo, Side,
        keeper::fairest_opener, luck, outages::time_between,
    },
    ids::PlayerId,
    variant::Keeper,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The entrant is playing this one of their boards, counted from 1.
    Playing {
        board: usize,
    },
    Done,
    Resigned,
}

/// How far one player has come. It tells nothing of their guesses or scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub seat: SeatNo,
    pub progress: Progress,
    pub solved: usize,
    pub guesses: usize,
    /// The total counts the guesses on all their boards, with the penalty for each board that was
    /// not solved.
    pub total: usize,
    /// The time runs from the entrant's own first guess to their last, and stops in outages.
    pub time: SignedDuration,
    last_guess: Timestamp,
}

impl Entrant {
    pub fn is_finisher(&self) -> bool {
        self.solved > 0 && self.progress != Progress::Resigned
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.progress, Progress::Playing { .. })
    }
}

pub(super) fn is_sound(game: &Game) -> bool {
    game.boards.iter().all(|board| board.owner.is_some() && !board.guesses.is_empty())
}

/// Plays a guess on the player's open board, or starts their next board with it. `secret` gives
/// the secret of a new board.
pub(super) fn guess(
    game: &mut Game,
    player: PlayerId,
    typed: &str,
    with: &mut Moment<'_>,
    secret: impl FnOnce(&Game, &mut Moment<'_>) -> Code,
) -> Applied {
    if game.awaits_joining(player) {
        return Ok(game.deal_opener(player, with));
    }
    let open = game.open_board_of(player);
    let code = game.read_guess(typed, open)?;
    let mut effects = vec![];
    let seat = game.seat(Occupant::Person(player), &mut effects);
    let board = open
        .unwrap_or_else(|| game.deal(Some(game.side_of(seat)), secret(game, with), &mut effects));
    game.record(board, seat, code, with.now, &mut effects);
    if game.entrant(seat).is_some_and(|entrant| !entrant.is_playing()) {
        effects.push(Effect::Finished(seat));
    }
    Ok(effects)
}

pub(super) fn winner(game: &Game) -> Option<Side> {
    let best = game.ranked_entrants().into_iter().find(Entrant::is_finisher)?;
    Some(game.side_of(best.seat))
}

pub(super) fn unused_secret(game: &Game, with: &mut Moment<'_>) -> Code {
    loop {
        let secret = with.secrets.draw(game.setup.rules.shape);
        if game.boards.iter().all(|board| board.secret != secret) {
            return secret;
        }
    }
}

impl Game {
    /// Tells whether the player must be dealt a board before they can guess.
    pub fn awaits_joining(&self, player: PlayerId) -> bool {
        self.setup.rules.keeper == Keeper::Even && self.open_board_of(player).is_none()
    }

    /// Under even luck, deals the player's next board with its first guess, unless they have one open.
    pub(super) fn deal_opener(&mut self, player: PlayerId, with: &mut Moment<'_>) -> Vec<Effect> {
        /// The tries are limited, since a small game has fewer openers than a crowd has boards.
        const TRIES: usize = 50;
        let (shape, mut effects) = (self.setup.rules.shape, vec![]);
        if !self.awaits_joining(player) {
            return effects;
        }
        let seat = self.seat(Occupant::Person(player), &mut effects);
        let shared_luck = self.luck.of(self.boards_of(seat).count());
        let secret = with.secrets.draw(shape);
        let is_new = |opener: &Code| self.boards.iter().all(|it| it.guesses[0].code != *opener);
        let mut openers =
            (0..TRIES).filter_map(|_| luck::opener(shape, with.secrets.luck())).peekable();
        let first = openers.peek().copied().unwrap_or(secret);
        let opener = fairest_opener(shape, shared_luck, openers.filter(is_new)).unwrap_or(first);
        let board = self.deal(Some(self.side_of(seat)), secret, &mut effects);
        self.record(board, seat, opener, with.now, &mut effects);
        effects
    }

    /// Gives the board that the player's next guess goes on, unless that guess starts one.
    pub(super) fn open_board_of(&self, player: PlayerId) -> Option<BoardNo> {
        let side = self.side_of(self.seat_of(player)?);
        let is_open = |board: &Board| board.owner == Some(side) && !self.is_closed(board);
        self.boards.iter().position(is_open).map(BoardNo)
    }

    /// Tells whether the seat has nothing left to play.
    pub(in crate::rules::game) fn has_finished(&self, seat: SeatNo) -> bool {
        self.seats[seat.0].resigned || self.entrant(seat).is_some_and(|it| !it.is_playing())
    }

    /// Tells whether the player has finished their part of a game that goes on.
    pub fn goes_on_without(&self, player: PlayerId) -> bool {
        !self.is_over()
            && self.setup.mode.facts().has_entrants
            && self.seat_of(player).is_some_and(|seat| self.has_finished(seat))
    }

    /// An entrant need not wait for the others, unless they all have the same luck.
    pub fn is_open_to_review_by(&self, player: PlayerId) -> bool {
        self.is_over() || self.goes_on_without(player) && self.setup.rules.keeper != Keeper::Even
    }

    /// Gives the entrants, best first. A dead heat goes to whoever finished sooner.
    pub(in crate::rules::game) fn ranked_entrants(&self) -> Vec<Entrant> {
        let mut order = self.entrants();
        order.sort_by_key(|it| (!it.is_finisher(), it.total, it.time, it.last_guess));
        order
    }

    /// Gives everyone who has a board, in seat order.
    pub(super) fn entrants(&self) -> Vec<Entrant> {
        let mut boards: Vec<_> = self.boards.iter().collect();
        boards.sort_by_key(|board| board.owner);
        let each = boards.chunk_by(|a, b| a.owner == b.owner);
        each.filter_map(|own| self.sum_up(own.iter().copied())).collect()
    }

    pub(in crate::rules::game) fn entrant(&self, seat: SeatNo) -> Option<Entrant> {
        self.sum_up(self.boards_of(seat))
    }

    fn boards_of(&self, seat: SeatNo) -> impl Iterator<Item = &Board> + Clone {
        let side = self.side_of(seat);
        self.boards.iter().filter(move |board| board.owner == Some(side))
    }

    fn sum_up<'a>(&self, boards: impl Iterator<Item = &'a Board> + Clone) -> Option<Entrant> {
        let first_guess = boards.clone().next()?.guesses.first()?;
        let last_guess = boards.clone().last()?.guesses.last()?.at;
        let (seat, in_all) = (first_guess.by, usize::from(self.setup.mode.rounds().get()));
        let closed = boards.clone().filter(|board| self.is_closed(board)).count();
        let solves = boards.clone().filter(|it| it.is_solved()).map(|it| it.guesses.len());
        let solved = solves.clone().count();
        let times = boards.clone().flat_map(|board| &board.guesses).map(|guess| guess.at);
        let gaps = times.clone().zip(times.skip(1));
        Some(Entrant {
            seat,
            progress: match closed {
                _ if self.seats[seat.0].resigned => Progress::Resigned,
                closed if closed < in_all => Progress::Playing { board: closed + 1 },
                _ => Progress::Done,
            },
            solved,
            guesses: boards.map(|board| board.guesses.len()).sum(),
            total: solves.sum::<usize>()
                + in_all.saturating_sub(solved) * self.setup.rules.penalty(),
            time: gaps.map(|(last, next)| time_between(last, next, &self.outages)).sum(),
            last_guess,
        })
    }
}
