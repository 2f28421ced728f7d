//! What one viewer may see of a game. This is the only place that decides it.

use jiff::Timestamp;

use super::Mode;
use crate::rules::{
    Code, Score,
    game::{
        Board, Entrant, Foul, Game, Guess, Home, Phase, Seat, SeatNo, Setup, Side, Unranked,
        Visibility,
    },
    ids::PlayerId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// The whole channel sees the message.
    Public,
    /// One person sees the message, and nobody else gets it.
    Player(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenBoard {
    pub owner: Option<Side>,
    pub guesses: Vec<Guess>,
    /// The secret is present once the board has ended, unless it can still be played.
    pub secret: Option<Code>,
}

impl SeenBoard {
    /// Gives each guess with its score, which is all that a solver is given.
    pub fn clues(&self) -> Vec<(Code, Score)> {
        self.guesses.iter().map(|guess| (guess.code, guess.score)).collect()
    }
    pub fn is_solved(&self) -> bool {
        self.guesses.last().is_some_and(Guess::solves)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub viewer: Viewer,
    pub setup: Setup,
    pub phase: Phase,
    pub deadline: Timestamp,
    pub seats: Vec<Seat>,
    pub boards: Vec<SeenBoard>,
    pub unranked: Option<Unranked>,
    pub winner: Option<Side>,
    /// Where sides take turns, this side is to guess next, or was when the game ended.
    pub turn: Side,
    pub awaits_bot: bool,
    /// In a race, the list holds everyone who has entered, best first.
    pub entrants: Vec<Entrant>,
    /// If set, the viewer could take a hint. In public, it means that someone could.
    pub offers_hint: bool,
    /// If set, the viewer has guessing left to do, now or on their turn. In public, it means that
    /// someone has.
    pub offers_guess: bool,
    /// The viewer set this secret for others to find.
    pub own_secret: Option<Code>,
    /// If set, the boards are everyone's, side by side.
    pub is_comparison: bool,
}

impl Sight {
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ended { .. })
    }

    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| self.seats[entrant.seat.0].player() == Some(player))
    }

    pub fn members(&self, side: Side) -> impl Iterator<Item = SeatNo> {
        (0..self.seats.len()).map(SeatNo).filter(move |seat| self.seats[seat.0].side == side)
    }

    pub fn board_of(&self, side: Side) -> Option<&SeenBoard> {
        self.boards.iter().find(|board| board.owner == Some(side))
    }

    /// Gives the board that the viewer's next guess goes on, unless that guess starts one.
    pub fn open_board(&self) -> Option<&SeenBoard> {
        self.own_boards().find(|board| board.secret.is_none())
    }

    /// Counts the boards that the viewer is done with.
    pub fn boards_done(&self) -> usize {
        self.own_boards().filter(|board| board.secret.is_some()).count()
    }

    fn own_boards(&self) -> impl Iterator<Item = &SeenBoard> {
        let player = if let Viewer::Player(player) = self.viewer { Some(player) } else { None };
        let side = self
            .seats
            .iter()
            .find(|seat| player.is_some() && seat.player() == player)
            .map(|it| it.side);
        self.boards
            .iter()
            .filter(move |board| player.is_some() && (board.owner.is_none() || board.owner == side))
    }

    /// Gives the clues that the viewer has for their next guess.
    pub fn open_clues(&self) -> Vec<(Code, Score)> {
        self.open_board().map(|board| self.clues_of(board)).unwrap_or_default()
    }

    /// A player's answers to a puzzle do not count as clues.
    pub fn clues_of(&self, board: &SeenBoard) -> Vec<(Code, Score)> {
        let mut clues = board.clues();
        clues.truncate(self.setup.mode.clues().unwrap_or(usize::MAX));
        clues
    }

    /// The revision rises with each change that this viewer can see, so that two sights can be put
    /// in order.
    pub fn revision(&self) -> usize {
        let is_public = self.viewer == Viewer::Public;
        let boards =
            self.boards.iter().map(|it| 1 + it.guesses.len() + usize::from(it.secret.is_some()));
        let entrants = self.entrants.iter().filter(|_| is_public);
        let entrants = entrants.map(|it| it.guesses + usize::from(!it.is_playing()));
        let phase = match self.phase {
            Phase::Lobby | Phase::Offer => 0,
            Phase::Secrets => 1,
            Phase::Play => 2,
            Phase::Ended { .. } => 3,
        };
        let has_turns = self.setup.mode.facts().has_turns;
        let seats = self.seats.iter().map(|seat| {
            usize::from(seat.hinted)
                + if has_turns { 1 + seat.switches + usize::from(seat.resigned) } else { 0 }
        });
        boards.chain(entrants).chain(seats).sum::<usize>()
            + phase
            + usize::from(self.unranked == Some(Unranked::Hinted))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// This many guesses were made before it.
    pub number: usize,
    /// In a team, this is the first member who is still playing.
    pub player: PlayerId,
    pub half_time: Timestamp,
}

impl Game {
    /// Gives the player to remind that it is their turn, in games whose turns are long enough to
    /// walk away from.
    pub fn player_to_remind(&self) -> Option<PlayerId> {
        const SLOW_TURN_MINUTES: u16 = 10;
        let is_slow =
            self.setup.mode.facts().has_turns && self.setup.minutes.get() >= SLOW_TURN_MINUTES;
        Some(self.turn_of_person().filter(|_| is_slow && self.bot().is_none())?.player)
    }

    /// Gives nothing unless sides take turns, and a person is to guess.
    pub fn turn_of_person(&self) -> Option<Turn> {
        if !self.setup.mode.facts().has_turns || self.status.phase != Phase::Play {
            return None;
        }
        let seat = self.seats.iter().find(|seat| seat.side == self.turn() && !seat.resigned)?;
        let half_time = self.status.deadline - self.setup.time() / 2;
        Some(Turn { number: self.guesses().count(), player: seat.player()?, half_time })
    }

    /// Gives both players of a duel whose first turn has begun, since either may have walked away
    /// while the other chose a secret.
    pub fn players_to_call(&self) -> Option<[PlayerId; 2]> {
        let is_first = self.setup.mode == Mode::Duel && self.turn_of_person()?.number == 0;
        let [first, second] = &self.seats[..] else { return None };
        is_first.then_some([first.player()?, second.player()?])
    }

    /// Shows everyone's boards, to someone whom they can no longer help.
    pub fn comparison(&self, player: PlayerId) -> Result<Sight, Foul> {
        let (facts, seat) = (self.setup.mode.facts(), self.seat_of(player));
        let is_allowed = match facts.home {
            Home::Message => seat.is_some_and(|seat| self.is_over() || self.has_finished(seat)),
            _ => facts.has_entrants && self.is_over(),
        };
        if !is_allowed {
            return Err(if self.is_over() {
                Foul::CHALLENGE_CLOSED
            } else {
                Foul::TooEarlyToCompare
            });
        }
        let played = self.boards.iter().filter(|board| !board.guesses.is_empty());
        let boards = played.map(|board| self.show(board)).collect();
        Ok(Sight {
            boards,
            is_comparison: true,
            entrants: self.ranked_entrants(),
            ..self.seen_by(Viewer::Player(player))
        })
    }
    pub fn seen_by(&self, viewer: Viewer) -> Sight {
        let own_seat = match viewer {
            Viewer::Public => None,
            Viewer::Player(player) => self.seat_of(player),
        };
        let facts = self.setup.mode.facts();
        let visible = |board: &&Board| match facts.boards {
            Visibility::Public => true,
            Visibility::Private => {
                own_seat.is_some() && board.owner == own_seat.map(|seat| self.side_of(seat))
            }
        };
        let is_playing = self.status.phase == Phase::Play;
        let (offers_guess, offers_hint) = match viewer {
            Viewer::Player(player) => {
                (self.admits_typing(player).is_ok(), self.play().admits_hint(self, player).is_ok())
            }
            Viewer::Public => {
                // Nobody has the id 0, so it stands for someone who has yet to join in.
                let mut people =
                    self.seats.iter().take(1).filter_map(|it| it.player()).chain([PlayerId(0)]);
                (true, people.any(|player| self.play().admits_hint(self, player).is_ok()))
            }
        };
        Sight {
            offers_guess: offers_guess && is_playing,
            offers_hint: offers_hint && is_playing,
            is_comparison: false,
            own_secret: own_seat.and_then(|seat| self.secret_set_by(seat)),
            viewer,
            setup: self.setup,
            phase: self.status.phase,
            deadline: self.status.deadline,
            seats: self.seats.clone(),
            boards: self.boards.iter().filter(visible).map(|board| self.show(board)).collect(),
            unranked: self.unranked(),
            winner: self.winner(),
            turn: self.turn(),
            awaits_bot: self.bot_on_turn().is_some(),
            entrants: match viewer {
                _ if !facts.has_entrants => vec![],
                Viewer::Player(_) if self.is_only_about_viewer(viewer) => {
                    Vec::from_iter(own_seat.and_then(|seat| self.entrant(seat)))
                }
                _ => self.ranked_entrants(),
            },
        }
    }

    /// A player in a live crowd is shown only their own part, so the size of the crowd costs little.
    pub fn is_only_about_viewer(&self, viewer: Viewer) -> bool {
        let Viewer::Player(player) = viewer else { return false };
        let has_board = self.seat_of(player).and_then(|seat| self.entrant(seat)).is_some();
        self.setup.mode.facts().has_entrants && has_board && !self.is_over()
    }

    fn secret_set_by(&self, seat: SeatNo) -> Option<Code> {
        let is_theirs = |board: &&Board| match board.owner {
            None => seat == SeatNo::STARTER,
            Some(finder) => finder != self.side_of(seat),
        };
        let is_hidden = self.setup.mode.has_chosen_secrets() && !self.is_over();
        is_hidden.then(|| self.boards.iter().find(is_theirs))?.map(|board| board.secret)
    }

    fn show(&self, board: &Board) -> SeenBoard {
        let given_up = board.owner.is_some_and(|owner| self.has_resigned(owner));
        let ended = self.is_over() || self.is_closed(board) || given_up;
        SeenBoard {
            owner: board.owner,
            guesses: board.guesses.clone(),
            secret: (ended && !self.is_put_away()).then_some(board.secret),
        }
    }
}

impl Viewer {
    pub fn visibility(self) -> Visibility {
        if self == Self::Public { Visibility::Public } else { Visibility::Private }
    }
}
