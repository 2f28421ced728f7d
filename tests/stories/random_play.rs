//! Random people do random things in every mode, while time passes and the bot restarts.

use std::{
    collections::{HashMap, HashSet},
    io::{Read, Seek},
};

use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::table::*;

const PEOPLE: [Person; 4] = [ANA, BEN, CYD, MOD];
const LINES: &[&str] = &[
    "/cowbull start",
    "/cowbull start rules:1a2b minutes:1",
    "/cowbull start attempts:3",
    "/cowbull start mode:race",
    "/cowbull start mode:race rounds:2 attempts:2",
    "/cowbull start digits:3",
    "/cowbull start digits:5 mode:race",
    "/cowbull host",
    "/cowbull host",
    "/cowbull host digits:6",
    "/cowbull duel Ana",
    "/cowbull duel Ben",
    "/cowbull duel Cyd",
    "/cowbull duel level:easy",
    "/daily",
    "/cowbull board",
    "/cowbull stop",
    "/cowbull stop",
    "/leaderboard",
];

/// Everything that a game is made of, but for games that are over or due to be.
const LIVE_STATE: &str = "
    SELECT json_array(id, state, deadline, hinted,
      (SELECT json_group_array(json_array(player, resigned)) FROM seats WHERE game = id),
      (SELECT json_group_array(secret) FROM boards WHERE game = id),
      (SELECT json_group_array(code) FROM guesses WHERE game = id))
    FROM games WHERE ended_at IS NULL AND deadline > ";

/// Each code of a game, as "game code viewer", where the viewer is 0 for everyone. Worked out from
/// the tables alone: guesses on public boards, one's own guesses, and the secrets of ended boards.
const ALLOWED: &str = "
    WITH seen AS (
      SELECT boards.*, ended_at, iif(rules LIKE '%attempts=%', 0 + substr(rules, -1), iif(rules LIKE '1a2b%', 100, 10)) AS attempts,
             coalesce(resigned, 0) AS resigned,
             iif(mode IN ('race', 'daily'), coalesce(player, -1), 0) AS viewer
      FROM boards JOIN games ON id = boards.game
      LEFT JOIN seats ON seats.game = id AND seat = coalesce(owner, iif(mode = 'daily', 0, NULL))
      WHERE id = GAME)
    SELECT code || ' ' || viewer FROM seen JOIN guesses USING (game, board)
    UNION SELECT secret || ' ' || viewer FROM seen
    WHERE ended_at IS NOT NULL OR resigned OR attempts =
      (SELECT count(*) FROM guesses WHERE game = seen.game AND board = seen.board)";

struct Crowd {
    table: Table,
    rng: StdRng,
    buttons: Vec<Button>,
    form: Option<(Person, Form)>,
    /// The secrets that people have set.
    chosen: Vec<String>,
    /// How often each game's ending reached the channel.
    endings: HashMap<GameId, usize>,
}

impl Crowd {
    async fn step(&mut self) {
        match self.rng.random_range(0..100) {
            0 => {
                self.table.advance(minutes(self.rng.random_range(0..4)));
                self.table.restart().await;
            }
            1..8 => {
                let time = *[seconds(5), seconds(30), minutes(3)].choose(&mut self.rng).unwrap();
                self.wait(time).await;
            }
            _ => self.act().await,
        }
    }

    async fn wait(&mut self, time: jiff::SignedDuration) {
        self.table.advance(time);
        self.table.app.tick().await.unwrap();
        self.table.run_jobs().await;
        for announcement in self.table.app.announcements().await.unwrap() {
            self.table.app.delivered(&announcement, Delivery::Sent(None)).await.unwrap();
            let seen = Seen::of(announcement.answer.clone());
            self.check_for_leaks(&seen, None).await;
            if !announcement.is_progress() {
                self.count_ending(&seen);
            }
        }
    }

    async fn act(&mut self) {
        self.table.advance(seconds(self.rng.random_range(0..4)));
        let (who, command) = self.choose();
        let live = format!("{LIVE_STATE}{}", self.table.now().as_millisecond());
        let before = self.table.sql(&live).await;
        let seen = self.table.send(who, command).await;
        if let Reply::Refused(refused) = &seen.answer.reply {
            assert_ne!(refused.refusal, Refusal::Internal);
            assert_eq!(seen.screen().placement, Placement::PRIVATE);
            assert_eq!(self.table.sql(&live).await, before, "{:?} changed a game", refused.refusal);
        }
        match &seen.output {
            Output::Form(prompt) => self.form = Some((who, prompt.form)),
            Output::Screen(screen) => {
                self.buttons.extend(screen.keys().map(|key| key.button));
                self.check_for_leaks(&seen, Some(who)).await;
                self.count_ending(&seen);
            }
        }
    }

    fn choose(&mut self) -> (Person, Command) {
        if let Some((who, form)) = self.form.take() {
            let code = self.code();
            self.chosen.extend((!matches!(form, Form::Guess(_))).then(|| code.clone()));
            return (who, form.submit(&code));
        }
        let who = *PEOPLE.choose(&mut self.rng).unwrap();
        let recent = &self.buttons[self.buttons.len().saturating_sub(3)..];
        let command = match self.rng.random_range(0..10) {
            0..4 if let Some(&button) = recent.choose(&mut self.rng) => button.into(),
            4..8 => PlayChange::Guess(self.code()).into(),
            _ => read_command(LINES.choose(&mut self.rng).unwrap()).unwrap(),
        };
        (who, command)
    }

    /// Sometimes nonsense, and sometimes a live secret, so that games get won.
    fn code(&mut self) -> String {
        let dealt = self.table.dealer.dealt();
        let latest = dealt.iter().rev().take(3).map(ToString::to_string);
        let secrets: Vec<_> = latest.chain(self.chosen.iter().rev().take(2).cloned()).collect();
        match self.rng.random_range(0..10) {
            0 => self.rng.random_range(0..20_000).to_string(),
            1..4 if let Some(secret) = secrets.choose(&mut self.rng) => secret.clone(),
            _ => {
                let mut digits = *b"1234567890";
                digits.shuffle(&mut self.rng);
                let length = *[3, 4, 4, 4, 4, 5, 6].choose(&mut self.rng).unwrap();
                String::from_utf8(digits[..length].into()).unwrap()
            }
        }
    }

    /// Whatever is shown as a code must be allowed, and so must any other number on the screen or in
    /// a button's id that is one of the game's secrets or guesses.
    async fn check_for_leaks(&self, seen: &Seen, caller: Option<Person>) {
        let screen = seen.screen();
        let game = match &seen.answer.reply {
            Reply::Game(report, _) | Reply::Refused(RefusalReply { board: Some(report), .. }) => {
                report.id
            }
            // Its suggestions come from the solver, which is given no secret. The rest is a report.
            Reply::Coach(CoachReply::Review(review)) => {
                let reply = Reply::Game(review.report.clone(), Occasion::Update);
                assert_eq!(screen.placement, Placement::PRIVATE);
                let report = Seen::of(Answer { reply, ..seen.answer.clone() });
                return Box::pin(self.check_for_leaks(&report, caller)).await;
            }
            _ => GameId(0),
        };
        let allowed = self.table.sql(&ALLOWED.replace("GAME", &game.to_string())).await;
        let private = "SELECT secret FROM boards WHERE game = GAME UNION SELECT code FROM guesses WHERE game = GAME";
        let private = self.table.sql(&private.replace("GAME", &game.to_string())).await;
        let reader =
            caller.filter(|_| screen.placement.visibility() == Visibility::Private).map(Person::id);
        let ids = screen
            .keys()
            .map(|key| custom_id::of_button(key.button).replace(&format!(":{game}"), ""));
        let shown = ids.fold(seen.text(), |text, id| format!("{text} {id}"));
        // A rating is no code.
        let shown = Vec::from_iter(shown.lines().filter(|it| !it.contains(": rating"))).join("\n");
        let as_code = |number: &&str| number.len() >= 3 && shown.contains(&format!("`{number}`"));
        for code in
            numbers(&shown).filter(|it| as_code(it) || private.iter().any(|known| known == it))
        {
            let viewers = [Some(PlayerId(0)), reader].into_iter().flatten();
            let mut rights = viewers.map(|viewer| format!("{code} {viewer}"));
            assert!(rights.any(|right| allowed.contains(&right)), "{code} leaks in:\n{shown}");
        }
    }

    fn count_ending(&mut self, seen: &Seen) {
        if let Reply::Game(report, _) = &seen.answer.reply
            && report.sight.is_over()
            && report.sight.viewer == Viewer::Public
        {
            *self.endings.entry(report.id).or_default() += 1;
        }
    }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter(|number| !number.is_empty())
}

#[tokio::test]
async fn nothing_leaks_refusals_change_nothing_and_every_game_is_settled_once() {
    let mut log = tempfile::tempfile().unwrap();
    let logger = tracing_subscriber::fmt().with_max_level(tracing::Level::TRACE).without_time();
    let logger = logger.with_ansi(false).with_writer(log.try_clone().unwrap()).finish();
    let _logging = tracing::subscriber::set_default(logger);

    let (mut endings_met, mut secrets) = (HashSet::new(), HashSet::new());
    for seed in 0..4 {
        let (table, rng) = (Table::new().await, StdRng::seed_from_u64(seed));
        let mut crowd = Crowd {
            table,
            rng,
            buttons: vec![],
            form: None,
            chosen: vec![],
            endings: HashMap::new(),
        };
        for _ in 0..1000 {
            crowd.step().await;
        }
        crowd.wait(minutes(3000)).await;
        check_settlement(&crowd).await;
        endings_met.extend(crowd.table.sql("SELECT mode || ' ' || state FROM games").await);
        secrets.extend(crowd.table.sql("SELECT secret FROM boards").await);
    }
    for mode in ["together", "hosted", "race", "duel"] {
        for ending in ["played-out", "stopped"] {
            assert!(endings_met.contains(&format!("{mode} {ending}")), "only {endings_met:?}");
        }
    }

    let mut logged = String::new();
    log.rewind().and_then(|()| log.read_to_string(&mut logged)).unwrap();
    let own: Vec<_> = logged.lines().filter(|line| line.contains(" cowbull::")).collect();
    assert!(own.len() > 200, "only {} lines were logged", own.len());
    for line in own {
        // A game's id may happen to read as a short secret.
        let said = line.split(" game=").next().unwrap();
        assert!(!numbers(said).any(|number| secrets.contains(number)), "{line}");
    }
}

async fn check_settlement(Crowd { table, endings, .. }: &Crowd) {
    for game in table.sql("SELECT '' || id FROM games WHERE holds_channel").await {
        assert_eq!(endings.get(&game.parse().unwrap()), Some(&1), "the ending of game {game}");
    }
    let mistakes = table.sql(
        "SELECT 'still live: ' || id FROM games WHERE ended_at IS NULL
         UNION SELECT 'two winners: ' || game FROM results WHERE outcome = 'won'
               GROUP BY game HAVING count(*) > 1
         UNION SELECT 'a guesser has no result: ' || game FROM guesses JOIN seats USING (game, seat)
               WHERE player IS NOT NULL AND (game, player) NOT IN (SELECT game, player FROM results)",
    );
    assert_eq!(mistakes.await, [""; 0]);
    let totals = "SELECT json_array(player, mode, wins, attempts, boards) FROM totals ORDER BY 1";
    let rebuilt =
        "SELECT json_array(player, mode, count(*), sum(attempts), sum(boards)) FROM results
                   WHERE ranked AND outcome = 'won' AND mode IN ('together', 'race')
                   GROUP BY player, mode ORDER BY 1";
    assert_eq!(table.sql(totals).await, table.sql(rebuilt).await);
}
