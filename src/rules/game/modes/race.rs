//! Races: everyone has private boards with secrets of their own, and the fewest guesses win.

use jiff::{SignedDuration, Timestamp};

use super::{Entrant, Home, Ladder, Mode, ModeFacts, Pay, Play, Visibility, entrants};
use crate::rules::{
    game::{
        Applied, Authority, Cause, Effect, Foul, Game, Luck, Moment, Outage, Outcome, PlayerResult,
        SeatNo, Setup, Side, Unranked,
    },
    ids::PlayerId,
};

/// A race stays open this long however fast its first entrants are, so that others can join.
const OPEN_AT_LEAST: SignedDuration = SignedDuration::from_mins(1);
/// A race whose length was announced stays open for that length, up to this limit.
const OPEN_IF_TIMED: SignedDuration = SignedDuration::from_mins(30);
const MAX_ENTRANTS: usize = 250;

impl Foul {
    pub const RACE_DONE: Self = Self::Rule("refused-race-done");
}

pub(super) struct Race;

impl Play for Race {
    fn facts(&self, mode: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Private,
            home: Home::Channel,
            pauses: true,
            pay: Pay::ByPlace,
            has_turns: false,
            has_entrants: true,
            ladder: Some(Ladder::Wins),
            usual_time: mode.rounds().usual_race_length(),
        }
    }

    fn is_sound(&self, game: &Game) -> bool {
        entrants::is_sound(game)
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        // Every board needs a secret of its own, and short codes are few.
        let secrets = game.setup.rules.shape.count();
        let capacity = MAX_ENTRANTS.min(secrets / usize::from(game.setup.mode.rounds().get()));
        match game.seat_of(player).and_then(|seat| game.entrant(seat)) {
            Some(entrant) if entrant.is_playing() => Ok(()),
            Some(_) => Err(Foul::RACE_DONE),
            None if game.entrants().len() >= capacity => {
                Err(Foul::Full("refused-race-full", capacity))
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
        with: &mut Moment<'_>,
    ) -> Applied {
        let mut effects = entrants::guess(game, player, typed, with, entrants::unused_secret)?;
        effects.extend(game.reschedule_race(with.now));
        Ok(effects)
    }

    fn join(&self, game: &mut Game, player: PlayerId, with: &mut Moment<'_>) -> Vec<Effect> {
        let mut effects = game.deal_opener(player, with);
        effects.extend(game.reschedule_race(with.now));
        effects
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
        if let Some(entrant) = racing {
            return Ok(self.withdraw(game, entrant.seat, now));
        }
        let only_the_starter_is_here = seat == Some(SeatNo::STARTER) && game.seats.len() == 1;
        if !only_the_starter_is_here {
            let finished = seat.and_then(|seat| game.entrant(seat));
            let goes_on =
                finished.map(|_| Foul::Until("refused-race-goes-on", game.status.deadline));
            game.may_call_off(authority, now).map_err(|foul| goes_on.unwrap_or(foul))?;
        }
        Ok(vec![game.end(Cause::Stopped, now)])
    }

    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Effect> {
        let mut effects = vec![game.resign(seat)];
        effects.extend(game.reschedule_race(now));
        effects
    }

    fn excuse(&self, game: &mut Game, outage: Outage) -> Vec<Effect> {
        if game.is_overdue(outage.until) {
            return game.lapse_in(outage);
        }
        let Some(lost) = game.take_lost_time(outage) else { return vec![] };
        game.outages.push(lost);
        game.status.deadline += lost.length();
        vec![Effect::Paused]
    }

    fn expiry(&self, game: &Game) -> Cause {
        if game.everyone_is_done() { Cause::PlayedOut } else { Cause::TimeUp }
    }

    fn unranked(&self, game: &Game) -> Option<Unranked> {
        let unopposed = (game.people_who_guessed() < 2).then_some(Unranked::Unopposed);
        game.unranked_venue().or(game.unranked_play()).or(unopposed)
    }

    fn winner(&self, game: &Game) -> Option<Side> {
        entrants::winner(game)
    }

    fn results(&self, game: &Game, cause: Cause) -> Vec<PlayerResult> {
        let winner = self.winner(game);
        let result = |it: Entrant| {
            let outcome = match cause.outcome(winner == Some(game.side_of(it.seat))) {
                Outcome::Lost if cause == Cause::Stopped && it.is_playing() => Outcome::Void,
                outcome => outcome,
            };
            game.result_of(it.seat, outcome, it.total)
        };
        game.entrants().into_iter().filter_map(result).collect()
    }
}

impl Game {
    /// Starts a race. Its starter enters as everyone does, by guessing.
    pub fn race(
        setup: Setup,
        starter: PlayerId,
        luck: Luck,
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let (game, effects) = Self::open(setup, starter, now);
        (Self { luck, ..game }, effects)
    }

    fn everyone_is_done(&self) -> bool {
        !self.boards.is_empty() && !self.entrants().iter().any(Entrant::is_playing)
    }

    fn least_length(&self) -> SignedDuration {
        if self.setup.is_timed { self.setup.time().min(OPEN_IF_TIMED) } else { OPEN_AT_LEAST }
    }

    fn reschedule_race(&mut self, now: Timestamp) -> Option<Effect> {
        let length = if self.everyone_is_done() { self.least_length() } else { self.setup.time() };
        let paused: SignedDuration = self.outages.iter().map(|outage| outage.length()).sum();
        self.status.deadline = self.status.started_at + length + paused;
        self.is_overdue(now).then(|| self.end(Cause::PlayedOut, now))
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use crate::rules::{
        Preset,
        game::{Outcome::*, testing::*, *},
        ids::PlayerId,
        limits::{Pace, Rounds},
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
    fn an_outage_stops_the_race_and_each_racers_clock() {
        let mut rig = game(Rounds::of::<1>(), &["9876", "9875"]);
        rig.guess(BEN, "1234").unwrap();
        rig.wait(9).guess(BEN, "9876").unwrap();
        rig.guess(ANA, "1234").unwrap();
        let outage = Outage { since: rig.wait(2).now, until: rig.wait(280).now };
        rig.apply(Action::Excuse(outage)).unwrap();
        rig.wait(200).guess(ANA, "9875").unwrap();
        assert_eq!(rig.results(), [(ANA, Won, 2), (BEN, Lost, 2)]);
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
    fn a_race_in_which_nobody_solves_a_board_has_no_winner() {
        let mut rig = game(Rounds::of::<1>(), &["9876"]);
        rig.guess(BEN, "1234").unwrap();
        rig.wait(300).apply(Action::Expire).unwrap();
        assert_eq!(rig.results(), [(BEN, Lost, 11)]);
    }

    #[test]
    fn someone_who_gives_up_is_shown_their_secret() {
        let mut rig = game(Rounds::of::<1>(), &["9876"]);
        rig.guess(BEN, "1234").unwrap();
        rig.stop(BEN).unwrap();
        assert_eq!(rig.secrets_seen_by(Viewer::Player(BEN)), [Some(code("9876"))]);
    }

    #[test]
    fn a_race_takes_only_as_many_as_have_a_secret_for_each_round() {
        let rounds = Rounds::of::<5>();
        let setup =
            Setup::new(Mode::Race { rounds }, Preset::Baseball.into(), None, Venue::Company);
        let mut game = Game::race(setup, ANA, Luck(1), START).0;
        let mut with =
            Moment { now: START, pace: Pace::of::<0>(), secrets: &mut StdRng::seed_from_u64(1) };
        for player in (100..200).map(PlayerId) {
            game.apply(Action::Guess { player, typed: "123" }, &mut with).unwrap();
        }
        assert_eq!(game.admits_guess(BEN), Err(Foul::Full("refused-race-full", 100)));
    }

    #[test]
    fn it_ends_when_all_are_done_but_not_in_its_first_minute() {
        let mut rig = game(Rounds::of::<1>(), &["9876", "9875"]);
        assert!(!rig.guess(ANA, "9876").unwrap().contains(&Effect::Ended));
        assert_eq!(rig.guess(ANA, "1234"), Err(Foul::RACE_DONE));
        assert_eq!(rig.game.unranked(), Some(Unranked::Unopposed));
        rig.wait(59).guess(BEN, "1234").unwrap();
        assert!(rig.wait(2).stop(BEN).unwrap().contains(&Effect::Ended));
    }
}
