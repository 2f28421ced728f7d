//! No screen may show a code to someone who has no right to see it.

use super::{Crowd, rules_of};
use crate::table::*;

/// Lists each code of a game as "code viewer", where the viewer is 0 for everyone. It is worked out
/// from the tables alone: guesses on public boards, one's own guesses, the secrets of ended boards
/// but for a daily with no guess, and a secret that one has set.
const ALLOWED: &str = "
    WITH seen AS (
      SELECT boards.*, ended_at, coalesce(resigned, 0) AND mode != 'teams' AS resigned, mode,
             iif(mode IN ('together', 'hosted', 'duel', 'teams'), 0, coalesce(player, -1)) AS viewer
      FROM boards JOIN games ON id = boards.game
      LEFT JOIN seats ON seats.game = id AND seat = owner
      WHERE id = GAME)
    SELECT code || ' ' || viewer FROM seen JOIN guesses USING (game, board)
    UNION SELECT secret || ' ' || player FROM seen JOIN seats USING (game)
    WHERE player IS NOT NULL AND (mode = 'hosted' AND seat = 0 OR mode = 'duel' AND seat != owner)
UNION SELECT secret || ' ' || viewer FROM seen
    WHERE (ended_at IS NOT NULL OR resigned) AND (mode != 'daily' OR game IN (SELECT game FROM guesses))
      OR secret IN (SELECT code FROM guesses WHERE game = seen.game AND board = seen.board)
      OR ATTEMPTS = (SELECT count(*) FROM guesses WHERE game = seen.game AND board = seen.board)";

/// Gives a row if the player can no longer play any secret of the game.
const IS_DONE: &str = "
    SELECT '' FROM games WHERE id = GAME AND (ended_at IS NOT NULL OR mode = 'challenge' AND EXISTS (
      SELECT 1 FROM seats LEFT JOIN boards ON boards.game = id AND owner = seat
      WHERE seats.game = id AND player = PLAYER AND (resigned OR (
        SELECT max(code = secret) OR count(*) = ATTEMPTS FROM guesses WHERE game = id AND board = boards.board))))";

const CODES: &str =
    "SELECT secret FROM boards WHERE game = GAME UNION SELECT code FROM guesses WHERE game = GAME";

pub fn report_of(seen: &Seen) -> Option<&GameReport> {
    match &seen.answer.reply.about {
        About::Board(report, _) | About::Game(report) => Some(report),
        _ => None,
    }
}

/// Gives the game that an answer is about. A refusal names it in the button that tries again.
pub fn game_shown(seen: &Seen) -> Option<GameId> {
    report_of(seen).map(|report| report.id).or_else(|| {
        seen.answer.reply.refusal()?;
        seen.screen().keys().find_map(|key| key.id().strip_prefix("guess:")?.parse().ok())
    })
}

/// The help has examples, and is known by its menu in any language.
fn is_help(seen: &Seen) -> bool {
    matches!(&seen.output, Output::Screen(it) if it.keys().any(|key| key.id() == "help:modes"))
}

fn has_title(seen: &Seen, words: &str) -> bool {
    matches!(&seen.output, Output::Screen(screen) if screen.title.contains(words))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
}

impl Crowd {
    /// Any number that is shown as a code must be allowed. So must anything else on the screen, or
    /// in a button's id, that is one of the game's secrets or guesses.
    pub async fn check_for_leaks(&self, seen: &Seen, caller: Option<Person>) {
        // The coach's suggestions come from the solver, which is given no secret.
        if has_title(seen, "🔍") {
            assert_eq!(seen.screen().placement, Placement::PRIVATE);
            let reply = Reply::board(report_of(seen).unwrap().clone());
            let board = Seen::of(Answer { reply, ..seen.answer.clone() });
            return Box::pin(self.check_for_leaks(&board, caller)).await;
        }
        // Practice begins with rows that its player has seen, or with a lesson's own.
        if ["💡", "📚", "🔁"].iter().any(|it| has_title(seen, it)) || is_help(seen) {
            return;
        }
        let game = game_shown(seen).unwrap_or(GameId(0));
        let (shown, visibility) = text_of(seen, game);
        let rules = self.table.sql(&format!("SELECT rules FROM games WHERE id = {game}")).await;
        let limit = rules.first().map_or(0, |it| rules_of(it).limit());
        let fill = |query: &str| {
            query.replace("GAME", &game.to_string()).replace("ATTEMPTS", &limit.to_string())
        };
        let (allowed, known) =
            (self.table.sql(&fill(ALLOWED)).await, self.table.sql(&fill(CODES)).await);
        let reader = caller.filter(|_| visibility == Visibility::Private).map(Person::id);
        if has_title(seen, "👀") && report_of(seen).is_none() {
            let day = shown.split_once("** · ").unwrap().1[..10].to_owned();
            let open = format!(
                "SELECT '' FROM daily_tries WHERE player = {} AND day = '{day}' AND streak IS NULL AND server = {}",
                reader.unwrap(),
                stored_realm(caller.unwrap())
            );
            return assert_eq!(
                self.table.sql(&open).await.len(),
                0,
                "compared too early:\n{shown}"
            );
        }
        if has_title(seen, "👀") {
            let query = fill(IS_DONE).replace("PLAYER", &reader.unwrap().to_string());
            return assert!(
                !self.table.sql(&query).await.is_empty(),
                "compared too early:\n{shown}"
            );
        }
        for (_, idea) in shown.lines().filter_map(|line| line.split_once("idea of ")) {
            assert_eq!(Some(member(idea).id), reader, "notes leak in:\n{shown}");
        }
        let is_code = |word: &&str| {
            let is_number = word.len() >= 3 && word.bytes().all(|it| it.is_ascii_digit());
            is_number && shown.contains(&format!("`{word}`")) || known.iter().any(|it| it == word)
        };
        for code in words(&shown).filter(is_code) {
            let viewers = [Some(PlayerId(0)), reader].into_iter().flatten();
            let mut rights = viewers.map(|viewer| format!("{code} {viewer}"));
            assert!(rights.any(|right| allowed.contains(&right)), "{code} leaks in:\n{shown}");
        }
    }
}

fn stored_realm(who: Person) -> i64 {
    match who.place.realm {
        Realm::Server(server) => server.0 as i64,
        Realm::Chat(channel) => -(channel.0 as i64),
        Realm::Direct => 0,
    }
}

fn text_of(seen: &Seen, game: GameId) -> (String, Visibility) {
    let (shown, visibility) = match &seen.output {
        Output::Form(prompt) => (prompt.intro.clone(), Visibility::Private),
        Output::Screen(screen) => {
            // A keypad's ids hold only what its owner has typed.
            let keys = screen
                .keys()
                .filter(|key| !["key:", "enter:"].iter().any(|it| key.id().starts_with(it)));
            let ids = keys.map(|key| key.id().replace(&format!(":{game}"), ""));
            (
                ids.fold(seen.text(), |text, id| format!("{text} {id}")),
                screen.placement.visibility(),
            )
        }
    };
    // Hard mode's refusal, and the notice of an unused guess, repeat what the caller has typed.
    let shown = match seen.answer.reply.refusal() {
        Some(Refusal::Foul(Foul::BreaksClue(it))) => shown.replace(&it.code.to_string(), ""),
        _ if seen.answer.board().is_some_and(|it| it.sight.setup.rules.keeper == Keeper::Even) => {
            markdown::lines(shown.lines().filter(|line| !line.starts_with("⚠️")).map(String::from))
        }
        _ => shown,
    };
    // A rating is not a code, and nor is the lesson's example or its count.
    let figures = [": rating", "rating of", "rating: ", "`123`", "still possible", "⭐"];
    let lines = shown.lines().filter(|line| !figures.iter().any(|it| line.contains(it)));
    (Vec::from_iter(lines).join("\n"), visibility)
}
