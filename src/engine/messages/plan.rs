//! Which message is sent, edited or deleted when a game or a tournament changes. Nothing else
//! decides that, and nothing here does it.

use jiff::SignedDuration;

use super::task::Delivery;
use crate::{
    engine::reach::Reach,
    rules::{
        game::{Sight, Visibility},
        ids::PlayerId,
    },
    store::Update,
};

/// However many people guess or join, a summary is edited no more often than this.
pub const PROGRESS_EVERY: SignedDuration = SignedDuration::from_secs(3);
/// A lobby is posted after this long if the reply that should have shown it never arrived.
const WAIT_FOR_REPLY: SignedDuration = SignedDuration::from_secs(30);

/// A change to a game or to an event, as far as its messages go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub public: Public,
    pub news: News,
    /// These players must be notified, which only a new message does.
    pub ping: Option<Ping>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ping {
    One(PlayerId),
    Both([PlayerId; 2]),
}

impl Ping {
    pub fn players(self) -> Vec<PlayerId> {
        match self {
            Self::One(player) => vec![player],
            Self::Both(players) => players.into(),
        }
    }
}

/// What the public message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Public {
    /// There is no public message.
    Nothing,
    /// It shows the board that people play on.
    Board,
    /// It shows how far people have come on their private boards.
    Summary,
    /// It is a summary that people must find in order to join, so it has to get through.
    Lobby,
}

/// How much a change matters to the channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Progress,
    /// Something that the public message says no longer holds.
    Correction,
    /// An ending or a new stage deserves a new message.
    Milestone,
}

/// A request, as far as its messages go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ask {
    pub intent: Intent,
    /// If a button was pressed, the visibility says who can see its message.
    pub pressed: Option<Visibility>,
    pub reach: Reach,
    /// When this is set, each new message takes the place of the last.
    pub is_tidy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// The caller wants another view, in place of the private message that they pressed.
    Switch,
    /// The caller wants the public message that they pressed to be brought up to date.
    Refresh,
    Start,
    Move,
    /// The caller has moved on a keypad, which stays where it is for the next move.
    Enter,
    /// The caller has answered an invitation, or pressed a button of a lobby.
    Respond,
    Stop,
    /// The caller has changed something, but the reply is about something else, such as a hint.
    Aside,
    /// The caller has pressed a button of a game that is over.
    TooLate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub reply: Placement,
    /// The reply notifies these players.
    pub ping: Option<Ping>,
    /// The front end does this straight after its reply.
    pub then: Option<NextStep>,
    /// The outbox does this to the public message, after this wait.
    pub later: Option<(Update, SignedDuration)>,
}

/// Where a reply goes. With `tidy` on, a new message deletes the one that it takes over from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    New(Visibility),
    /// It replaces the message whose button was pressed.
    InPlace(Visibility),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Edit the public message, or follow the reply with a new one if that fails.
    EditPublic,
    /// Post the public message afresh in the channel, where it quotes nothing.
    PostInChannel,
    /// Follow the reply with a new public message.
    FollowUp,
    /// Show the ending on the outdated message that was pressed.
    EditPressed,
    /// Tell the caller privately that the game is over.
    SayTooLate,
}

impl Placement {
    pub const PUBLIC: Self = Self::New(Visibility::Public);
    pub const PRIVATE: Self = Self::New(Visibility::Private);

    pub fn visibility(self) -> Visibility {
        let (Self::New(visibility) | Self::InPlace(visibility)) = self;
        visibility
    }
}

impl From<Update> for Placement {
    fn from(update: Update) -> Self {
        match update {
            Update::Edit => Self::InPlace(Visibility::Public),
            Update::Repost => Self::PUBLIC,
        }
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self::PRIVATE
    }
}

impl Plan {
    /// Shows the shift there, and does nothing more.
    pub fn showing(shift: Shift, reply: Placement) -> Self {
        Self { reply, ping: shift.ping.filter(|_| reply == Placement::PUBLIC), ..Self::default() }
    }
}

/// With no `ask`, the clock has made the change and there is no reply.
pub fn plan(shift: Shift, ask: Option<Ask>) -> Plan {
    let by_outbox = Plan { later: outbox(shift), ..Plan::default() };
    let Some(ask) = ask else { return by_outbox };
    let is_shown = shift.public != Public::Nothing && ask.reach.can_reply_publicly;
    match ask.intent {
        Intent::Switch if ask.pressed == Some(Visibility::Private) => {
            Plan::showing(shift, Placement::InPlace(Visibility::Private))
        }
        Intent::Refresh if is_shown && ask.pressed == Some(Visibility::Public) => {
            Plan::showing(shift, Placement::InPlace(Visibility::Public))
        }
        Intent::Switch | Intent::Refresh => Plan::default(),
        Intent::Start if shift.public == Public::Nothing => Plan::default(),
        Intent::Start => Plan {
            later: (shift.public == Public::Lobby).then_some((Update::Edit, WAIT_FOR_REPLY)),
            ..Plan::showing(shift, Placement::PUBLIC)
        },
        Intent::Move | Intent::Enter | Intent::Respond
            if shift.public == Public::Board
                && is_shown
                && ask.pressed != Some(Visibility::Private) =>
        {
            public_move(shift, ask)
        }
        Intent::Move | Intent::Enter | Intent::Respond => private_move(shift, ask),
        Intent::Stop if is_shown && shift.news == News::Milestone => {
            Plan::showing(shift, Placement::PUBLIC)
        }
        Intent::Aside if shift.public == Public::Board && shift.news == News::Correction => {
            Plan { then: Some(NextStep::EditPublic), ..Plan::default() }
        }
        Intent::Stop | Intent::Aside => by_outbox,
        Intent::TooLate => too_late(shift, ask),
    }
}

fn outbox(shift: Shift) -> Option<(Update, SignedDuration)> {
    match (shift.public, shift.news) {
        (Public::Nothing, _) | (Public::Board, News::Progress) => None,
        (Public::Summary | Public::Lobby, News::Progress) => Some((Update::Edit, PROGRESS_EVERY)),
        (_, News::Correction) => Some((Update::Edit, SignedDuration::ZERO)),
        (_, News::Milestone) => Some((Update::Repost, SignedDuration::ZERO)),
    }
}

/// The result of a game with entrants appears once, in the post of its ending.
pub fn is_worth_sending(sight: &Sight, update: Update) -> bool {
    !(update == Update::Edit && sight.is_over() && sight.setup.mode.facts().has_entrants)
}

/// Gives the other way to update a message, if the first went like this and another is worth a try.
pub fn instead_of(update: Update, went: Delivery, is_board: bool) -> Option<Update> {
    match (update, went) {
        (Update::Edit, Delivery::Vanished | Delivery::Archived) => Some(Update::Repost),
        (Update::Repost, Delivery::Refused) if is_board => Some(Update::Edit),
        _ => None,
    }
}

fn public_move(shift: Shift, ask: Ask) -> Plan {
    let in_place = Plan::showing(shift, Placement::InPlace(Visibility::Public));
    match (ask.pressed, ask.intent) {
        (Some(_), Intent::Respond) => in_place,
        (Some(_), _) if ask.is_tidy && shift.ping.is_none() => in_place,
        // A new public reply would quote the pressed board, which is then deleted.
        (Some(_), _) if ask.is_tidy && ask.reach.can_post() => {
            Plan { reply: in_place.reply, ..behind_private_reply(shift, ask) }
        }
        (Some(_), _) if ask.is_tidy => behind_private_reply(shift, ask),
        _ => Plan::showing(shift, Placement::PUBLIC),
    }
}

fn private_move(shift: Shift, ask: Ask) -> Plan {
    let plan = behind_private_reply(shift, ask);
    let replaces = ask.pressed == Some(Visibility::Private)
        && (ask.is_tidy || ask.intent == Intent::Enter || plan.then.is_some());
    if replaces { Plan { reply: Placement::InPlace(Visibility::Private), ..plan } } else { plan }
}

/// Brings the public message up to date when the reply does not.
fn behind_private_reply(shift: Shift, ask: Ask) -> Plan {
    // The outbox makes sure of a step that a restart may cut off.
    let safeguard = ask.is_tidy.then_some((Update::Edit, PROGRESS_EVERY));
    let (then, later) = match (shift.public, shift.ping) {
        (Public::Board, Some(_)) if ask.is_tidy && ask.reach.can_post() => {
            (Some(NextStep::PostInChannel), safeguard)
        }
        (Public::Board, Some(_)) => (Some(NextStep::FollowUp), safeguard),
        (Public::Board, None) => (Some(NextStep::EditPublic), safeguard),
        (Public::Summary, _) if shift.news == News::Milestone && !ask.reach.can_post() => {
            (Some(NextStep::EditPublic), outbox(shift))
        }
        _ => (None, outbox(shift)),
    };
    Plan { then, later, ..Plan::default() }
}

fn too_late(shift: Shift, ask: Ask) -> Plan {
    let should_be_current = ask.is_tidy || !ask.reach.is_there;
    if shift.public == Public::Nothing
        || ask.pressed != Some(Visibility::Public)
        || !should_be_current
    {
        Plan::default()
    } else if ask.reach.can_post() {
        Plan { then: Some(NextStep::EditPressed), ..Plan::default() }
    } else {
        // Where the bot cannot post, this press is its one chance to show the ending.
        let reply = Placement::InPlace(Visibility::Public);
        Plan { reply, then: Some(NextStep::SayTooLate), ..Plan::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::CannotPost;

    /// Reads a row such as `board ping, move pressed-public muted`.
    fn plan_for(row: &str) -> String {
        let has = |word| row.split([' ', ',']).any(|it| it == word);
        let pick = |names: &[&'static str]| names.iter().position(|&name| has(name));
        let shift = Shift {
            public: [Public::Nothing, Public::Board, Public::Summary, Public::Lobby]
                [pick(&["private", "board", "summary", "lobby"]).unwrap()],
            news: pick(&["correction", "milestone"])
                .map_or(News::Progress, |it| [News::Correction, News::Milestone][it]),
            ping: has("ping").then_some(Ping::One(PlayerId(1))),
        };
        let intents = [
            Intent::Switch,
            Intent::Start,
            Intent::Move,
            Intent::Respond,
            Intent::Stop,
            Intent::Aside,
            Intent::TooLate,
            Intent::Refresh,
            Intent::Enter,
        ];
        let intent = pick(&[
            "switch", "start", "move", "respond", "stop", "aside", "late", "refresh", "enter",
        ]);
        let is_refused = has("muted") || has("guest");
        let ask = intent.map(|intent| Ask {
            intent: intents[intent],
            pressed: pick(&["pressed-public", "pressed-private"])
                .map(|it| [Visibility::Public, Visibility::Private][it]),
            reach: Reach {
                is_there: !has("guest"),
                can_reply_publicly: !has("hidden"),
                posting: if is_refused { Err(CannotPost::MissingPermission) } else { Ok(()) },
                ..Reach::TEXT
            },
            is_tidy: !has("untidy"),
        });
        let Plan { reply, ping, then, later } = plan(shift, ask);
        let parts = [
            ask.map(|_| format!("{reply:?}")),
            ping.map(|_| "ping".into()),
            then.map(|step| format!("{step:?}")),
            later.map(|(update, wait)| format!("{update:?} in {}", wait.as_secs())),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }

    #[test]
    fn each_situation_has_its_plan() {
        for (row, expected) in [
            ("private milestone", ""),
            ("board", ""),
            ("board milestone", "Repost in 0"),
            ("summary", "Edit in 3"),
            ("lobby correction", "Edit in 0"),
            ("lobby milestone", "Repost in 0"),
            ("board milestone ping, switch", "New(Private)"),
            ("board, switch pressed-public", "New(Private)"),
            ("board, switch pressed-private untidy", "InPlace(Private)"),
            ("summary, refresh pressed-public guest", "InPlace(Public)"),
            ("summary, refresh pressed-private", "New(Private)"),
            ("summary, refresh pressed-public hidden", "New(Private)"),
            ("private, start", "New(Private)"),
            ("board ping, start pressed-public", "New(Public), ping"),
            ("summary, start", "New(Public)"),
            ("lobby, start", "New(Public), Edit in 30"),
            ("board, move", "New(Public)"),
            ("board milestone, move", "New(Public)"),
            ("board ping, move", "New(Public), ping"),
            ("board, move pressed-public", "InPlace(Public)"),
            ("board, move pressed-public untidy", "New(Public)"),
            ("board, respond pressed-public untidy", "InPlace(Public)"),
            ("board ping, move pressed-public", "InPlace(Public), PostInChannel, Edit in 3"),
            ("board ping, move pressed-public untidy", "New(Public), ping"),
            ("board ping, move pressed-public guest", "New(Private), FollowUp, Edit in 3"),
            ("board, move pressed-private", "InPlace(Private), EditPublic, Edit in 3"),
            ("board, move pressed-private untidy", "InPlace(Private), EditPublic"),
            ("board ping, move pressed-private", "InPlace(Private), PostInChannel, Edit in 3"),
            ("board ping, move pressed-private untidy", "InPlace(Private), FollowUp"),
            ("board, move hidden", "New(Private), EditPublic, Edit in 3"),
            ("private, move", "New(Private)"),
            ("private, move pressed-private", "InPlace(Private)"),
            ("private, move pressed-private untidy", "New(Private)"),
            ("private, enter pressed-private untidy", "InPlace(Private)"),
            ("summary, move pressed-public", "New(Private), Edit in 3"),
            ("summary, move muted", "New(Private), Edit in 3"),
            ("summary milestone, move", "New(Private), Repost in 0"),
            ("summary milestone, move muted", "New(Private), EditPublic, Repost in 0"),
            ("board milestone, stop", "New(Public)"),
            ("board milestone, stop hidden", "New(Private), Repost in 0"),
            ("summary, stop", "New(Private), Edit in 3"),
            ("private milestone, stop", "New(Private)"),
            ("board, aside", "New(Private)"),
            ("board correction ping, aside", "New(Private), EditPublic"),
            ("private correction, aside", "New(Private)"),
            ("lobby, aside", "New(Private), Edit in 3"),
            ("board milestone, late", "New(Private)"),
            ("board milestone, late pressed-private", "New(Private)"),
            ("private milestone, late pressed-public", "New(Private)"),
            ("board milestone, late pressed-public", "New(Private), EditPressed"),
            ("board milestone, late pressed-public untidy", "New(Private)"),
            ("board milestone, late pressed-public muted", "InPlace(Public), SayTooLate"),
            ("board milestone, late pressed-public untidy guest", "InPlace(Public), SayTooLate"),
        ] {
            assert_eq!(plan_for(row), expected, "{row}");
        }
    }
}
