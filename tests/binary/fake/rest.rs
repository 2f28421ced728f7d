//! The REST routes.

use std::time::{Duration, Instant};

use axum::{
    Json,
    body::Bytes,
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    BOT_ID, Discord, TOKEN,
    people::{OWNER_ID, member, user},
};

#[derive(Clone, Copy)]
pub enum Mishap {
    /// The call is refused with this HTTP status and this code of Discord's own.
    Refuse(u16, u32),
    /// The call gets a 429 with this many seconds in `Retry-After`.
    Limit(u64),
    /// The call gets a 429 as with `Limit`, but from Cloudflare and in plain text.
    Ban(u64),
    /// The call gets a ban whose body is JSON, and which names no wait.
    EndlessBan,
    Hang,
    /// The call works, but its answer takes this long.
    Slow(Duration),
}

const BOT_ROLE: u64 = 50;
const DEADLINE: Duration = Duration::from_secs(3);

pub async fn answer(
    State(discord): State<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path = uri.path().trim_start_matches("/api/v10/");
    let (mishap, half_delay) = {
        let state = &mut *discord.state();
        state.calls.push((format!("{method} {path}"), Instant::now()));
        let due = state.mishaps.iter().position(|(part, _)| path.contains(part));
        (due.map(|due| state.mishaps.remove(due).1), state.delay / 2)
    };
    pause(half_delay).await;
    let too_many = |seconds: u64, body: String| {
        (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds)], body).into_response()
    };
    let mut response = match mishap {
        Some(Mishap::Refuse(status, code)) => refusal(status, code),
        Some(Mishap::Limit(seconds)) => {
            too_many(seconds, json!({"retry_after": seconds}).to_string())
        }
        Some(Mishap::Ban(seconds)) => too_many(seconds, "error code: 1015".into()),
        Some(Mishap::EndlessBan) => refusal(429, 0),
        Some(Mishap::Hang) => {
            discord.changed.notify_waiters();
            std::future::pending().await
        }
        _ if !headers["user-agent"].as_bytes().starts_with(b"DiscordBot (https://") => {
            refusal(403, 40333)
        }
        _ if headers["authorization"] != format!("Bot {TOKEN}") => refusal(401, 0),
        _ => route(&discord, &method, path, uri.query(), payload(&body)),
    };
    let date = discord.now().strftime("%a, %d %b %Y %T GMT").to_string();
    response.headers_mut().insert("date", date.parse().unwrap());
    discord.changed.notify_waiters();
    pause(if let Some(Mishap::Slow(time)) = mishap { time } else { half_delay }).await;
    response
}

async fn pause(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

/// Extracts the JSON of a body, which is one line among the parts when there are files too.
fn payload(body: &[u8]) -> Value {
    let parts = || body.split(|&byte| byte == b'\n').filter(|line| line.starts_with(b"{\""));
    let parse = |json| serde_json::from_slice(json).ok();
    parse(body).or_else(|| parts().filter_map(parse).next_back()).unwrap_or_default()
}

fn entry_point(commands: &Value) -> Option<&Value> {
    commands.as_array()?.iter().find(|command| command["type"] == 4)
}

fn role(id: u64, permissions: u64) -> Value {
    let permissions = permissions.to_string();
    json!({"id": id.to_string(), "position": 1, "managed": false, "permissions": permissions})
}

fn refusal(status: u16, code: u32) -> Response {
    let body = json!({"code": code, "message": "refused"});
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

fn route(
    discord: &Discord,
    method: &Method,
    path: &str,
    query: Option<&str>,
    body: Value,
) -> Response {
    let new_message = json!({"id": discord.next_id().to_string(), "flags": body["data"]["flags"]});
    let mut state = discord.state();
    Json(match path.split('/').collect::<Vec<_>>()[..] {
        ["interactions", _, token, "callback"] => {
            let Some((waiting, since, source)) = state.waiting.remove(token) else {
                return refusal(400, 40060);
            };
            if since.elapsed() > DEADLINE {
                state.late += 1;
                return refusal(404, 10062);
            }
            let message = if matches!(body["type"].as_u64(), Some(7 | 9)) { source } else { new_message };
            let mut answer = body;
            answer["message"] = message.clone();
            drop(waiting.send(answer));
            if !query.is_some_and(|it| it.contains("with_response=true")) {
                return StatusCode::NO_CONTENT.into_response();
            }
            json!({"interaction": {"response_message_id": message["id"]}})
        }
        ["gateway", ..] => json!({
            "url": format!("ws://{}", state.gateway.dead_address.unwrap_or(discord.address)), "shards": state.gateway.shards,
            "session_start_limit": {
                "total": 1000, "reset_after": 3_600_000, "max_concurrency": state.gateway.max_concurrency,
                "remaining": 1000 - state.gateway.identifies_spent - state.gateway.identifies.len(),
            },
        }),
        ["users", "@me"] => user(BOT_ID, "cowbull"),
        ["users", "@me", "channels"] => json!({"id": "66"}),
        ["oauth2", "applications", "@me"] => json!({
            "id": state.other_application.unwrap_or(BOT_ID).to_string(),
            "owner": user(OWNER_ID, "owner"), "interactions_endpoint_url": state.endpoint_url,
            "integration_types_config": {"0": {}, "1": state.allows_user_installs.then(|| json!({}))},
        }),
        ["applications", _, "commands"] if method == Method::GET => {
            state.commands.as_array().cloned().unwrap_or_default().into()
        }
        ["applications", _, "commands"] if !state.command_errors.is_null() => {
            let body = json!({"code": 50035, "message": "Invalid", "errors": state.command_errors});
            return (StatusCode::BAD_REQUEST, Json(body)).into_response();
        }
        ["applications", _, "commands"] => {
            if entry_point(&state.commands).is_some() && entry_point(&body).is_none() {
                return refusal(400, 50240);
            }
            state.commands = body;
            let names = state.commands.as_array().unwrap().iter().map(|command| &command["name"]);
            names.map(|name| json!({"id": "77", "name": name})).collect()
        }
        ["guilds", _, "members", id] => {
            let mut found = member(id.parse().unwrap(), "member");
            if id == BOT_ID.to_string() {
                found["roles"] = json!([BOT_ROLE.to_string()]);
            }
            found
        }
        ["guilds", _, "members", _, "roles", _] => return StatusCode::NO_CONTENT.into_response(),
        ["guilds", _] => {
            // As in a new server, every role has the same position.
            let roles = [(49, 0), (BOT_ROLE, state.bot_permissions), (51, 0), (52, 8)];
            let roles = roles.map(|(id, permissions)| role(id, permissions));
            json!({"owner_id": OWNER_ID.to_string(), "roles": roles})
        }
        ["channels", id] => json!({"id": id, "type": 0, "guild_id": "1", "permission_overwrites": state.overwrites}),
        ["channels" | "webhooks", ..] => {
            state.sent.push((format!("{method} {path}"), body));
            if method == Method::DELETE {
                return StatusCode::NO_CONTENT.into_response();
            }
            new_message
        }
        _ => return refusal(404, 0),
    })
    .into_response()
}
