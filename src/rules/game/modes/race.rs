//! Races: everyone has private boards with secrets of their own, and the fewest guesses win.

use jiff::{SignedDuration, Timestamp};

use super::{Facts, Ladder, Mode, Play, Visibility};
use crate::rules::{
    Code,
    game::{
        Applied, Authority, Board, BoardNo, Cause, Context, Event, Foul, Game, Keeper, Luck,
        Occupant, PlayerResult, SeatNo, Setup, Unranked, luck,
    },
    ids::PlayerId,
};

/// A race stays open this long however fast its first entrants are, so that others can join.
const OPEN_AT_LEAST: SignedDuration = SignedDuration::from_mins(1);
/// One whose length was announced stays open for that, up to this.
const OPEN_IF_TIMED: SignedDuration = SignedDuration::from_mins(30);
const MAX_ENTRANTS: usize = 250;

pub(super) struct Race;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The round counts from 1.
    Playing {
        round: usize,
    },
    Done,
    Resigned,
}

/// How far someone has come in a race. It tells nothing of their guesses or scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub seat: SeatNo,
    pub progress: Progress,
    pub solved: usize,
    pub guesses: usize,
    /// Guesses over all rounds, where a round not solved counts as its limit plus one.
    pub total: usize,
    /// From their own first guess to their last.
    pub time: SignedDuration,
    last_guess: Timestamp,
}

/// Stands in for everyone else in a race of which only one player's part was loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Others {
    pub entrants: usize,
    pub playing: usize,
    /// The entrants, less any who were erased in mid-race.
    pub people: usize,
    /// The secrets of all boards, or under even luck their openers. Needed only when the player's
    /// next move starts a board.
    pub dealt: Vec<Code>,
}

impl Entrant {
    pub fn is_finisher(&self) -> bool {
        self.solved > 0 && self.progress != Progress::Resigned
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.progress, Progress::Playing { .. })
    }
}

impl Play for Race {
    fn facts(&self, mode: Mode) -> Facts {
        Facts {
            boards: Visibility::Private,
            holds_channel: true,
            has_turns: false,
            has_entrants: true,
            ladder: Some(Ladder::Wins),
            usual_time: mode.rounds().usual_race_length(),
        }
    }

    fn is_sound(&self, game: &Game) -> bool {
        game.boards.iter().all(|board| board.owner.is_some() && !board.guesses.is_empty())
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        // Every board needs a secret of its own, and short codes are few.
        let secrets = game.setup.rules.shape.count();
        let capacity = MAX_ENTRANTS.min(secrets / usize::from(game.setup.mode.rounds().get()));
        match game.seat_of(player).and_then(|seat| game.entrant(seat)) {
            Some(entrant) if entrant.is_playing() => Ok(()),
            Some(_) => Err(Foul::RaceDone),
            None if game.entrants().len() + game.others.entrants >= capacity => {
                Err(Foul::RaceFull { capacity })
            }
            None => Ok(()),
        }
    }

    fn admits_hint(&self, _: &Game, _: PlayerId) -> Result<(), Foul> {
        Err(Foul::NoHintsHere)
    }

    fn guess(
        &self,
        game: &mut Game,
        player: PlayerId,
        typed: &str,
        with: &mut Context<'_>,
    ) -> Applied {
        if game.awaits_joining(player) {
            return Ok(game.join(player, with));
        }
        let open = game.open_board_of(player);
        let code = game.read_guess(typed, open)?;
        let mut events = vec![];
        let seat = game.enter(player, &mut events);
        let board = open.unwrap_or_else(|| {
            let secret = game.unused_secret(with);
            game.deal(Some(seat), secret, &mut events)
        });
        game.record(board, seat, code, with.now, &mut events);
        if game.entrant(seat).is_some_and(|entrant| !entrant.is_playing()) {
            events.push(Event::Finished(seat));
        }
        events.extend(game.reschedule_race(with.now));
        Ok(events)
    }

    fn stop(
        &self,
        game: &mut Game,
        player: PlayerId,
        authority: Authority,
        now: Timestamp,
    ) -> Applied {
        let seat = game.seat_of(player);
        let racing = seat.and_then(|seat| game.entrant(seat)).filter(Entrant::is_playing);
        let until = game.status.started_at + game.least_length();
        let is_kept_open = game.setup.is_timed && now < until && !authority.moderates;
        if let Some(entrant) = racing
            && (is_kept_open || !game.is_abandoned(now))
        {
            return Ok(self.withdraw(game, entrant.seat, now));
        }
        let only_the_starter_is_here = seat == Some(SeatNo::STARTER) && game.seats.len() == 1;
        if !only_the_starter_is_here {
            if is_kept_open {
                return Err(Foul::MayNotStop { until });
            }
            game.may_call_off(authority, now)?;
        }
        Ok(vec![game.end(Cause::Stopped, now)])
    }

    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Event> {
        let mut events = vec![game.resign(seat)];
        events.extend(game.reschedule_race(now));
        events
    }

    fn expiry(&self, game: &Game) -> Cause {
        if game.everyone_is_done() { Cause::PlayedOut } else { Cause::TimeUp }
    }

    fn unranked(&self, game: &Game) -> Option<Unranked> {
        let unopposed = (game.people_who_guessed() < 2).then_some(Unranked::Unopposed);
        game.unranked_venue().or(game.unranked_play()).or(unopposed)
    }

    fn winner(&self, game: &Game) -> Option<SeatNo> {
        game.race_order().into_iter().find(Entrant::is_finisher).map(|first| first.seat)
    }

    fn results(&self, game: &Game, cause: Cause) -> Vec<PlayerResult> {
        let winner = self.winner(game);
        let result =
            |it: Entrant| game.result_of(it.seat, cause.outcome(winner == Some(it.seat)), it.total);
        game.entrants().into_iter().filter_map(result).collect()
    }
}

impl Game {
    /// Starts a race. Its starter enters as everyone does, by guessing.
    pub fn race(setup: Setup, starter: PlayerId, luck: Luck, now: Timestamp) -> (Self, Vec<Event>) {
        let (game, events) = Self::open(setup, starter, now);
        (Self { luck, ..game }, events)
    }

    /// Whether the player must be dealt a board before they can guess.
    pub fn awaits_joining(&self, player: PlayerId) -> bool {
        self.setup.rules.keeper == Keeper::Even && self.open_board_of(player).is_none()
    }

    pub(in crate::rules::game) fn join(
        &mut self,
        player: PlayerId,
        with: &mut Context<'_>,
    ) -> Vec<Event> {
        /// A small game has fewer openers than a crowd has boards.
        const TRIES: usize = 50;
        let (shape, mut events) = (self.setup.rules.shape, vec![]);
        if !self.awaits_joining(player) {
            return events;
        }
        let seat = self.enter(player, &mut events);
        let round =
            self.luck.of(self.boards.iter().filter(|board| board.owner == Some(seat)).count());
        let secret = with.secrets.draw(shape);
        let is_new = |opener: &Code| {
            !self.others.dealt.contains(opener) && self.guesses().all(|it| it.code != *opener)
        };
        let mut openers =
            (0..TRIES).filter_map(|_| luck::opener(shape, round, with.secrets.luck()));
        let first = openers.next().unwrap_or(secret);
        let opener = if is_new(&first) { first } else { openers.find(is_new).unwrap_or(first) };
        let board = self.deal(Some(seat), secret, &mut events);
        self.record(board, seat, opener, with.now, &mut events);
        events.extend(self.reschedule_race(with.now));
        events
    }

    fn enter(&mut self, player: PlayerId, events: &mut Vec<Event>) -> SeatNo {
        let seat = self.seat(Occupant::Person(player), events);
        if self.entrant(seat).is_none() {
            events.push(Event::Entered(seat));
        }
        seat
    }

    /// The board that the player's next guess goes on, unless that guess starts one.
    pub fn open_board_of(&self, player: PlayerId) -> Option<BoardNo> {
        let seat = self.seat_of(player)?;
        let is_open = |board: &Board| board.owner == Some(seat) && !self.is_closed(board);
        self.boards.iter().position(is_open).map(BoardNo)
    }

    /// The entrants, best first. A dead heat goes to whoever finished sooner.
    pub(in crate::rules::game) fn race_order(&self) -> Vec<Entrant> {
        let mut order = self.entrants();
        order.sort_by_key(|it| (!it.is_finisher(), it.total, it.time, it.last_guess));
        order
    }

    fn everyone_is_done(&self) -> bool {
        let entrants = self.entrants();
        let playing = entrants.iter().filter(|it| it.is_playing()).count() + self.others.playing;
        entrants.len() + self.others.entrants > 0 && playing == 0
    }

    fn entrants(&self) -> Vec<Entrant> {
        let mut boards: Vec<_> = self.boards.iter().collect();
        boards.sort_by_key(|board| board.owner);
        boards.chunk_by(|a, b| a.owner == b.owner).filter_map(|own| self.sum_up(own)).collect()
    }

    pub(super) fn entrant(&self, seat: SeatNo) -> Option<Entrant> {
        self.sum_up(&Vec::from_iter(self.boards.iter().filter(|board| board.owner == Some(seat))))
    }

    fn sum_up(&self, boards: &[&Board]) -> Option<Entrant> {
        let seat = boards.first()?.owner?;
        let first_guess = boards.first()?.guesses.first()?.at;
        let last_guess = boards.last()?.guesses.last()?.at;
        let rounds = usize::from(self.setup.mode.rounds().get());
        let closed = boards.iter().filter(|board| self.is_closed(board)).count();
        let solves = || boards.iter().filter(|it| it.is_solved()).map(|it| it.guesses.len());
        let solved = solves().count();
        let failed = rounds.saturating_sub(solved);
        Some(Entrant {
            seat,
            progress: match closed {
                _ if self.seats[seat.0].resigned => Progress::Resigned,
                closed if closed < rounds => Progress::Playing { round: closed + 1 },
                _ => Progress::Done,
            },
            solved,
            guesses: boards.iter().map(|board| board.guesses.len()).sum(),
            total: solves().sum::<usize>() + failed * (self.setup.rules.limit() + 1),
            time: last_guess.duration_since(first_guess),
            last_guess,
        })
    }

    fn unused_secret(&self, with: &mut Context<'_>) -> Code {
        loop {
            let secret = with.secrets.draw(self.setup.rules.shape);
            let mut used = self.boards.iter().map(|board| &board.secret).chain(&self.others.dealt);
            if used.all(|&used| used != secret) {
                return secret;
            }
        }
    }

    fn least_length(&self) -> SignedDuration {
        if self.setup.is_timed { self.setup.time().min(OPEN_IF_TIMED) } else { OPEN_AT_LEAST }
    }

    fn reschedule_race(&mut self, now: Timestamp) -> Option<Event> {
        if self.setup.mode.is_round() {
            return self.end_round_if_done(now);
        }
        let length = if self.everyone_is_done() { self.least_length() } else { self.setup.time() };
        self.status.deadline = self.status.started_at + length;
        self.is_overdue(now).then(|| self.end(Cause::PlayedOut, now))
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{
        game::{Outcome::*, testing::*, *},
        limits::Rounds,
    };

    fn game(rounds: Rounds, secrets: &[&str]) -> Rig {
        Rig::new(Game::race(setup(Mode::Race { rounds }), ANA, Luck(1), START)).dealing(secrets)
    }

    #[test]
    fn fewest_guesses_win_and_then_least_time() {
        let mut rig = game(Rounds::of::<1>(), &["9876", "9875", "9874"]);
        for (who, secret, seconds) in [(ANA, "9876", 9), (BEN, "9875", 3)] {
            rig.guess(who, "1234").unwrap();
            rig.wait(seconds).guess(who, secret).unwrap();
        }
        rig.guess(CYD, "1234").unwrap();
        rig.wait(300).apply(Action::Expire).unwrap();
        assert_eq!(rig.results(), [(ANA, Lost, 2), (BEN, Won, 2), (CYD, Lost, 11)]);
    }

    #[test]
    fn no_secret_is_dealt_twice_and_each_sees_only_their_own() {
        let mut rig = game(Rounds::of::<2>(), &["9876", "9876", "9875", "9874"]);
        rig.guess(ANA, "9876").unwrap();
        rig.guess(BEN, "9875").unwrap();
        rig.guess(BEN, "1234").unwrap();
        assert_eq!(rig.secrets_seen_by(Viewer::Player(BEN)), [Some(code("9875")), None]);
        assert_eq!(rig.secrets_seen_by(Viewer::Public), []);
    }

    #[test]
    fn it_ends_when_all_are_done_but_not_in_its_first_minute() {
        let mut rig = game(Rounds::of::<1>(), &["9876", "9875"]);
        assert!(!rig.guess(ANA, "9876").unwrap().contains(&Event::Ended));
        assert_eq!(rig.guess(ANA, "1234"), Err(Foul::RaceDone));
        assert_eq!(rig.game.unranked(), Some(Unranked::Unopposed));
        rig.wait(59).guess(BEN, "1234").unwrap();
        assert!(rig.wait(2).stop(BEN).unwrap().contains(&Event::Ended));
    }

    #[test]
    fn those_who_were_not_loaded_still_count() {
        let with = |others| {
            let mut rig = game(Rounds::of::<1>(), &["9876", "9875"]);
            rig.game.stand_in_for(others);
            (
                rig.wait(61).guess(ANA, "9875").map(|it| it.contains(&Event::Ended)),
                rig.game.unranked(),
            )
        };
        let one = Others { entrants: 1, playing: 1, people: 1, dealt: vec![code("9876")] };
        assert_eq!(with(one.clone()), (Ok(false), None));
        assert_eq!(with(Others { playing: 0, ..one.clone() }).0, Ok(true));
        assert_eq!(with(Others { entrants: 250, ..one }).0, Err(Foul::RaceFull { capacity: 250 }));
    }
}
