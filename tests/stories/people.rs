//! Who plays in the stories, and where.

use cowbull::internals::*;

pub const ANA: Person = Person::named("Ana");
pub const BEN: Person = Person::named("Ben");
pub const CYD: Person = Person::named("Cyd");
pub const MOD: Person =
    Person { authority: Authority { moderates: true, manages: true }, ..Person::named("Mod") };

/// A group chat, in which the bot is a guest.
pub const CHAT: ChannelId = ChannelId(70);

#[derive(Clone, Copy)]
pub struct Person {
    pub name: &'static str,
    pub authority: Authority,
    pub role: Option<RoleId>,
    pub place: Place,
    pub parent: Option<ChannelId>,
    pub reach: Reach,
}

impl Person {
    pub const fn named(name: &'static str) -> Self {
        let place = Place { realm: Realm::Server(ServerId(1)), channel: ChannelId(10) };
        Self {
            name,
            authority: Authority { moderates: false, manages: false },
            role: None,
            place,
            parent: None,
            reach: Reach::TEXT,
        }
    }

    /// Gives one person of a crowd, with the name that takes up the most room once escaped.
    pub fn longest_named(number: usize) -> Self {
        Self::named(format!("{number:*<32}").leak())
    }

    /// Someone whose name begins with "New" made their account on 1 March 2026.
    pub fn member(self) -> Member {
        const MADE_ON_THAT_DAY: u64 = (1_772_323_200_000 - 1_420_070_400_000) << 22;
        let Member { id, name } = member(self.name);
        Member {
            id: if self.name.starts_with("New") {
                PlayerId(MADE_ON_THAT_DAY + id.0 % 1_000_000)
            } else {
                id
            },
            name,
        }
    }

    pub fn id(self) -> PlayerId {
        self.member().id
    }

    pub fn in_channel(self, channel: u64) -> Self {
        Self { place: Place { channel: ChannelId(channel), ..self.place }, ..self }
    }

    pub fn in_chat(self) -> Self {
        let reach =
            Reach { is_there: false, posting: Err(CannotPost::MissingPermission), ..self.reach };
        Self { reach, ..self.in_realm(Realm::Chat(CHAT), CHAT.0) }
    }

    pub fn in_realm(self, realm: Realm, channel: u64) -> Self {
        Self { place: Place { realm, channel: ChannelId(channel) }, ..self }
    }
}

/// Roles 1 to 9 may be given, except for 2 and 3, which are unfit. The bot stands at 10 and the
/// caller at 20.
pub fn hierarchy() -> Hierarchy {
    let role = |position: u16| Role {
        id: RoleId(position.into()),
        position,
        is_managed: position == 2,
        can_moderate: position == 3,
    };
    Hierarchy {
        roles: (1..=20).map(role).collect(),
        bot: role(10).rank(),
        caller: role(20).rank(),
        mending_link: None,
    }
}
