//! What the bot has to say, before it is put into words.

use super::{
    AdminReply, CoachReply, EventsReply, Form, GameReport, Occasion, PrivacyReply, Refusal,
    RefusalReply, Shared, StandingsReply,
};
use crate::{community::settings::Settings, rules::Shape};

#[derive(Clone, Debug)]
pub struct Answer {
    pub reply: Reply,
    /// The realm's settings, which choose the words.
    pub settings: Settings,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Game(GameReport, Occasion),
    Form(Form, Shape),
    /// One duellist's secret is in, and the other's is not.
    SecretTaken,
    Help,
    Coach(CoachReply),
    Daily(Shared),
    Standings(StandingsReply),
    Events(EventsReply),
    Admin(AdminReply),
    Privacy(PrivacyReply),
    Refused(RefusalReply),
}

impl From<Refusal> for Answer {
    fn from(refusal: Refusal) -> Self {
        Self { reply: Reply::Refused(refusal.into()), settings: Settings::default() }
    }
}
