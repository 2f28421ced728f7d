//! The bot's token, and where it is sent.

use std::{fmt, str::FromStr};

use reqwest::Url;

/// A token has no `Display`, and its `Debug` hides its value.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl FromStr for Token {
    type Err = &'static str;

    /// Forgives what gets pasted along with a token: quotes, spaces and the `Bot` prefix.
    fn from_str(pasted: &str) -> Result<Self, Self::Err> {
        let is_wrapping = |sign: char| sign.is_whitespace() || "\"'“”‘’".contains(sign);
        let is_token = |sign: char| sign.is_ascii_alphanumeric() || "._-=+/".contains(sign);
        match pasted.split(is_wrapping).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
            [token] | ["Bot" | "bot" | "BOT", token] if token.chars().all(is_token) => {
                Ok(Self(token.into()))
            }
            _ => Err("holds a space or a sign that no token has. Copy it again"),
        }
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

/// A base URL that stands in for Discord's REST address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proxy(pub(super) Url);

impl FromStr for Proxy {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Self).ok_or("must be a URL that starts with http:// or https://")
    }
}
