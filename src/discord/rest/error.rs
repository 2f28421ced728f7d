//! Why a call failed. Unlike the libraries' errors it holds no URL, and so no interaction's token.

use std::{error::Error as _, time::Duration};

use jiff::Timestamp;
use reqwest::{
    StatusCode,
    header::{HeaderMap, RETRY_AFTER},
};
use serde::Deserialize;
use serde_json::Value;

use super::limits::seconds_in;
use crate::{discord::DiscordError, engine::messages::Delivery};

/// Discord's own number for an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct ErrorCode(u32);

impl ErrorCode {
    pub const UNKNOWN_CHANNEL: Self = Self(10003);
    pub const UNKNOWN_MEMBER: Self = Self(10007);
    pub const UNKNOWN_MESSAGE: Self = Self(10008);
    pub const OPENING_TOO_FAST: Self = Self(40003);
    pub const ALREADY_ANSWERED: Self = Self(40060);
    pub const MISSING_ACCESS: Self = Self(50001);
    pub const ARCHIVED_THREAD: Self = Self(50083);
    pub const CLOSED_INBOX: [Self; 2] = [Self(50007), Self(50278)];
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum CallError {
    #[error("Discord answered {status} with code {}: {message}", code.0)]
    Refused { status: StatusCode, code: ErrorCode, message: String, wait: Option<Duration> },
    #[error("Discord's rate limit holds for {wait:.1?} more")]
    Limited { wait: Duration },
    #[error("its 3 seconds were over")]
    Expired,
    #[error(
        "someone else has answered it. Is another copy of this bot running with the same token, \
         perhaps on an old machine? Stop that one, or each will keep different games"
    )]
    AnsweredElsewhere,
    #[error("{0}")]
    Unanswered(String),
}

impl From<reqwest::Error> for CallError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(error.source(), |cause| (*cause).source());
        let cause = causes.last().map_or(error.to_string(), ToString::to_string);
        Self::Unanswered(with_clock_if_to_blame(cause))
    }
}

/// A clock that is years off makes every certificate look expired, or not yet valid.
fn with_clock_if_to_blame(cause: String) -> String {
    if !cause.contains("certificate") {
        return cause;
    }
    format!("{cause}. This machine's clock says {:.0}. If that is wrong, set it", Timestamp::now())
}

impl CallError {
    pub(super) fn refused(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Body {
            code: ErrorCode,
            message: String,
            errors: Value,
        }
        let Body { code, message, errors } = serde_json::from_slice(body).unwrap_or_default();
        let message = [message].into_iter().chain(bad_fields(&errors, "")).take(4);
        let message = Vec::from_iter(message).join("; ");
        Self::Refused { status, code, message, wait: seconds_in(headers, RETRY_AFTER.as_str()) }
    }

    /// Tells what the error means for a call about a message or a member.
    pub fn delivery(&self) -> Delivery {
        match self.retry_after() {
            _ if self.is(ErrorCode::UNKNOWN_MESSAGE) || self.is(ErrorCode::UNKNOWN_MEMBER) => {
                Delivery::Vanished
            }
            _ if self.is(ErrorCode::ARCHIVED_THREAD) => Delivery::Archived,
            Some(wait) => Delivery::Wait(wait),
            None if self.is_final() => Delivery::Refused,
            None => Delivery::Failed,
        }
    }

    pub fn is(&self, wanted: ErrorCode) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    /// Tells whether Discord objects to what a message holds, as AutoMod does.
    pub fn is_about_content(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::BAD_REQUEST, .. })
    }

    /// Tells whether trying again could only get the same answer.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if status.is_client_error())
    }

    pub fn retry_after(&self) -> Option<Duration> {
        match *self {
            Self::Limited { wait } => Some(wait),
            Self::Refused { wait, .. } => wait,
            Self::Expired | Self::AnsweredElsewhere | Self::Unanswered(_) => None,
        }
    }

    pub(super) fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    pub(super) fn during(self, task: &'static str) -> DiscordError {
        if self.is_bad_token() {
            return DiscordError::BadToken;
        }
        DiscordError::Failed { task, cause: self.to_string() }
    }
}

/// Lists each field that Discord found wrong, as in `2.options.0.name is BASE_TYPE_BAD_LENGTH`.
/// Discord's sentence about it is left out, since that can quote the value.
fn bad_fields(errors: &Value, path: &str) -> Vec<String> {
    let within = |(key, inner): (&String, &Value)| match key.as_str() {
        "_errors" => {
            vec![format!("{path} is {}", inner[0]["code"].as_str().unwrap_or("not valid"))]
        }
        _ => bad_fields(inner, format!("{path}.{key}").trim_start_matches('.')),
    };
    errors.as_object().into_iter().flatten().flat_map(within).collect()
}
