//! What people ask for, with no trace of how they asked. None of it has `Debug`, since it may hold
//! a secret.

use crate::{
    community::{Member, Place, Realm, Visit, language::Language, roles::Hierarchy},
    engine::{command::Command, reach::Reach},
    rules::{
        game::{Authority, Visibility},
        ids::{ChannelId, InteractionId, MessageId, PlayerId, RoleId},
    },
};

#[derive(Clone)]
pub struct Request {
    /// A request has no id where nothing can be delivered twice.
    pub id: Option<InteractionId>,
    pub caller: Member,
    pub authority: Authority,
    pub roles: Vec<RoleId>,
    /// A front end looks the hierarchy up only after the request is refused with
    /// [`Refusal::RolesUnknown`].
    ///
    /// [`Refusal::RolesUnknown`]: super::Refusal::RolesUnknown
    pub hierarchy: Option<Box<Hierarchy>>,
    pub place: Place,
    /// In a thread, the parent is the channel that the thread belongs to.
    pub parent: Option<ChannelId>,
    pub reach: Reach,
    pub source: Option<Source>,
    /// The language is the server's Discord language if it has chosen one, and otherwise the
    /// caller's.
    pub language: Language,
    /// The caller's own language is used for what they alone will read later.
    pub own_language: Language,
    pub command: Command,
}

impl Request {
    pub fn visit(&self) -> Visit<'_> {
        let is_in_server = matches!(self.place.realm, Realm::Server(_));
        Visit {
            place: self.place,
            member: &self.caller,
            roles: if is_in_server { &self.roles } else { &[] },
        }
    }
}

/// What is still needed of a request once it has been handled, to carry out its plan.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub player: PlayerId,
    pub channel: ChannelId,
    pub pressed: Option<MessageId>,
    pub can_reply_publicly: bool,
}

impl From<&Request> for Caller {
    fn from(request: &Request) -> Self {
        Self {
            player: request.caller.id,
            channel: request.place.channel,
            pressed: request.source.map(|source| source.message),
            can_reply_publicly: request.reach.can_reply_publicly,
        }
    }
}

/// The message whose button led to a request, if it is still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub message: MessageId,
    pub visibility: Visibility,
}
