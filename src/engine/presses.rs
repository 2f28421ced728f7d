//! The command that each button and form stands for.

use super::{
    admin::AdminChange,
    button::{Button, EventButton, TournamentButton},
    command::Command,
    events::{EventChange, EventQuestion, Showing},
    tournaments::{TournamentChange, TournamentQuestion},
};

impl From<Button> for Command {
    fn from(button: Button) -> Self {
        match button {
            Button::Listed(it) => {
                crate::features::CATALOG.press(&it.id).ok().expect("a listed button")
            }
            Button::Tournament(TournamentButton::Join, id) => TournamentChange::Join(id).into(),
            Button::Tournament(TournamentButton::Leave, id) => TournamentChange::Leave(id).into(),
            Button::Tournament(TournamentButton::Standing, id) => {
                TournamentQuestion::Show(id).into()
            }
            Button::Event(EventButton::Show | EventButton::Evidence, event) => {
                EventQuestion::Show(event).into()
            }
            Button::Event(EventButton::Edit, event) => EventQuestion::Form(event).into(),
            Button::Event(EventButton::EditAgain, event) => EventQuestion::FormAgain(event).into(),
            Button::Event(EventButton::Cancel, event) => EventQuestion::OfferCancel(event).into(),
            Button::Event(EventButton::ConfirmCancel, event) => EventChange::Cancel(event).into(),
            Button::Events(page) => EventQuestion::List(page, Showing::InPlace).into(),
            Button::Log(page) => EventQuestion::Log(page).into(),
            Button::Retry => AdminChange::Retry.into(),
            Button::Activity => EventQuestion::Activity.into(),
            Button::Skip(tournament, start) => EventChange::Skip(tournament, start).into(),
            Button::Ruling(ruling, event, player) => {
                EventChange::Rule(ruling, event, player).into()
            }
            Button::Reset(player) => AdminChange::Reset(player).into(),
        }
    }
}
