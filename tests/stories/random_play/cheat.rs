//! Someone with two accounts, who remembers every secret that either is shown and tries it on every
//! board. They stop, leave, erase themselves and come back at will.

use std::collections::HashMap;

use cowbull::rules::Preset;
use rand::{RngExt, seq::IndexedRandom};

use super::Crowd;
use crate::table::*;

const ACCOUNTS: [Person; 2] = [Person::named("Eve"), Person::named("Eva")];
/// The cheat tries this many of the latest secrets on each board.
const TRIES: usize = 2;

/// A day's daily and its replays share a secret. Other secrets belong to one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    Day(jiff::civil::Date),
    Game(GameId),
}

struct Known {
    secret: String,
    source: Source,
    shown_to: PlayerId,
}

#[derive(Default)]
pub struct Cheat {
    known: Vec<Known>,
    /// Each account has guessed at a source in this game and this seat.
    goes: HashMap<(PlayerId, Source), (GameId, SeatNo)>,
    pub tried: usize,
    /// This many secrets were read in **Compare**.
    pub compared: usize,
}

impl Cheat {
    fn watch(&mut self, who: Person, seen: &Seen) {
        let Some(GameReport { id, sight, .. }) = seen.answer.board() else { return };
        let (mode, player) = (sight.setup.mode, who.id());
        let source = mode.day().map_or(Source::Game(*id), Source::Day);
        let seat = sight.seats.iter().position(|seat| seat.player() == Some(player)).map(SeatNo);
        let is_one_go = mode.facts().has_entrants || mode.kind() == ModeKind::Daily;
        let own = sight.boards.iter().flat_map(|it| &it.guesses).filter(|it| Some(it.by) == seat);
        for guess in own.filter(|_| is_one_go) {
            let first = *self.goes.entry((player, source)).or_insert((*id, guess.by));
            assert_eq!(first, (*id, guess.by), "a second go:\n{}", seen.text());
        }
        for secret in sight.boards.iter().filter_map(|board| board.secret) {
            self.known.push(Known { secret: secret.to_string(), source, shown_to: player });
        }
    }

    /// Friends can pass on the secret of a daily or a challenge, and so can two accounts.
    fn check_win(&self, who: Person, typed: &str, seen: &Seen) {
        let Some(GameReport { id, sight, .. }) = seen.answer.board() else { return };
        let (kind, day) = (sight.setup.mode.kind(), sight.setup.mode.day());
        let source = day.map_or(Source::Game(*id), Source::Day);
        let is_for_all = matches!(kind, ModeKind::Daily | ModeKind::Challenge);
        let was_shown = self.known.iter().any(|it| {
            it.secret == typed && it.source == source && (it.shown_to == who.id() || !is_for_all)
        });
        let last = sight.boards.last().and_then(|board| board.guesses.last());
        let has_won = last.is_some_and(|it| it.solves() && it.code.to_string() == typed);
        let pays = kind != ModeKind::Replay;
        assert!(!(was_shown && has_won && pays), "a shown secret paid:\n{}", seen.text());
    }
}

impl Crowd {
    /// Opens a board, gets out of it in some way, and comes back with what is known by then.
    pub async fn cheat(&mut self) {
        let who = *ACCOUNTS.choose(&mut self.rng).unwrap();
        let public = self.table.public(who);
        let live = Vec::from_iter(public.iter().filter(|it| way_in(it).is_some()));
        let target = live.choose(&mut self.rng).copied().filter(|_| self.rng.random_bool(0.6));
        self.open(who, target).await;
        if self.rng.random() {
            let miss = self.rng.draw(Preset::Cowbull.shape()).to_string();
            self.try_code(who, miss).await;
        }
        self.escape(who).await;

        let next =
            if self.rng.random_bool(0.8) { who } else { *ACCOUNTS.choose(&mut self.rng).unwrap() };
        self.compare(next).await;
        self.open(next, target).await;
        let latest = self.cheat.known.iter().rev().take(TRIES).map(|it| it.secret.clone());
        for secret in Vec::from_iter(latest) {
            self.cheat.tried += 1;
            self.try_code(next, secret).await;
        }
    }

    /// Looks at the others' dailies of a day that is near, and remembers any secret there.
    async fn compare(&mut self, who: Person) {
        let today: jiff::civil::Date = self.table.now().to_string()[..10].parse().unwrap();
        let day = today + jiff::Span::new().days(self.rng.random_range(-1..=1));
        let text = self.send_as_cheat(who, pressing(&format!("compare-day:{day}:"))).await.text();
        for (secret, _) in text.match_indices(" 4/0").map(|(at, _)| text[at - 4..].split_at(4)) {
            self.cheat.compared += 1;
            self.cheat.known.push(Known {
                secret: secret.into(),
                source: Source::Day(day),
                shown_to: who.id(),
            });
        }
    }

    async fn open(&mut self, who: Person, target: Option<&Seen>) {
        let Some(card) = target else {
            let line = ["/daily", "/daily", "/daily day:yesterday"].choose(&mut self.rng).unwrap();
            return drop(self.send_as_cheat(who, typed_command(line)).await);
        };
        self.send_as_cheat(who, pressing(&way_in(card).unwrap())).await;
    }

    async fn escape(&mut self, who: Person) {
        let way = self.rng.random_range(0..6);
        if way < 4 {
            let seen = self.send_as_cheat(who, typed_command("/cowbull stop")).await;
            if let Some(confirm) = seen.screen().keys().find(|key| key.label == "Confirm") {
                self.send_as_cheat(who, pressing(&confirm.id())).await;
            }
        }
        match way {
            2..5 => drop(self.send_as_cheat(who, pressing("forget")).await),
            5 => self.table.app.member_left(ServerId(1), who.id()).await.unwrap(),
            _ => drop(self.send_as_cheat(who, typed_command("/cowbull board")).await),
        }
    }

    async fn try_code(&mut self, who: Person, typed: String) {
        let mut seen = self.send_fairly(who, guessing(&typed), None).await;
        let own_board = |key: &&Key| key.id().starts_with("own-board:");
        let choice = seen.screen().keys().find(own_board).map(Key::id);
        if let Some(button) = choice {
            seen = self.send_fairly(who, pressing(&button), None).await;
        }
        self.cheat.check_win(who, &typed, &seen);
        self.cheat.watch(who, &seen);
    }

    async fn send_as_cheat(&mut self, who: Person, command: Command) -> Seen {
        let seen = self.send_fairly(who, command, None).await;
        self.cheat.watch(who, &seen);
        seen
    }
}

fn way_in(message: &Seen) -> Option<String> {
    let mut keys = message.screen().keys();
    keys.find(|key| ["Join", "Play", "Keypad"].contains(&&*key.label)).map(Key::id)
}
