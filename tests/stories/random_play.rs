//! Random people do random things in every mode, while time passes and the bot restarts.

use std::{
    collections::HashSet,
    io::{Read, Seek},
};

use futures_util::future::join_all;
use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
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
    "/cowbull duel open:true minutes:10",
    "/cowbull start mode:solo",
    "/cowbull menu",
    "/cowbull start mode:race luck:even",
    "/cowbull start secret:evasive hard:true",
    "/puzzle level:easy",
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
      SELECT boards.*, ended_at, iif(rules LIKE '%attempts=%', 0 + substr(rules, instr(rules, 'attempts=') + 9), iif(rules LIKE '1a2b%', 100, 10)) AS attempts,
             coalesce(resigned, 0) AS resigned,
             iif(mode IN ('together', 'hosted', 'duel'), 0, coalesce(player, -1)) AS viewer
      FROM boards JOIN games ON id = boards.game
      LEFT JOIN seats ON seats.game = id AND seat = owner
      WHERE id = GAME)
    SELECT code || ' ' || viewer FROM seen JOIN guesses USING (game, board)
    UNION SELECT secret || ' ' || viewer FROM seen
    WHERE ended_at IS NOT NULL OR resigned OR secret IN (SELECT code FROM guesses WHERE game = seen.game AND board = seen.board) OR attempts =
      (SELECT count(*) FROM guesses WHERE game = seen.game AND board = seen.board)";

/// Each public game with its guesses, and whether it is over.
const PUBLIC_STATE: &str = "
    SELECT id || ' ' || (SELECT count(*) FROM guesses WHERE game = id) || ' ' || (ended_at IS NOT NULL)
    FROM games WHERE holds_channel ORDER BY id";

struct Crowd {
    table: Table,
    rng: StdRng,
    /// With no restart, as tokens are the only way to a guest chat's messages.
    is_guest: bool,
    /// The latest screens, each with whom it was for.
    screens: Vec<(Person, Seen)>,
    form: Option<(Person, Seen)>,
    /// The secrets that people have set.
    chosen: Vec<String>,
}

/// Someone, what they send, and the message that they send it from.
type Deed = (Person, Command, Option<MessageId>);

impl Crowd {
    async fn step(&mut self) {
        match self.rng.random_range(0..100) {
            0 if !self.is_guest => {
                self.table.advance(minutes(self.rng.random_range(0..4)));
                self.table.restart().await;
            }
            1..8 => {
                let time = *[seconds(5), seconds(30), minutes(3)].choose(&mut self.rng).unwrap();
                self.wait(time).await;
            }
            8..14 => self.rush().await,
            _ => self.act().await,
        }
    }

    /// Once all that is owed has been sent, each game has one public message, in its latest state.
    async fn wait(&mut self, time: jiff::SignedDuration) {
        self.table.wait(time).await;
        self.table.wait(seconds(3)).await;
        let (mut shown, onlooker) = (vec![], self.somebody());
        // Once its token has died, a guest's board shows its ending at the next press.
        if self.is_guest && time > minutes(15) {
            for board in
                self.table.public(onlooker).iter().filter(|it| it.text().contains("[Rules]"))
            {
                self.table.press(onlooker, board, "Rules").await;
            }
        }
        for message in self.table.public(onlooker) {
            let Some(GameReport { id, sight, .. }) = message.answer.board() else { continue };
            let guesses = sight
                .boards
                .iter()
                .map(|it| it.guesses.len())
                .chain(sight.entrants.iter().map(|it| it.guesses));
            shown.push((
                *id,
                format!("{id} {} {}", guesses.sum::<usize>(), u8::from(sight.is_over())),
            ));
        }
        shown.sort();
        assert_eq!(
            Vec::from_iter(shown.into_iter().map(|it| it.1)),
            self.table.sql(PUBLIC_STATE).await
        );
        if let Some(latest) = self.table.public(onlooker).pop() {
            self.check_for_leaks(&latest, None).await;
            self.screens.push((ANA, latest));
        }
    }

    /// Several at once, with their calls landing in any order.
    async fn rush(&mut self) {
        let deeds: Vec<_> = (0..4).map(|_| self.choose()).collect();
        self.table.room.state().delays = Some(StdRng::from_rng(&mut self.rng));
        join_all(
            deeds.into_iter().map(|(who, command, from)| self.table.send_from(who, command, from)),
        )
        .await;
        self.table.room.state().delays = None;
    }

    async fn act(&mut self) {
        self.table.advance(seconds(self.rng.random_range(0..4)));
        let (who, command, from) = self.choose();
        let live = format!("{LIVE_STATE}{}", self.table.now().as_millisecond());
        let before = self.table.sql(&live).await;
        let seen = self.table.send_from(who, command, from).await;
        if let Reply::Refused(refused) = &seen.answer.reply {
            assert_ne!(refused.refusal, Refusal::Internal);
            assert_eq!(seen.screen().placement, Placement::PRIVATE);
            assert_eq!(self.table.sql(&live).await, before, "{:?} changed a game", refused.refusal);
        }
        self.check_for_leaks(&seen, Some(who)).await;
        match &seen.output {
            Output::Form(_) => self.form = Some((who, seen)),
            Output::Screen(screen) if screen.rows.is_empty() => {}
            Output::Screen(_) => self.screens.push((who, seen)),
        }
    }

    fn somebody(&mut self) -> Person {
        let who = *PEOPLE.choose(&mut self.rng).unwrap();
        if self.is_guest { who.in_chat() } else { who }
    }

    fn choose(&mut self) -> Deed {
        if let Some((who, opened)) = self.form.take() {
            let (form, code) = (opened.form().form, self.code());
            self.chosen.extend((!matches!(form, Form::Guess(_))).then(|| code.clone()));
            return (who, form.submit(&code), opened.message);
        }
        let who = self.somebody();
        let command = match self.rng.random_range(0..10) {
            0..5 if let Some(press) = self.press(who) => return press,
            5..8 => PlayChange::Guess(self.code()).into(),
            _ => read_command(LINES.choose(&mut self.rng).unwrap()).unwrap(),
        };
        (who, command, None)
    }

    /// Any button on a recent screen but the one that erases, and on a keypad often a whole guess.
    fn press(&mut self, anyone: Person) -> Option<Deed> {
        let (owner, seen) =
            self.screens[self.screens.len().saturating_sub(3)..].choose(&mut self.rng)?.clone();
        let keys =
            seen.screen().keys().filter(|key| key.is_enabled && key.button != Button::Forget);
        let button = match keys.choose(&mut self.rng)?.button {
            Button::Key(game, ..) if self.rng.random() => {
                Button::Enter(game, self.code().parse().ok()?)
            }
            button => button,
        };
        let who = if seen.screen().placement.visibility() == Visibility::Private {
            owner
        } else {
            anyone
        };
        Some((who, button.into(), seen.message))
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
        let game = match &seen.answer.reply {
            Reply::Game(report)
            | Reply::Refused(RefusalReply { board: Some(report), .. })
            | Reply::Play(
                PlayReply::Keypad(report)
                | PlayReply::Tapped(report, _)
                | PlayReply::Rules(report, _),
            ) => report.id,
            Reply::Refused(RefusalReply {
                retry: Some(Button::Game(GameButton::Guess, game)),
                ..
            }) => *game,
            Reply::Explanation(explained) => explained.report.id,
            Reply::Form(FormReply { form: Form::Guess(game), .. }) => *game,
            // Its suggestions come from the solver, which is given no secret. The rest is a report.
            Reply::Coach(CoachReply::Review(review)) => {
                let reply = Reply::Game(review.report.clone());
                assert_eq!(seen.screen().placement, Placement::PRIVATE);
                let report = Seen::of(Answer { reply, ..seen.answer.clone() });
                return Box::pin(self.check_for_leaks(&report, caller)).await;
            }
            Reply::Coach(CoachReply::Hint(_)) | Reply::Help(_) => return,
            _ => GameId(0),
        };
        let (shown, visibility) = match &seen.output {
            Output::Form(prompt) => (prompt.intro.clone(), Visibility::Private),
            Output::Screen(screen) => {
                // A keypad's ids hold only what its owner has typed.
                let keys = screen
                    .keys()
                    .filter(|key| !matches!(key.button, Button::Key(..) | Button::Enter(..)));
                let ids = keys
                    .map(|key| custom_id::of_button(key.button).replace(&format!(":{game}"), ""));
                (
                    ids.fold(seen.text(), |text, id| format!("{text} {id}")),
                    screen.placement.visibility(),
                )
            }
        };
        // Hard mode's refusal repeats what the caller has typed.
        let shown = match &seen.answer.reply {
            Reply::Refused(RefusalReply {
                refusal: Refusal::Foul(Foul::BreaksClue(it)), ..
            }) => shown.replacen(&it.code.to_string(), "", 1),
            _ => shown,
        };
        let allowed = self.table.sql(&ALLOWED.replace("GAME", &game.to_string())).await;
        let private = "SELECT secret FROM boards WHERE game = GAME UNION SELECT code FROM guesses WHERE game = GAME";
        let private = self.table.sql(&private.replace("GAME", &game.to_string())).await;
        let reader = caller.filter(|_| visibility == Visibility::Private).map(Person::id);
        // A rating is no code, and nor is the lesson's example or its count.
        let is_figure = |line: &&str| {
            [": rating", "rating of", "rating: ", "such as `123`", "still fit"]
                .iter()
                .any(|it| line.contains(it))
        };
        let shown = Vec::from_iter(shown.lines().filter(|line| !is_figure(line))).join("\n");
        let as_code = |number: &&str| number.len() >= 3 && shown.contains(&format!("`{number}`"));
        for code in
            numbers(&shown).filter(|it| as_code(it) || private.iter().any(|known| known == it))
        {
            let viewers = [Some(PlayerId(0)), reader].into_iter().flatten();
            let mut rights = viewers.map(|viewer| format!("{code} {viewer}"));
            assert!(rights.any(|right| allowed.contains(&right)), "{code} leaks in:\n{shown}");
        }
    }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter(|number| !number.is_empty())
}

#[tokio::test]
async fn in_a_server_nothing_leaks_refusals_change_nothing_and_each_game_has_one_message() {
    play_at_random(false).await;
}

#[tokio::test]
async fn and_so_in_a_guest_chat() {
    play_at_random(true).await;
}

async fn play_at_random(is_guest: bool) {
    let mut log = tempfile::tempfile().unwrap();
    let logger = tracing_subscriber::fmt().with_max_level(tracing::Level::TRACE).without_time();
    let logger = logger.with_ansi(false).with_writer(log.try_clone().unwrap()).finish();
    let _logging = tracing::subscriber::set_default(logger);

    let (mut endings_met, mut secrets) = (HashSet::new(), HashSet::new());
    for seed in 0..2 {
        let (table, rng) =
            (Table::new().await, StdRng::seed_from_u64(seed + 2 * u64::from(is_guest)));
        let mut crowd = Crowd { table, rng, is_guest, screens: vec![], form: None, chosen: vec![] };
        for _ in 0..800 {
            crowd.step().await;
        }
        crowd.wait(minutes(8 * 24 * 60)).await;
        check_settlement(&crowd).await;
        endings_met.extend(crowd.table.sql("SELECT mode || ' ' || state FROM games").await);
        secrets.extend(crowd.table.sql("SELECT secret FROM boards").await);
    }
    for mode in ["together", "hosted", "race", "duel", "daily", "solo"] {
        assert!(endings_met.iter().any(|it| it.starts_with(mode)), "only {endings_met:?}");
    }
    for cause in ["played-out", "stopped", "time-up"] {
        assert!(endings_met.iter().any(|it| it.ends_with(cause)), "only {endings_met:?}");
    }

    let mut logged = String::new();
    log.rewind().and_then(|()| log.read_to_string(&mut logged)).unwrap();
    let own: Vec<_> = logged.lines().filter(|line| line.contains(" cowbull::")).collect();
    assert!(own.len() > 100, "only {} lines were logged", own.len());
    for line in own {
        // A game's id may happen to read as a short secret.
        let said = line.split(" game=").next().unwrap();
        assert!(!numbers(said).any(|number| secrets.contains(number)), "{line}");
    }
}

async fn check_settlement(Crowd { table, .. }: &Crowd) {
    let mistakes = table.sql(
        "SELECT 'still live: ' || id FROM games WHERE ended_at IS NULL
         UNION SELECT 'two winners: ' || game FROM results WHERE outcome = 'won'
               GROUP BY game HAVING count(*) > 1
         UNION SELECT 'a guesser has no result: ' || game FROM guesses JOIN seats USING (game, seat)
               WHERE game IN (SELECT id FROM games WHERE mode NOT IN ('lesson', 'puzzle')) AND player IS NOT NULL AND (game, player) NOT IN (SELECT game, player FROM results)",
    );
    assert_eq!(mistakes.await, [""; 0]);
    let totals = "SELECT json_array(player, mode, wins, attempts, boards) FROM totals ORDER BY 1";
    let rebuilt =
        "SELECT json_array(player, mode, count(*), sum(attempts), sum(boards)) FROM results
                   WHERE ranked AND outcome = 'won' AND mode IN ('together', 'race')
                   GROUP BY player, mode ORDER BY 1";
    assert_eq!(table.sql(totals).await, table.sql(rebuilt).await);
}
