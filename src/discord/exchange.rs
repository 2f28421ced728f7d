//! The calls that answer one interaction.

use std::{pin::pin, time::Duration};

use futures_util::future::select_ok;
use serde::Deserialize;
use serenity::model::id::{ApplicationId, MessageId};
use tokio::time::{Instant, timeout_at};

use super::{
    Rest,
    capacity::{Capacity, Window},
    interaction::Callback,
    message::{Message, Posted},
    response::Response,
    rest::{Call, CallError, ErrorCode, Route},
};
use crate::engine::screens::Screen;

/// A try must have hung this long to be worth a second one beside it.
const HUNG_AFTER: Duration = Duration::from_millis(1500);
/// The calls after the first answer are tried for this long. The token lives 15 minutes.
const PATIENCE: Duration = Duration::from_secs(30);

/// One of an interaction's messages.
#[derive(Clone, Copy)]
pub(super) enum Sent {
    /// The original response carries its id, if Discord gave one.
    Original(Option<MessageId>),
    FollowUp(MessageId),
}

impl Sent {
    pub fn route(self, application: ApplicationId, token: &str) -> Route<'_> {
        match self {
            Self::Original(_) => Route::Original(application, token),
            Self::FollowUp(id) => Route::FollowUp(application, token, id),
        }
    }
}

pub(super) struct Exchange<'a> {
    pub rest: &'a Rest,
    pub capacity: &'a Capacity,
    pub application: ApplicationId,
    pub callback: &'a Callback,
    pub window: Window,
}

#[derive(Deserialize)]
struct Receipt {
    interaction: Receipted,
}

#[derive(Deserialize)]
struct Receipted {
    response_message_id: Option<MessageId>,
}

impl Exchange<'_> {
    /// Sends the first answer. A slow try is never abandoned, since Discord may have taken it. If
    /// it still hangs at the last moment, a second try goes out beside it.
    pub async fn respond(&self, response: &Response<'_>) -> Result<Sent, CallError> {
        let (Window { last_call, closes }, began) = (self.window, Instant::now());
        if began >= closes {
            return Err(CallError::Expired);
        }
        let route = Route::Callback(self.callback.id, &self.callback.token);
        let call = Call::post(route, response).with_file(response.file());
        let call = call.wanting_message(response.wants_message);
        let mut first = pin!(self.rest.send_until::<Option<Receipt>>(&call, closes));
        let sent = match timeout_at(last_call.max(began + HUNG_AFTER), &mut first).await {
            Ok(sent) => sent,
            Err(_) => match self.capacity.spare_place() {
                Some(_place) if Instant::now() < closes && !call.is_held_back() => {
                    let second = pin!(self.rest.send_until(&call, Instant::now()));
                    select_ok([first, second]).await.map(|(receipt, _)| receipt)
                }
                _ => first.await,
            },
        };
        match sent {
            Ok(receipt) => {
                self.capacity.note_call(began.elapsed());
                Ok(Sent::Original(receipt.and_then(|it| it.interaction.response_message_id)))
            }
            Err(error) if !error.is(ErrorCode::ALREADY_ANSWERED) => Err(error),
            // Another try got through.
            Err(_) if call.was_repeated() => Ok(Sent::Original(None)),
            Err(_) => Err(CallError::AnsweredElsewhere),
        }
    }

    pub async fn edit(&self, sent: Sent, screen: &Screen) -> Result<Sent, CallError> {
        let call = Call::patch(self.route(sent), &Message::of(screen));
        let edited: Posted = self.send(&call.with_file(screen.file.as_ref())).await?;
        Ok(match sent {
            Sent::Original(_) => Sent::Original(Some(edited.id)),
            Sent::FollowUp(_) => sent,
        })
    }

    /// A follow-up has no nonce, so one that may have been posted is not sent again.
    pub async fn follow_up(&self, screen: &Screen) -> Result<Sent, CallError> {
        let route = Route::FollowUps(self.application, &self.callback.token);
        let call = Call::post(route, &Message::of(screen).seen_by(screen.placement.visibility()))
            .with_file(screen.file.as_ref());
        self.send(&call.unrepeatable()).await.map(|Posted { id }| Sent::FollowUp(id))
    }

    pub async fn id_of(&self, sent: Sent) -> Result<MessageId, CallError> {
        match sent {
            Sent::Original(Some(id)) | Sent::FollowUp(id) => Ok(id),
            Sent::Original(None) => {
                self.send(&Call::get(self.route(sent))).await.map(|Posted { id }| id)
            }
        }
    }

    async fn send<T: serde::de::DeserializeOwned>(&self, call: &Call<'_>) -> Result<T, CallError> {
        self.rest.send_until(call, Instant::now() + PATIENCE).await
    }

    fn route(&self, sent: Sent) -> Route<'_> {
        sent.route(self.application, &self.callback.token)
    }
}
