//! A round of a tournament: a race among those who were seated, which holds no channel.

use jiff::{SignedDuration, Timestamp};

use super::{Home, Mode, ModeFacts, Pay, Play, Visibility, entrants};
use crate::rules::{
    game::{
        Applied, Authority, Cause, Effect, Foul, Game, Luck, Moment, Occupant, Outage, Outcome,
        PlayerResult, SeatNo, Setup, Side, Unranked, action::Move,
    },
    ids::PlayerId,
};

/// After this long it may be night, so the round stays open until its time of day comes again.
const PEOPLE_HAVE_LEFT: SignedDuration = SignedDuration::from_hours(1);

impl Foul {
    pub const NOT_IN_ROUND: Self = Self::Rule("refused-not-in-round");
    pub const ROUND_DONE: Self = Self::Rule("round-done");
}

/// Lets a late player in, or one who was withdrawn before they had seen a board.
pub struct Admit(pub PlayerId);

impl Move for Admit {
    fn play(self, game: &mut Game, _: &mut Moment<'_>) -> Applied {
        let mut effects = vec![];
        let seat = game.seat(Occupant::Person(self.0), &mut effects);
        if game.seats[seat.0].resigned {
            // Someone who has withdrawn from a board has been shown its secret.
            if game.entrant(seat).is_some() {
                return Err(Foul::ROUND_DONE);
            }
            game.seats[seat.0].resigned = false;
            effects.push(Effect::Readmitted(seat));
        }
        Ok(effects)
    }
}

pub(super) struct Round;

impl Game {
    pub fn round(
        setup: Setup,
        players: &[PlayerId],
        luck: Luck,
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let (mut game, mut effects) = (Self { luck, ..Self::empty(setup, now) }, vec![]);
        for &player in players {
            game.seat(Occupant::Person(player), &mut effects);
        }
        (game, effects)
    }

    fn end_round_if_done(&mut self, now: Timestamp) -> Option<Effect> {
        let is_done = (0..self.seats.len()).all(|seat| self.has_finished(SeatNo(seat)));
        is_done.then(|| self.end(Cause::PlayedOut, now))
    }

    /// Extends the round, so that downtime eliminates nobody. After a long outage its whole time
    /// starts again.
    fn extend_round(&mut self, outage: Outage) -> Vec<Effect> {
        let Some(lost) = self.take_lost_time(outage) else { return vec![] };
        self.outages.push(lost);
        // A round that an earlier outage has paused still has its whole time ahead of it.
        if self.status.deadline >= lost.until + self.setup.time() {
            return vec![Effect::Paused];
        }
        if !lost.is_long() {
            self.status.deadline += lost.length();
            return vec![Effect::Paused, Effect::StatusChanged];
        }
        let start =
            if lost.length() < PEOPLE_HAVE_LEFT { lost.until } else { lost.same_time_of_day() };
        self.status.deadline = start + self.setup.time();
        vec![Effect::Paused, Effect::Restarted]
    }
}

impl Play for Round {
    fn facts(&self, mode: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Private,
            home: Home::Server,
            has_turns: false,
            pauses: true,
            has_entrants: true,
            // The tournament pays when it ends.
            pay: Pay::Nothing,
            ladder: None,
            usual_time: mode.rounds().usual_race_length(),
        }
    }

    fn is_sound(&self, game: &Game) -> bool {
        entrants::is_sound(game)
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        let seat = game.seat_of(player).ok_or(Foul::NOT_IN_ROUND)?;
        if game.has_finished(seat) { Err(Foul::ROUND_DONE) } else { Ok(()) }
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
        effects.extend(game.end_round_if_done(with.now));
        Ok(effects)
    }

    fn join(&self, game: &mut Game, player: PlayerId, with: &mut Moment<'_>) -> Vec<Effect> {
        game.deal_opener(player, with)
    }

    /// A player who stops gives up only their own part.
    fn stop(&self, game: &mut Game, player: PlayerId, _: Authority, now: Timestamp) -> Applied {
        self.admits_guess(game, player)?;
        Ok(game.seat_of(player).map(|seat| self.withdraw(game, seat, now)).unwrap_or_default())
    }

    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Effect> {
        let resigned = game.resign(seat);
        [resigned].into_iter().chain(game.end_round_if_done(now)).collect()
    }

    fn excuse(&self, game: &mut Game, outage: Outage) -> Vec<Effect> {
        game.extend_round(outage)
    }

    fn expiry(&self, _: &Game) -> Cause {
        Cause::TimeUp
    }

    fn unranked(&self, _: &Game) -> Option<Unranked> {
        None
    }

    /// A round has no winner. Only the tournament has one.
    fn winner(&self, _: &Game) -> Option<Side> {
        None
    }

    fn results(&self, game: &Game, _: Cause) -> Vec<PlayerResult> {
        game.ranked_entrants()
            .into_iter()
            .filter_map(|it| game.result_of(it.seat, Outcome::Void, it.total))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        game::{Action, testing::*},
        limits::Rounds,
        variant::Keeper,
    };

    fn round() -> Rig {
        let mut setup = setup(Mode::Round { boards: Rounds::of::<1>() });
        setup.rules.keeper = Keeper::Even;
        Rig::new(Game::round(setup, &[ANA, BEN], Luck(1), START)).dealing(&["4580", "7391"])
    }

    #[test]
    fn it_is_for_those_seated_and_waits_for_all_of_them() {
        let mut rig = round();
        assert_eq!(rig.guess(CYD, "1234"), Err(Foul::NOT_IN_ROUND));
        rig.apply(Action::Join(ANA)).unwrap();
        assert!(!rig.stop(ANA).unwrap().contains(&Effect::Ended));
        assert_eq!(rig.guess(ANA, "1234"), Err(Foul::ROUND_DONE));
        assert!(rig.stop(BEN).unwrap().contains(&Effect::Ended));
    }

    #[test]
    fn a_short_outage_is_given_back_once_and_a_long_one_starts_the_time_again() {
        let (mut rig, at) = (round(), |seconds| START + SignedDuration::from_secs(seconds));
        for (since, until, deadline) in [
            (10, 30, 320),
            (10, 30, 320),
            (100, 900, 1200),
            (1200, 1999, 1200),
            (1000, 9000, 1300 + 86_400),
            (9100, 9130, 1300 + 86_400),
            (9200, 20_000, 1300 + 86_400),
        ] {
            rig.apply(Action::Excuse(Outage { since: at(since), until: at(until) })).unwrap();
            assert_eq!(rig.game.status.deadline, at(deadline));
        }
    }
}
