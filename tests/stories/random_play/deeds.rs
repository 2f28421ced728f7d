//! What the crowd does. Commands and their options come from the catalogue, and buttons from the
//! screens, so a new one is played without being named here.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{Crowd, leaks::report_of};
use crate::table::*;

const PEOPLE: [Person; 5] = [ANA, BEN, CYD, MOD, Person::named("Dee")];

/// Someone, what they send, and the message that they send it from.
pub type Deed = (Person, Command, Option<MessageId>);

impl Crowd {
    pub fn somebody(&mut self) -> Person {
        let who = *PEOPLE.choose(&mut self.rng).unwrap();
        if self.is_guest { who.in_chat() } else { who }
    }

    pub async fn choose(&mut self) -> Deed {
        if let Some((who, opened)) = self.form.take() {
            let rules = report_of(&opened).map(|report| report.sight.setup.rules);
            let field = opened.form().fields.choose(&mut self.rng).unwrap();
            let typed = match field.name {
                "when" => "in 2m".into(),
                "ideas" => format!("idea of {}", who.name),
                _ => self.code(rules).await,
            };
            let answer = matches!(field.input, Input::Text { .. } | Input::Ticks(_))
                .then_some((field.name, Value::Text(typed)));
            return (who, filled(&opened, answer.as_slice()), opened.message);
        }
        loop {
            let who = self.somebody();
            match self.rng.random_range(0..10) {
                0..5 if let Some(press) = self.press(who).await => return press,
                5..7 => return (who, guessing(&self.code(None).await), None),
                _ if let Some(deed) = self.command(who).await => return deed,
                _ => {}
            }
        }
    }

    /// Gives nothing if the options that were drawn do not go together.
    async fn command(&mut self, anyone: Person) -> Option<Deed> {
        let weight = |spec: &&CommandSpec| match spec.path {
            "cowbull start" => 12,
            "daily" | "cowbull duel" | "cowbull host" | "cowbull stop" | "tournament create" => 4,
            _ => 1,
        };
        let spec = *Vec::from_iter(CATALOG.commands.iter())
            .choose_weighted(&mut self.rng, weight)
            .unwrap();
        let mut line = format!("/{}", spec.path);
        for option in spec.options {
            let is_usual = ["mode", "rules", "opponent", "day"].contains(&option.name);
            // With `tidy` off, a game has many messages.
            if option.required
                || option.name != "tidy" && self.rng.random_bool(if is_usual { 0.7 } else { 0.15 })
            {
                line += &format!(" {}:{}", option.name, self.value(spec, option).await);
            }
        }
        let is_privileged =
            matches!(spec.access, Access::Servers | Access::Managers) && !self.is_guest;
        let command = read_command(&line).ok()?;
        self.commands.insert(spec.path);
        Some((if is_privileged { MOD } else { anyone }, command, None))
    }

    async fn value(&mut self, spec: &CommandSpec, option: &OptionSpec) -> String {
        let (played, rng) = (self.table.sql("SELECT rules FROM games").await, &mut self.rng);
        match (&option.kind, option.name) {
            (_, "when") => "in 1m".into(),
            (_, "day") => ["yesterday", "today", "monday"].choose(rng).unwrap().to_string(),
            (_, "timezone") => ["Tokyo", "UTC"].choose(rng).unwrap().to_string(),
            (_, "name") => ["Cup", "Open", "Masters"].choose(rng).unwrap().to_string(),
            (Kind::Text { .. } | Kind::Suggested(_), _) => self.code(None).await,
            (Kind::Number(range), _) => range
                .clone()
                .take(4)
                .chain(range.contains(&10).then_some(10))
                .choose(rng)
                .unwrap()
                .to_string(),
            (Kind::Flag, _) => rng.random_bool(0.7).to_string(),
            (Kind::Choice(choices), "rules")
                if let Some(new) = choices
                    .iter()
                    .filter(|&it| !played.iter().any(|rules| rules.split(',').next() == Some(it)))
                    .choose(rng) =>
            {
                new.to_string()
            }
            (Kind::Choice(choices), _) => choices.choose(rng).unwrap().to_string(),
            // Only one person is ever blocked, so that the others play on.
            (Kind::Person, _) if spec.access == Access::Managers => "Dee".into(),
            (Kind::Person, _) => PEOPLE.choose(rng).unwrap().name.into(),
            (Kind::Channel, _) => ANA.place.channel.to_string(),
            (Kind::Role, _) => "1".into(),
        }
    }

    /// Presses any button on a recent screen but the one that erases. On a keypad it often enters a
    /// whole guess.
    async fn press(&mut self, anyone: Person) -> Option<Deed> {
        let recent = self.screens[self.screens.len().saturating_sub(3)..].iter().cloned();
        let public = self
            .table
            .public(anyone)
            .into_iter()
            .filter(|it| it.answer.poster().is_some_and(|it| !it.is_over));
        let (owner, seen) =
            recent.chain(public.map(|seen| (anyone, seen)).take(2)).choose(&mut self.rng)?;
        let keys = seen.screen().keys().filter(|key| key.is_enabled && key.id() != "forget");
        let mut id = keys.choose(&mut self.rng)?.id();
        if let ["key", game, ..] = Vec::from_iter(id.split(':'))[..]
            && self.rng.random()
        {
            let code: Draft = self.code(None).await.parse().ok()?;
            id = format!("enter:{game}:{code}");
        }
        let is_private = seen.screen().placement.visibility() == Visibility::Private;
        Some((if is_private { owner } else { anyone }, pressing(&id), seen.message))
    }

    /// Gives nonsense now and then, and often a live secret, so that games get won.
    async fn code(&mut self, rules: Option<Rules>) -> String {
        let live = "SELECT rules || '|' || secret FROM games JOIN boards ON game = id
                    WHERE ended_at IS NULL ORDER BY id DESC LIMIT 4";
        let live = self.table.sql(live).await;
        let board = live.choose(&mut self.rng).and_then(|it| it.split_once('|'));
        let rules = rules
            .or(board.map(|it| super::rules_of(it.0)))
            .unwrap_or(cowbull::rules::Preset::Cowbull.into());
        match (self.rng.random_range(0..10), board) {
            (0, _) => self.rng.random_range(0..20_000).to_string(),
            (1..5, Some((_, secret))) => secret.into(),
            _ => self.rng.draw(rules.shape).to_string(),
        }
    }
}
