//! Two teams take turns, each on a public board with a secret of its own.

use jiff::{SignedDuration, Timestamp};

use super::{Home, Mode, ModeFacts, Pay, Play, Visibility, entrants, turns};
use crate::rules::{
    game::{
        Applied, Authority, Cause, Effect, Foul, Game, Moment, Occupant, Outage, Outcome, Phase,
        PlayerResult, SeatNo, Setup, Side, Unranked, action::Move,
    },
    ids::PlayerId,
    limits::Minutes,
};

pub const MOST_IN_A_TEAM: usize = 10;
/// A lobby closes once nobody has joined or left for this long.
const LOBBY_WAITS: SignedDuration = SignedDuration::from_mins(10);

impl Foul {
    /// A game of teams needs someone on each.
    pub const TEAM_EMPTY: Self = Self::Rule("refused-team-empty");
    pub const TEAMS_NOT_READY: Self = Self::Rule("refused-teams-not-ready");
    pub const TEAMS_ARE_SET: Self = Self::Rule("refused-teams-are-set");
    pub const NOT_IN_TEAM: Self = Self::Rule("refused-not-in-team");
    pub const LEFT_TEAM: Self = Self::Rule("refused-left-team");
    pub const TEAM_FULL: Self = Self::Full("refused-team-full", MOST_IN_A_TEAM);
}

#[derive(Clone, Copy)]
pub enum TeamsMove {
    /// In a lobby, joins this team, or leaves it if the player is in it already.
    PickTeam(PlayerId, Side),
    /// Closes the lobby, and deals the boards.
    Begin(PlayerId),
}

impl Move for TeamsMove {
    fn play(self, game: &mut Game, with: &mut Moment<'_>) -> Applied {
        match self {
            _ if game.status.phase != Phase::Lobby => Err(Foul::TEAMS_ARE_SET),
            Self::PickTeam(player, side) => game.pick_team(player, side, with.now),
            Self::Begin(player) => game.begin(player, with),
        }
    }
}

pub(super) struct Teams;

impl Play for Teams {
    fn facts(&self, _: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Public,
            home: Home::Channel,
            pauses: true,
            pay: Pay::Nothing,
            has_turns: true,
            has_entrants: false,
            ladder: None,
            usual_time: Minutes::of::<3>(),
        }
    }

    fn is_sound(&self, game: &Game) -> bool {
        !game.seats.is_empty() && (game.status.phase != Phase::Play || turns::has_both_boards(game))
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        if game.team_for(player)? == game.turn() { Ok(()) } else { Err(Foul::NotYourTurn) }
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
        let (side, mut effects) = (game.turn(), vec![]);
        let board = game.board_of(side).ok_or(Foul::TEAMS_NOT_READY)?;
        let code = game.read_guess(typed, Some(board))?;
        let seat = game.place(player, side, &mut effects);
        effects.extend(game.take_turn(seat, board, code, with.now));
        Ok(effects)
    }

    fn join(&self, game: &mut Game, player: PlayerId, _: &mut Moment<'_>) -> Vec<Effect> {
        let mut effects = vec![];
        if let Ok(side) = game.team_for(player) {
            game.place(player, side, &mut effects);
        }
        effects
    }

    fn stop(
        &self,
        game: &mut Game,
        player: PlayerId,
        authority: Authority,
        now: Timestamp,
    ) -> Applied {
        let is_own_lobby =
            game.status.phase == Phase::Lobby && game.seat_of(player) == Some(SeatNo::STARTER);
        if !is_own_lobby {
            if let Some(seat) = game.place_in_team(player).filter(|it| !game.seats[it.0].resigned) {
                return Ok(self.withdraw(game, seat, now));
            }
            game.may_call_off(authority, now)?;
        }
        Ok(vec![game.end(Cause::Stopped, now)])
    }

    fn idle_since(&self, game: &Game) -> Option<Timestamp> {
        (game.status.phase == Phase::Lobby).then(|| game.status.deadline - LOBBY_WAITS)
    }

    /// A team plays on until its last member has given up.
    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Effect> {
        let side = game.side_of(seat);
        if game.status.phase == Phase::Lobby || side == Side::BENCH {
            return vec![game.switch(seat, Side::BENCH)];
        }
        let mut effects = vec![game.resign(seat)];
        if game.has_resigned(side) {
            effects.push(game.end(Cause::Resigned, now));
        }
        effects
    }

    fn excuse(&self, game: &mut Game, outage: Outage) -> Vec<Effect> {
        turns::excuse(game, outage)
    }

    fn expiry(&self, game: &Game) -> Cause {
        if game.status.phase == Phase::Lobby { Cause::Lapsed } else { Cause::TimeUp }
    }

    fn unranked(&self, _: &Game) -> Option<Unranked> {
        Some(Unranked::Teams)
    }

    fn winner(&self, game: &Game) -> Option<Side> {
        turns::winner(game)
    }

    /// Play again seats people who may have gone, so a game without a guess counts for nobody.
    /// Whoever gave up has no share in their team's win.
    fn results(&self, game: &Game, cause: Cause) -> Vec<PlayerResult> {
        let has_left =
            |player| game.seat_of(player).is_some_and(|seat| game.seats[seat.0].resigned);
        let mut results = turns::results(game, cause);
        results.retain(|it| {
            game.guesses().next().is_some() && (it.outcome == Outcome::Lost || !has_left(it.player))
        });
        results
    }
}

impl Game {
    /// Opens a lobby. The starter waits on the bench, unless they are one of the `members`.
    pub fn lobby(
        setup: Setup,
        starter: PlayerId,
        members: &[(PlayerId, Side)],
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let (mut game, mut effects) = (Self::empty(setup, now), vec![]);
        for &(player, side) in [(starter, Side::BENCH)].iter().chain(members) {
            game.place(player, side, &mut effects);
        }
        (game.status.phase, game.status.deadline) = (Phase::Lobby, now + LOBBY_WAITS);
        (game, effects)
    }

    /// Lists who is still in a team.
    pub fn team_members(&self) -> Vec<(PlayerId, Side)> {
        let playing = self.seats.iter().filter(|seat| seat.side != Side::BENCH && !seat.resigned);
        playing.filter_map(|seat| Some((seat.player()?, seat.side))).collect()
    }

    fn pick_team(&mut self, player: PlayerId, side: Side, now: Timestamp) -> Applied {
        let is_leaving = self.seat_of(player).is_some_and(|seat| self.side_of(seat) == side);
        if !is_leaving && self.team_size(side) >= MOST_IN_A_TEAM {
            return Err(Foul::TEAM_FULL);
        }
        let mut effects = vec![];
        self.place(player, if is_leaving { Side::BENCH } else { side }, &mut effects);
        self.status.deadline = now + LOBBY_WAITS;
        Ok(effects)
    }

    fn begin(&mut self, player: PlayerId, with: &mut Moment<'_>) -> Applied {
        if Side::PAIR.iter().any(|&side| self.team_size(side) == 0) {
            return Err(Foul::TEAM_EMPTY);
        } else if self.place_in_team(player).is_none()
            && self.seat_of(player) != Some(SeatNo::STARTER)
        {
            return Err(Foul::NOT_IN_TEAM);
        }
        let mut effects = vec![];
        for side in Side::PAIR {
            let secret = entrants::unused_secret(self, with);
            self.deal(Some(side), secret, &mut effects);
        }
        (self.status.phase, self.status.deadline) = (Phase::Play, with.now + self.setup.time());
        Ok(effects)
    }

    /// Gives the player's team. For a latecomer that is the smaller one, or else the one on turn.
    fn team_for(&self, player: PlayerId) -> Result<Side, Foul> {
        if self.status.phase == Phase::Lobby {
            return Err(Foul::TEAMS_NOT_READY);
        }
        if let Some(seat) = self.place_in_team(player).map(|it| self.seats[it.0]) {
            return if seat.resigned { Err(Foul::LEFT_TEAM) } else { Ok(seat.side) };
        }
        let smaller =
            std::cmp::min_by_key(self.turn(), self.turn().rival(), |&it| self.team_size(it));
        if self.team_size(smaller) < MOST_IN_A_TEAM { Ok(smaller) } else { Err(Foul::TEAM_FULL) }
    }

    fn place_in_team(&self, player: PlayerId) -> Option<SeatNo> {
        self.seat_of(player).filter(|&seat| self.side_of(seat) != Side::BENCH)
    }

    fn team_size(&self, side: Side) -> usize {
        self.seats.iter().filter(|seat| seat.side == side && !seat.resigned).count()
    }

    fn place(&mut self, player: PlayerId, side: Side, effects: &mut Vec<Effect>) -> SeatNo {
        let seat = self.seat(Occupant::Person(player), effects);
        if self.side_of(seat) != side {
            effects.push(self.switch(seat, side));
        }
        seat
    }

    fn switch(&mut self, number: SeatNo, side: Side) -> Effect {
        let seat = &mut self.seats[number.0];
        (seat.side, seat.switches) = (side, seat.switches + 1);
        Effect::SeatChanged(number)
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{
        game::{Outcome::*, testing::*, *},
        ids::PlayerId,
    };

    /// Ana is Red and must find 1357. Ben is Blue and must find 2468.
    fn lobby(first: Side) -> Rig {
        let members = [(ANA, Side::RED), (BEN, Side::BLUE)];
        Rig::new(Game::lobby(setup(Mode::Teams { first }), ANA, &members, START))
            .dealing(&["1357", "2468"])
    }

    #[test]
    fn whichever_team_starts_the_other_gets_as_many_turns() {
        let mut rig = lobby(Side::BLUE);
        rig.apply(TeamsMove::Begin(BEN)).unwrap();
        assert_eq!(rig.guess(ANA, "1357"), Err(Foul::NotYourTurn));
        assert!(!rig.guess(BEN, "2468").unwrap().contains(&Effect::Ended));
        rig.guess(ANA, "1234").unwrap();
        assert_eq!(rig.results(), [(ANA, Lost, 1), (BEN, Won, 1)]);
    }

    #[test]
    fn a_team_has_one_to_ten_members() {
        let mut rig = lobby(Side::RED);
        rig.apply(TeamsMove::PickTeam(BEN, Side::BLUE)).unwrap();
        assert_eq!(rig.apply(TeamsMove::Begin(ANA)), Err(Foul::TEAM_EMPTY));
        for other in 100..109 {
            rig.apply(TeamsMove::PickTeam(PlayerId(other), Side::RED)).unwrap();
        }
        assert_eq!(rig.apply(TeamsMove::PickTeam(BEN, Side::RED)), Err(Foul::TEAM_FULL));
    }

    #[test]
    fn a_latecomer_finds_no_room_in_full_teams() {
        let mut rig = lobby(Side::RED);
        for other in 100..118 {
            rig.apply(TeamsMove::PickTeam(PlayerId(other), Side::PAIR[other as usize % 2]))
                .unwrap();
        }
        rig.apply(TeamsMove::Begin(ANA)).unwrap();
        assert_eq!(rig.apply(Action::Join(CYD)), Err(Foul::TEAM_FULL));
    }

    #[test]
    fn each_change_in_a_lobby_is_a_later_revision() {
        let mut rig = lobby(Side::RED);
        let revisions = [Side::RED, Side::BLUE, Side::BLUE, Side::RED].map(|side| {
            rig.apply(TeamsMove::PickTeam(BEN, side)).unwrap();
            rig.game.seen_by(Viewer::Public).revision()
        });
        assert!(revisions.is_sorted_by(|a, b| a < b), "{revisions:?}");
    }

    #[test]
    fn someone_who_left_the_lobby_has_no_result_and_a_quiet_team_loses() {
        let mut rig = lobby(Side::RED);
        for _ in 0..2 {
            rig.apply(TeamsMove::PickTeam(CYD, Side::RED)).unwrap();
        }
        rig.apply(TeamsMove::Begin(ANA)).unwrap();
        rig.guess(ANA, "1234").unwrap();
        rig.wait(180).apply(Action::Expire).unwrap();
        assert_eq!(rig.results(), [(ANA, Won, 1), (BEN, Lost, 0)]);
    }

    #[test]
    fn a_game_without_a_guess_counts_for_nobody() {
        let mut rig = lobby(Side::RED);
        rig.wait(400).apply(TeamsMove::Begin(ANA)).unwrap();
        assert!(matches!(rig.stop(CYD), Err(Foul::HasOwnClock { .. })));
        rig.wait(180).apply(Action::Expire).unwrap();
        assert_eq!(rig.results(), []);
    }

    #[test]
    fn someone_who_gives_up_does_not_win_with_their_team() {
        let mut rig = lobby(Side::RED);
        rig.apply(TeamsMove::Begin(ANA)).unwrap();
        rig.guess(CYD, "1357").unwrap();
        rig.stop(ANA).unwrap();
        rig.guess(BEN, "1234").unwrap();
        assert_eq!(rig.results(), [(BEN, Lost, 1), (CYD, Won, 1)]);
        assert_eq!(rig.game.team_members(), [(BEN, Side::BLUE), (CYD, Side::RED)]);
    }

    #[test]
    fn a_team_plays_on_until_its_last_member_gives_up() {
        let mut rig = lobby(Side::RED);
        rig.apply(TeamsMove::Begin(ANA)).unwrap();
        assert!(rig.guess(CYD, "12").is_err() && rig.game.seat_of(CYD).is_none());
        rig.guess(CYD, "1234").unwrap();
        assert_eq!(rig.apply(TeamsMove::PickTeam(CYD, Side::BLUE)), Err(Foul::TEAMS_ARE_SET));
        assert!(!rig.stop(ANA).unwrap().contains(&Effect::Ended));
        assert_eq!(rig.guess(ANA, "1235"), Err(Foul::LEFT_TEAM));
        rig.stop(CYD).unwrap();
        assert_eq!(rig.results(), [(ANA, Lost, 1), (BEN, Won, 0), (CYD, Lost, 1)]);
    }
}
