//! The REST routes.

use axum::{
    Json,
    body::Bytes,
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{BOT_ID, Discord, TOKEN, people::user};

#[derive(Clone, Copy)]
pub enum Mishap {
    /// An HTTP status and Discord's own code.
    Refuse(u16, u32),
    Hang,
}

pub async fn answer(
    State(discord): State<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path = uri.path().trim_start_matches("/api/v10/");
    let mishap = {
        let mishaps = &mut discord.state().mishaps;
        mishaps.iter().position(|(part, _)| path.contains(part)).map(|due| mishaps.remove(due).1)
    };
    let response = match mishap {
        Some(Mishap::Refuse(status, code)) => refusal(status, code),
        Some(Mishap::Hang) => {
            discord.changed.notify_waiters();
            std::future::pending().await
        }
        None if headers["authorization"] != format!("Bot {TOKEN}") => refusal(401, 0),
        None => route(&discord, &method, path, payload(&body)),
    };
    discord.changed.notify_waiters();
    response
}

/// The JSON of a body, which is one line among the parts when there are files too.
fn payload(body: &[u8]) -> Value {
    let parts = || body.split(|&byte| byte == b'\n').filter(|line| line.starts_with(b"{\""));
    let parse = |json| serde_json::from_slice(json).ok();
    parse(body).or_else(|| parts().filter_map(parse).next_back()).unwrap_or_default()
}

fn refusal(status: u16, code: u32) -> Response {
    let body = json!({"code": code, "message": "refused"});
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

fn route(discord: &Discord, method: &Method, path: &str, body: Value) -> Response {
    let mut state = discord.state();
    Json(match path.split('/').collect::<Vec<_>>()[..] {
        ["interactions", _, token, "callback"] => {
            let Some(waiting) = state.waiting.remove(token) else { return refusal(400, 40060) };
            drop(waiting.send(body));
            return StatusCode::NO_CONTENT.into_response();
        }
        ["gateway", ..] => json!({
            "url": format!("ws://{}", discord.address), "shards": 1,
            "session_start_limit": {
                "total": 1000, "reset_after": 3_600_000, "max_concurrency": 1,
                "remaining": 1000 - state.gateway.identifies_spent - state.gateway.identifies.len(),
            },
        }),
        ["users", "@me"] => user(BOT_ID, "cowbull"),
        ["oauth2", "applications", "@me"] => json!({
            "id": BOT_ID.to_string(), "name": "cowbull", "description": "", "bot_public": true,
            "bot_require_code_grant": false, "verify_key": "", "team": null,
        }),
        ["applications", _, "commands"] => {
            state.commands = body;
            json!([])
        }
        ["guilds", _, "members", id] => super::people::member(id.parse().unwrap(), "member"),
        ["channels" | "webhooks", ..] => {
            state.sent.push((format!("{method} {path}"), body));
            if method == Method::DELETE {
                return StatusCode::NO_CONTENT.into_response();
            }
            message()
        }
        _ => return refusal(404, 0),
    })
    .into_response()
}

/// The bot reads nothing of a message but its id, which here is always 555.
pub fn message() -> Value {
    json!({
        "id": "555", "channel_id": "1", "author": user(BOT_ID, "cowbull"), "content": "", "type": 0,
        "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "pinned": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    })
}
