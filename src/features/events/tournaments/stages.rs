//! A tournament's stages, as a pure state machine. Its jobs can run twice or late, so a step that is
//! taken again must change nothing and announce nothing.

use jiff::{SignedDuration, Timestamp};

use super::tournament::{FEWEST_ENTRANTS, LOBBY_OPENS, Stage, Tournament};
use crate::{
    community::calendar::Zone,
    rules::{game::Outage, ids::GameId},
};

/// If the bot is later than this for a start, the start is put off by this long, so that people can
/// come back.
const NOTICE: SignedDuration = SignedDuration::from_mins(5);
/// Nobody is still waiting for a start that is later than this.
const TOO_LATE: SignedDuration = SignedDuration::from_hours(1);
/// The break is long enough to read the standings.
const BREAK: SignedDuration = SignedDuration::from_secs(20);
/// A round whose deadline an outage has moved by less than this is not announced again.
const WORTH_ANNOUNCING: SignedDuration = SignedDuration::from_mins(1);

/// What the clock asks of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Nothing,
    Announcement,
    Round,
    CallingOff(Stage),
}

impl Tournament {
    /// Gives when the clock next matters. A round ends by its game's deadline instead.
    pub fn next_time(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Early => Some(self.due_at - LOBBY_OPENS),
            Stage::Lobby | Stage::Break => Some(self.due_at),
            _ => None,
        }
    }

    pub fn pass_time(&mut self, now: Timestamp, entrants: usize) -> Due {
        let late = now.duration_since(self.due_at);
        let (stage, due_at) = match self.stage {
            _ if self.next_time().is_none_or(|time| time > now) => return Due::Nothing,
            Stage::Early | Stage::Lobby if late > TOO_LATE => {
                return Due::CallingOff(Stage::Missed);
            }
            Stage::Early if late.is_negative() || !self.is_announced => {
                (Stage::Lobby, self.due_at.max(now + NOTICE))
            }
            Stage::Break if late > TOO_LATE => (
                Stage::Break,
                Outage { since: self.due_at, until: now + NOTICE }.same_time_of_day(),
            ),
            Stage::Break if late > NOTICE => (Stage::Break, now + NOTICE),
            _ if late > NOTICE => (Stage::Lobby, now + NOTICE),
            Stage::Early | Stage::Lobby if entrants < FEWEST_ENTRANTS => {
                return Due::CallingOff(Stage::TooFew);
            }
            _ => return Due::Round,
        };
        self.enter(stage, due_at, true);
        Due::Announcement
    }

    /// Says whether the new start opens the lobby, which must then be announced.
    pub fn move_start(&mut self, start: Timestamp, now: Timestamp) -> bool {
        let is_near = start <= now + LOBBY_OPENS;
        let opens = is_near && self.stage == Stage::Early;
        self.due_at = start;
        if opens {
            self.enter(Stage::Lobby, start, true);
        } else if !is_near {
            (self.stage, self.pings) = (Stage::Early, false);
        }
        opens
    }

    pub fn begin_round(&mut self, game: GameId, deadline: Timestamp) {
        self.game = Some(game);
        self.enter(Stage::Round, deadline, self.stage.takes_entrants());
    }

    pub fn has_new_deadline(&self, deadline: Timestamp) -> bool {
        deadline.duration_since(self.due_at) >= WORTH_ANNOUNCING
    }

    /// Says whether the round's deadline has moved so far that the round must be announced again.
    pub fn follow_deadline(&mut self, deadline: Timestamp) -> bool {
        let is_news = self.has_new_deadline(deadline);
        if is_news {
            self.enter(Stage::Round, deadline, true);
        }
        is_news
    }

    pub fn take_break(&mut self, now: Timestamp) {
        self.enter(Stage::Break, now + BREAK, false);
    }

    pub fn end(&mut self, now: Timestamp) {
        self.enter(Stage::Over, now, false);
    }

    /// The next of a series keeps the id of this one until it is stored.
    pub fn next_in_series(self, zone: &Zone, now: Timestamp) -> Option<Self> {
        let local = self.terms.every?.next(self.local, zone, now)?;
        Some(Self {
            season: self.season.map(|number| number + u32::from(self.stage == Stage::Over)),
            local,
            due_at: zone.instant(local),
            stage: Stage::Early,
            is_announced: false,
            pings: false,
            message: None,
            told_at: None,
            ..self
        })
    }

    fn enter(&mut self, stage: Stage, due_at: Timestamp, pings: bool) {
        (self.stage, self.due_at, self.pings, self.is_announced) = (stage, due_at, pings, true);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::{
        community::{Place, Realm, language::Language, text::ContestName},
        features::events::tournaments::tournament::{Format, TournamentTerms},
        rules::{
            Preset,
            ids::{ChannelId, TournamentId},
            limits::{Minutes, Rounds},
        },
    };

    const ROUND: SignedDuration = SignedDuration::from_mins(5);
    const ROUNDS: usize = 3;

    fn league(start: Timestamp) -> Tournament {
        let terms = TournamentTerms {
            name: ContestName::new("Cup").unwrap(),
            prize: None,
            format: Format::League,
            rounds: Rounds::of::<3>(),
            rules: Preset::default(),
            minutes: Minutes::of::<5>(),
            every: None,
            ping: None,
            role: None,
            requires: None,
            is_from_setup: false,
        };
        Tournament {
            id: TournamentId(1),
            place: Place { realm: Realm::Direct, channel: ChannelId(1) },
            language: Language::En,
            can_show_pictures: false,
            organiser: None,
            terms,
            season: None,
            local: Zone::default().at(start).datetime(),
            due_at: start,
            stage: Stage::Early,
            played: 0,
            game: None,
            is_announced: true,
            pings: false,
            message: None,
            told_at: None,
        }
    }

    /// Does what the tournament's jobs do, and says whether they would announce something.
    fn run_jobs(it: &mut Tournament, deadline: &mut Timestamp, now: Timestamp) -> bool {
        if it.stage == Stage::Round {
            if now < *deadline {
                return it.follow_deadline(*deadline);
            }
            it.played += 1;
            if it.played == ROUNDS {
                it.end(now)
            } else {
                it.take_break(now)
            }
            return true;
        }
        match it.pass_time(now, FEWEST_ENTRANTS) {
            Due::Nothing => return false,
            Due::Announcement => {}
            Due::Round => {
                *deadline = now + ROUND;
                it.begin_round(GameId(1), *deadline);
            }
            Due::CallingOff(why) => it.stage = why,
        }
        true
    }

    #[test]
    fn across_any_restarts_and_outages_nothing_is_announced_unless_it_changed() {
        let mut endings = vec![];
        for seed in 0..500 {
            let (mut rng, mut now) =
                (StdRng::seed_from_u64(seed), Timestamp::from_second(1_800_000_000).unwrap());
            let (mut it, mut deadline) = (league(now + SignedDuration::from_mins(90)), now);
            let mut announced = vec![];
            while it.stage.is_live() {
                let is_outage = rng.random_bool(0.05);
                let waits: &[i64] =
                    if is_outage { &[10, 50, 200, 400, 4000, 90_000] } else { &[1, 15, 120] };
                let wait = SignedDuration::from_secs(*waits.choose(&mut rng).unwrap());
                now += wait;
                if is_outage {
                    deadline += wait;
                }
                // A restart runs the jobs again.
                for _ in 0..rng.random_range(1..4) {
                    let before = (it.stage, it.played, it.due_at);
                    let is_announced = run_jobs(&mut it, &mut deadline, now);
                    let after = (it.stage, it.played, it.due_at);
                    assert_eq!(
                        is_announced,
                        after != before,
                        "seed {seed}: {before:?} to {after:?}"
                    );
                    if is_announced {
                        assert!(!announced.contains(&after), "seed {seed}: {after:?} again");
                        announced.push(after);
                    }
                }
            }
            endings.push(it.stage);
        }
        assert!(endings.contains(&Stage::Over) && endings.contains(&Stage::Missed));
    }
}
