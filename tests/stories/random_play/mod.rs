//! Random people do random things, several at once, while the clock jumps and the bot restarts.

mod cheat;
mod deeds;
mod fairness;
mod leaks;

use std::{
    collections::HashSet,
    io::{Read, Seek},
};

use cowbull::rules::Preset;
use futures_util::future::join_all;
use jiff::SignedDuration;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use strum::VariantNames;

use crate::table::*;

/// Lists everything that a game is made of, but for games that are over or due to be.
const LIVE_STATE: &str = "
    SELECT json_array(id, state, deadline, hinted,
      (SELECT json_group_array(json_array(player, resigned)) FROM seats WHERE game = id),
      (SELECT json_group_array(secret) FROM boards WHERE game = id),
      (SELECT json_group_array(code) FROM guesses WHERE game = id))
    FROM games WHERE ended_at IS NULL AND deadline > ";

const GUESS_COUNTS: &str = "SELECT game || ' ' || count(*) FROM guesses GROUP BY game";

/// Lists each public game with its guesses, and whether it is over.
const PUBLIC_STATE: &str = "
    SELECT id || ' ' || (SELECT count(*) FROM guesses WHERE game = id) || ' ' || (ended_at IS NOT NULL)
    FROM games WHERE holds_channel OR mode = 'challenge' ORDER BY id";

const SINCE_RESET: &str =
    "era >= (SELECT coalesce(max(era), 0) FROM resets WHERE resets.player IN (0, own.player))";

struct Crowd {
    table: Table,
    rng: StdRng,
    /// A guest never restarts, as tokens are the only way to a guest chat's messages.
    is_guest: bool,
    /// Each of the latest screens is kept with whom it was for.
    screens: Vec<(Person, Seen)>,
    form: Option<(Person, Seen)>,
    commands: HashSet<&'static str>,
    cheat: cheat::Cheat,
}

fn rules_of(stored: &str) -> Rules {
    stored.parse::<Variant>().unwrap().rules(Preset::default()).unwrap()
}

impl Crowd {
    async fn new(seed: u64, is_guest: bool) -> Self {
        Self {
            table: Table::new().await,
            rng: StdRng::seed_from_u64(seed),
            is_guest,
            screens: vec![],
            form: None,
            commands: HashSet::new(),
            cheat: Default::default(),
        }
    }
    async fn step(&mut self) {
        match self.rng.random_range(0..200) {
            0..2 if !self.is_guest => {
                let away = *[0, 3, 90].choose(&mut self.rng).unwrap();
                self.outage(minutes(away)).await;
            }
            2 => self.wait(minutes(20 * 60)).await,
            3..18 => {
                let time = *[seconds(5), seconds(30), minutes(2)].choose(&mut self.rng).unwrap();
                self.wait(time).await;
            }
            18..28 => self.rush().await,
            _ => self.act().await,
        }
    }

    /// Once the outbox is empty, each game has one public message, in its latest state.
    async fn wait(&mut self, time: SignedDuration) {
        self.table.wait(time).await;
        self.table.wait(seconds(3)).await;
        let (mut shown, onlooker) = (vec![], self.somebody());
        for card in self.table.public(onlooker).iter().filter(|it| it.text().contains("[Update]")) {
            self.table.press(onlooker, card, "Update").await;
        }
        // Once its token has died, a guest's board shows its ending at the next press.
        if self.is_guest && time > minutes(15) {
            for board in
                self.table.public(onlooker).iter().filter(|it| it.text().contains("[Rules]"))
            {
                self.table.press(onlooker, board, "Rules").await;
            }
        }
        let public = self.table.public(onlooker);
        for (place, message) in public.iter().enumerate() {
            let Some(GameReport { id, sight, .. }) = message.answer.board() else { continue };
            // A guest cannot delete a board whose token died before the next one was sent.
            let changed_at = sight.deadline - minutes(sight.setup.minutes.get().into());
            let is_out_of_reach = self.is_guest && self.table.now() > changed_at + minutes(15);
            if is_out_of_reach
                && public[place + 1..]
                    .iter()
                    .any(|it| it.answer.board().is_some_and(|it| it.id == *id))
            {
                continue;
            }
            let on_boards = sight.boards.iter().map(|it| it.guesses.len());
            let guesses: usize = on_boards.chain(sight.entrants.iter().map(|it| it.guesses)).sum();
            shown.push((*id, format!("{id} {guesses} {}", u8::from(sight.is_over()))));
        }
        shown.sort();
        assert_eq!(
            Vec::from_iter(shown.into_iter().map(|it| it.1)),
            self.table.sql(PUBLIC_STATE).await,
            "{:#?}",
            Vec::from_iter(self.table.public(onlooker).iter().map(Seen::text))
        );
        if let Some(latest) = self.table.public(onlooker).pop() {
            self.check_for_leaks(&latest, None).await;
            self.screens.push((onlooker, latest));
        }
    }

    /// Four people act at once, and their calls land in any order.
    async fn rush(&mut self) {
        let mut deeds = vec![];
        for _ in 0..4 {
            deeds.push(self.choose().await);
        }
        self.table.room.state().delays = Some(StdRng::from_rng(&mut self.rng));
        join_all(
            deeds.into_iter().map(|(who, command, from)| self.table.send_from(who, command, from)),
        )
        .await;
        self.table.room.state().delays = None;
    }

    async fn act(&mut self) {
        self.table.advance(seconds(self.rng.random_range(0..4)));
        let (who, command, from) = self.choose().await;
        let live = format!("{LIVE_STATE}{}", self.table.now().as_millisecond());
        let (state, counts) = (self.table.sql(&live).await, self.table.sql(GUESS_COUNTS).await);
        let seen = self.table.send_from(who, command, from).await;
        if let Some(refusal) = seen.answer.reply.refusal() {
            assert_ne!(*refusal, Refusal::Internal);
            assert_eq!(seen.screen().placement, Placement::PRIVATE);
            assert_eq!(self.table.sql(&live).await, state, "{refusal:?} changed a game");
        }
        let shown = leaks::game_shown(&seen).map(|game| game.to_string());
        for changed in self.table.sql(GUESS_COUNTS).await.iter().filter(|it| !counts.contains(it)) {
            assert_eq!(changed.split(' ').next(), shown.as_deref(), "a guess landed out of sight");
        }
        self.check_for_leaks(&seen, Some(who)).await;
        match &seen.output {
            Output::Form(_) => self.form = Some((who, seen)),
            Output::Screen(screen) if screen.rows.is_empty() => {}
            Output::Screen(_) => self.screens.push((who, seen)),
        }
    }

    /// Lets every tournament that has begun run its course, and every game run out.
    async fn go_home(&mut self) {
        // A post that is still waiting would expire in the days that follow.
        self.wait(seconds(3)).await;
        self.wait(minutes(8 * 24 * 60)).await;
        let due = "SELECT '' || due_at FROM tournaments WHERE stage IN ('round', 'break') ORDER BY due_at";
        for _ in 0..50 {
            let Some(next) = self.table.sql(due).await.into_iter().next() else { break };
            let millis = next.parse::<i64>().unwrap() - self.table.now().as_millisecond();
            self.wait(SignedDuration::from_millis(millis.max(0))).await;
        }
    }

    async fn check_settlement(&self) {
        let mistakes = self.table.sql(
            "SELECT 'still live: ' || id FROM games WHERE ended_at IS NULL
             UNION SELECT 'still running: ' || name FROM tournaments WHERE stage IN ('round', 'break')
             UNION SELECT 'two winners: ' || game FROM results WHERE outcome = 'won' AND mode != 'teams'
                   GROUP BY game HAVING count(*) > 1
             UNION SELECT 'a guesser has no result: ' || game FROM guesses JOIN seats USING (game, seat)
                   WHERE game IN (SELECT id FROM games WHERE mode NOT IN ('lesson', 'puzzle', 'round', 'challenge', 'replay', 'exercise', 'retry'))
                     -- Whoever gave up has no share in their team's win.
                     AND NOT (resigned AND game IN (SELECT id FROM games WHERE mode = 'teams'))
                     AND player IS NOT NULL AND (game, player) NOT IN (SELECT game, player FROM results)",
        );
        assert_eq!(mistakes.await, [""; 0]);
        let totals =
            "SELECT json_array(player, mode, rules, wins, attempts, boards) FROM totals ORDER BY 1";
        let wins = format!(
            "SELECT json_array(player, mode, rules, count(*), sum(attempts), sum(boards)) FROM results AS own
             WHERE ranked AND outcome = 'won' AND {SINCE_RESET} GROUP BY player, mode, rules ORDER BY 1"
        );
        assert_eq!(self.table.sql(totals).await, self.table.sql(&wins).await);
        let totals =
            "SELECT json_array(player, rules, ever) FROM point_totals WHERE ever > 0 ORDER BY 1";
        let points = format!(
            "SELECT json_array(player, rules, sum(points)) FROM awards AS own WHERE {SINCE_RESET}
             GROUP BY player, rules HAVING sum(points) > 0 ORDER BY 1"
        );
        assert_eq!(self.table.sql(totals).await, self.table.sql(&points).await);
    }
}

#[tokio::test]
async fn in_a_server_nothing_leaks_guesses_land_where_shown_and_everything_ends() {
    let expected =
        CATALOG.commands.iter().map(|spec| spec.path).chain(ModeKind::VARIANTS.iter().copied());
    let mut missed = Vec::from_iter(expected.chain(Preset::VARIANTS.iter().copied()));
    // Any change to the bot deals the crowd other luck, so it plays on until it has met everything.
    for seeds in [0..2, 4..5, 5..6, 6..7] {
        if !missed.is_empty() {
            let met = play_at_random(seeds, false).await;
            missed.retain(|it| !met.contains(*it));
        }
    }
    assert_eq!(missed, [""; 0], "these were never played");
}

#[tokio::test]
async fn and_so_in_a_guest_chat() {
    let met = play_at_random(2..3, true).await;
    assert!(
        ["played-out", "stopped", "time-up"].iter().all(|it| met.contains(*it)),
        "only {met:?}"
    );
}

#[tokio::test]
async fn a_cheat_gains_nothing_and_those_who_do_nothing_lose_nothing() {
    let mut crowd = Crowd::new(3, false).await;
    for _ in 0..300 {
        match crowd.rng.random_range(0..100) {
            0..40 => crowd.cheat().await,
            40..75 => crowd.play_honestly().await,
            75..78 => crowd.hold_tournament().await,
            78..85 => {
                let hours = crowd.rng.random_range(1..50);
                crowd.outage(minutes(60 * hours)).await;
            }
            85..90 => drop(crowd.table.wait(minutes(20 * 60)).await),
            _ => drop(crowd.table.wait(minutes(6)).await),
        }
    }
    assert!(crowd.cheat.compared > 0, "no secret was read in a comparison");
    assert!(crowd.cheat.tried > 100, "only {} secrets were tried", crowd.cheat.tried);
}

/// Gives the names of the commands, modes, presets and endings that came up.
async fn play_at_random(seeds: std::ops::Range<u64>, is_guest: bool) -> HashSet<String> {
    let mut log = tempfile::tempfile().unwrap();
    let logger = tracing_subscriber::fmt().with_max_level(tracing::Level::TRACE).without_time();
    let logger = logger.with_ansi(false).with_writer(log.try_clone().unwrap()).finish();
    let _logging = tracing::subscriber::set_default(logger);

    let (mut met, mut secrets) = (HashSet::new(), HashSet::new());
    for seed in seeds {
        let mut crowd = Crowd::new(seed, is_guest).await;
        for _ in 0..1000 {
            crowd.step().await;
        }
        crowd.go_home().await;
        crowd.check_settlement().await;
        let played = "SELECT mode FROM games UNION SELECT state FROM games UNION SELECT substr(rules, 1, instr(rules || ',', ',') - 1) FROM games";
        met.extend(crowd.table.sql(played).await);
        met.extend(crowd.commands.iter().map(ToString::to_string));
        secrets.extend(crowd.table.sql("SELECT secret FROM boards").await);
    }

    let mut logged = String::new();
    log.rewind().and_then(|()| log.read_to_string(&mut logged)).unwrap();
    let own: Vec<_> = logged.lines().filter(|line| line.contains(" cowbull::")).collect();
    assert!(own.len() > 100, "only {} lines were logged", own.len());
    for line in own {
        // A game's id may happen to read as a short secret, and the level as a word.
        let said = line.split(" game=").next().unwrap().split_once(" cowbull::").unwrap().1;
        assert!(!leaks::words(said).any(|word| secrets.contains(word)), "{line}");
    }
    met
}
