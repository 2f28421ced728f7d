//! When players could reach the bot, shard by shard.
//!
//! A deadline counts only once its shard has been heard from after it, so a connection that has
//! died unnoticed costs nobody a game.

use std::num::NonZeroU32;

use jiff::{SignedDuration, Timestamp};

use crate::{community::Realm, rules::game::Outage};

/// Discord answers a heartbeat about every 41 seconds, so a working shard is never quiet for longer.
const LONGEST_QUIET: SignedDuration = SignedDuration::from_secs(60);
/// Writes that go on failing for this long are an outage. A single failure is not.
const LONGEST_HICCUP: SignedDuration = SignedDuration::from_secs(2);

/// One of a front end's connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub number: u32,
    pub of: NonZeroU32,
}

impl Shard {
    pub const ONLY: Self = Self { number: 0, of: NonZeroU32::MIN };

    pub fn serves(self, realm: Realm) -> bool {
        shards_of(realm, self.of.get() as usize).contains(&(self.number as usize))
    }
}

/// Gives a realm's shards by Discord's rule. A chat may be in a server that the bot knows nothing
/// of, and so on any shard.
fn shards_of(realm: Realm, shards: usize) -> std::ops::Range<usize> {
    match realm {
        Realm::Server(server) => {
            let shard = ((server.0 >> 22) % shards as u64) as usize;
            shard..shard + 1
        }
        Realm::Chat(_) => 0..shards,
        Realm::Direct => 0..1,
    }
}

/// Whether players could reach the bot all the time since a shard was last heard from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Kept,
    /// The time leapt ahead, but the connection held, so the bot cannot have been away for long.
    Jumped,
    Regained,
}

#[derive(Clone, Copy)]
pub struct PastOutage {
    pub span: Outage,
    /// Players were cut off for this much of the span. The rest is jumps of the clock.
    pub cut_off: SignedDuration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct ShardContact {
    heard: Timestamp,
    /// A shard is not known until it is first heard from in this run.
    is_known: bool,
    /// A shard is awaited if something has fallen due since it was last heard from.
    is_awaited: bool,
    /// The outage is kept until every game has been excused for it.
    outage: Option<Outage>,
    cut_off: SignedDuration,
}

impl ShardContact {
    fn unheard_since(heard: Timestamp) -> Self {
        Self {
            heard,
            is_known: false,
            is_awaited: false,
            outage: None,
            cut_off: SignedDuration::ZERO,
        }
    }

    fn add(&mut self, outage: Outage, contact: Contact) {
        if contact != Contact::Jumped {
            self.cut_off += outage.length();
        }
        self.outage = Some(self.outage.map_or(outage, |earlier| earlier.with(outage)));
    }
}

#[derive(Clone)]
pub struct Presence {
    shards: Vec<ShardContact>,
    /// The span runs from the first to the latest of an unbroken run of failed writes.
    failing: Option<Outage>,
}

impl Presence {
    pub fn away_since(heartbeat: Timestamp) -> Self {
        Self { shards: vec![ShardContact::unheard_since(heartbeat)], failing: None }
    }

    pub fn hear(&mut self, shard: Shard, contact: Contact, now: Timestamp) {
        if self.shards.len() != shard.of.get() as usize {
            self.shards =
                vec![ShardContact::unheard_since(self.settled()); shard.of.get() as usize];
        }
        let Some(state) = self.shards.get_mut(shard.number as usize) else { return };
        if contact != Contact::Kept || !state.is_known {
            state.add(Outage { since: state.heard.min(now), until: now }, contact);
        }
        (state.heard, state.is_known, state.is_awaited) = (now, true, false);
    }

    /// Says whether the realm has been heard from since that time. If not, its shards are marked as
    /// awaited.
    pub fn confirm(&mut self, realm: Realm, time: Timestamp) -> bool {
        let serving = shards_of(realm, self.shards.len());
        self.shards[serving].iter_mut().for_each(|state| state.is_awaited |= state.heard < time);
        time <= self.heard(realm)
    }

    pub fn is_awaited(&self, shard: Shard) -> bool {
        self.shards.get(shard.number as usize).is_some_and(|state| state.is_awaited)
    }

    pub fn write_failed(&mut self, now: Timestamp) {
        self.failing = Some(Outage { since: self.failing.map_or(now, |it| it.since), until: now });
    }

    pub fn write_succeeded(&mut self, now: Timestamp) {
        if let Some(outage) = self.storage_outage(now) {
            self.shards.iter_mut().for_each(|state| state.add(outage, Contact::Regained));
        }
        self.failing = None;
    }

    pub fn is_failing(&self) -> bool {
        self.failing.is_some()
    }

    fn storage_outage(&self, now: Timestamp) -> Option<Outage> {
        let lasting = self.failing.filter(|it| it.until.duration_since(it.since) >= LONGEST_HICCUP);
        lasting.map(|outage| Outage { until: now, ..outage })
    }

    pub fn heard(&self, realm: Realm) -> Timestamp {
        self.serving(realm).map(|state| state.heard).min().unwrap_or_default()
    }

    /// Says whether an outage that is over has yet to be excused here.
    pub fn has_past_outage(&self, realm: Realm) -> bool {
        self.serving(realm).any(|state| state.outage.is_some())
    }

    /// Gives the outage here that is over and has yet to be excused.
    pub fn past_outage(&self, realm: Realm) -> Option<PastOutage> {
        Some(PastOutage {
            span: self.serving(realm).filter_map(|state| state.outage).reduce(Outage::with)?,
            cut_off: self.serving(realm).map(|state| state.cut_off).max()?,
        })
    }

    pub fn has_past_outages(&self) -> bool {
        self.shards.iter().any(|state| state.outage.is_some())
    }

    /// Gives the outage that a game in this realm must be excused for before its deadline is looked
    /// at.
    pub fn outage(&self, realm: Realm, now: Timestamp) -> Option<Outage> {
        let outages = self.serving(realm).flat_map(|state| {
            let is_away = !state.is_known || now.duration_since(state.heard) > LONGEST_QUIET;
            [state.outage, is_away.then_some(Outage { since: state.heard, until: now })]
        });
        outages.chain([self.storage_outage(now)]).flatten().reduce(Outage::with)
    }

    /// Crosses off the outages that were owed at an `earlier` time, unless they have grown since.
    pub fn excused(&mut self, earlier: &Self) {
        for (state, earlier) in self.shards.iter_mut().zip(&earlier.shards) {
            if state.outage == earlier.outage {
                (state.outage, state.cut_off) = (None, SignedDuration::ZERO);
            }
        }
    }

    /// No outage before this time is left to excuse, on any shard.
    pub fn settled(&self) -> Timestamp {
        let shards =
            self.shards.iter().map(|state| state.outage.map_or(state.heard, |it| it.since));
        shards.chain(self.failing.map(|it| it.since)).min().unwrap_or(Timestamp::UNIX_EPOCH)
    }

    fn serving(&self, realm: Realm) -> impl Iterator<Item = &ShardContact> {
        self.shards[shards_of(realm, self.shards.len())].iter()
    }
}
