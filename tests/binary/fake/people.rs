//! People, and the interactions that their clients send.

use std::time::{Duration, Instant};

use cowbull::rules::{Code, Score};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{BOT_ID, Discord, PATIENCE};

pub const OWNER_ID: u64 = 200;

pub fn user(id: u64, name: &str) -> Value {
    json!({"id": id.to_string(), "username": name, "discriminator": "0", "bot": id <= BOT_ID})
}

pub fn member(id: u64, name: &str) -> Value {
    json!({
        "user": user(id, name), "roles": [], "deaf": false, "mute": false, "flags": 0,
        "permissions": "0",
    })
}

/// Someone in one channel, of server 1 unless a test says otherwise.
#[derive(Clone)]
pub struct Person {
    discord: Discord,
    pub id: u64,
    name: &'static str,
    pub server: u64,
    pub channel: u64,
    /// These fields are put in each of the person's interactions.
    pub context: Value,
}

/// The first answer to an interaction. An added `message` field holds the message that it made or
/// came from.
pub struct Reply(pub Value);

impl Reply {
    pub fn text(&self) -> &str {
        self.0["data"]["embeds"][0]["description"].as_str().unwrap_or_default()
    }

    /// Reads a guess's score off the board.
    pub fn score_of(&self, guess: Code) -> Score {
        let row = self.says(&format!("`{guess}` ")).text().split(&format!("`{guess}` ")).nth(1);
        let mut counts = row.unwrap().split(' ').filter_map(|word| word.parse().ok());
        Score { exact: counts.next().unwrap(), misplaced: counts.next().unwrap() }
    }

    pub fn is_private(&self) -> bool {
        self.0["data"]["flags"] == 64
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "no {words:?} in {}", self.0);
        self
    }
}

impl Discord {
    pub fn person(&self, name: &'static str, channel: u64) -> Person {
        Person {
            discord: self.clone(),
            id: self.next_id(),
            name,
            server: 1,
            channel,
            context: Value::Null,
        }
    }

    /// Dispatches an interaction at once. The future is its first answer.
    pub fn deliver(&self, interaction: &Value) -> impl Future<Output = Reply> + use<> {
        let answered = self.offer(interaction, PATIENCE);
        async { answered.await.expect("no answer") }
    }

    /// Works like `deliver`, for an interaction that the bot may leave unanswered.
    pub fn offer(
        &self,
        interaction: &Value,
        patience: Duration,
    ) -> impl Future<Output = Option<Reply>> + use<> {
        let (answer, answered) = oneshot::channel();
        let mut state = self.state();
        let waiting = (answer, Instant::now(), interaction["message"].clone());
        state.waiting.insert(interaction["token"].as_str().unwrap().into(), waiting);
        state.gateway.dispatch("INTERACTION_CREATE", interaction.clone());
        let answered = tokio::time::timeout(patience, answered);
        async { answered.await.ok()?.ok().map(Reply) }
    }
}

impl Person {
    /// Makes this person the server's owner, with the Manage Server permission.
    pub fn managing(self) -> Self {
        let mut owner = member(OWNER_ID, self.name);
        owner["permissions"] = "32".into();
        Self { id: OWNER_ID, context: json!({"member": owner}), ..self }
    }

    /// `path` names a command, such as "cowbull start". An option is text, a number, `{"user": id}`
    /// or `{"role": id}`.
    pub fn command(&self, path: &str, options: Value) -> Value {
        let mut users = json!({});
        let options = options.as_object().unwrap().iter().map(|(name, value)| match value {
            Value::Object(mention) if let Some(role) = mention.get("role") => {
                json!({"name": name, "type": 8, "value": role.to_string()})
            }
            Value::Object(mention) => {
                let id = mention["user"].as_u64().unwrap();
                users[id.to_string()] = user(id, "rival");
                json!({"name": name, "type": 6, "value": id.to_string()})
            }
            Value::Bool(_) => json!({"name": name, "type": 5, "value": value}),
            Value::Number(_) => json!({"name": name, "type": 4, "value": value}),
            _ => json!({"name": name, "type": 3, "value": value}),
        });
        let options = Value::from_iter(options);
        let (name, options) = match path.split_once(' ') {
            Some((name, sub)) => (name, json!([{"name": sub, "type": 1, "options": options}])),
            None => (path, options),
        };
        let resolved = json!({"users": users});
        let data =
            json!({"id": "1", "name": name, "type": 1, "options": options, "resolved": resolved});
        self.interaction(2, data)
    }

    pub fn slash(&self, path: &str, options: Value) -> impl Future<Output = Reply> + use<> {
        self.discord.deliver(&self.command(path, options))
    }

    pub fn start(&self) -> impl Future<Output = Reply> + use<> {
        self.slash("cowbull start", json!({}))
    }

    pub fn guess(&self, number: &str) -> impl Future<Output = Reply> + use<> {
        self.slash("guess", json!({"number": number}))
    }

    pub async fn press(&self, on: &Reply, label: &str) -> Reply {
        let rows = on.0["data"]["components"].as_array().unwrap();
        let mut buttons = rows.iter().flat_map(|row| row["components"].as_array().unwrap());
        let button = buttons.find(|button| button["label"] == label).unwrap();
        let data = json!({"custom_id": button["custom_id"], "component_type": 2});
        let mut interaction = self.interaction(3, data);
        interaction["message"] = on.0["message"].clone();
        self.discord.deliver(&interaction).await
    }

    pub async fn submit(&self, modal: &Reply, typed: &str) -> Reply {
        assert_eq!(modal.0["type"], 9, "no modal: {}", modal.0);
        let label = modal.0["data"]["components"].as_array().unwrap().last().unwrap();
        let field =
            json!({"type": 4, "custom_id": label["component"]["custom_id"], "value": typed});
        let parts = json!([{"type": 10}, {"type": 18, "component": field}]);
        let data = json!({"custom_id": modal.0["data"]["custom_id"], "components": parts});
        let mut interaction = self.interaction(5, data);
        interaction["message"] = modal.0["message"].clone();
        self.discord.deliver(&interaction).await
    }

    pub fn interaction(&self, kind: u8, data: Value) -> Value {
        let id = self.discord.next_id();
        let mut interaction = json!({
            "id": id.to_string(), "application_id": BOT_ID.to_string(), "type": kind, "data": data,
            "token": format!("interaction-token-{id}"), "version": 1, "guild_id": self.server.to_string(),
            "channel_id": self.channel.to_string(), "member": member(self.id, self.name),
            "locale": "en-US", "guild_locale": "en-US", "entitlements": [],
            "attachment_size_limit": 1 << 23,
        });
        for (field, value) in self.context.as_object().into_iter().flatten() {
            interaction[field] = value.clone();
        }
        interaction
    }
}
