//! One request to Discord, which can be sent more than once.

use std::{
    sync::atomic::{AtomicBool, AtomicU32, Ordering},
    time::Duration,
};

use reqwest::{
    Client, Method, RequestBuilder, Url,
    header::{CONTENT_LENGTH, CONTENT_TYPE},
    multipart::{Form, Part},
};
use serde::Serialize;

use super::Route;
use crate::engine::screens::File;

const TIMEOUT: Duration = Duration::from_secs(10);
/// An upload is given enough time for an uplink as slow as this.
const UPLOAD_BYTES_PER_SECOND: u64 = 50_000;

/// A call has no `Debug`, since its route may hold an interaction's token.
pub struct Call<'a> {
    pub(super) method: Method,
    pub(super) route: Route<'a>,
    json: Option<String>,
    file: Option<&'a File>,
    wants_message: bool,
    /// If set, the call may be sent again when nobody knows whether it took effect.
    pub(super) is_repeatable: bool,
    /// The flag is set between two tries, when no parallel try may be sent.
    held_back: AtomicBool,
    tries: AtomicU32,
}

impl<'a> Call<'a> {
    pub fn get(route: Route<'a>) -> Self {
        Self {
            method: Method::GET,
            route,
            json: None,
            file: None,
            wants_message: false,
            is_repeatable: true,
            held_back: false.into(),
            tries: 0.into(),
        }
    }

    pub fn delete(route: Route<'a>) -> Self {
        Self { method: Method::DELETE, ..Self::get(route) }
    }

    pub fn post(route: Route<'a>, body: &impl Serialize) -> Self {
        let json = serde_json::to_string(body).expect("builders are plain JSON");
        Self { method: Method::POST, json: Some(json), ..Self::get(route) }
    }

    pub fn put(route: Route<'a>, body: &impl Serialize) -> Self {
        Self { method: Method::PUT, ..Self::post(route, body) }
    }

    pub fn put_nothing(route: Route<'a>) -> Self {
        Self { method: Method::PUT, ..Self::get(route) }
    }

    pub fn patch(route: Route<'a>, body: &impl Serialize) -> Self {
        Self { method: Method::PATCH, ..Self::post(route, body) }
    }

    pub fn with_file(self, file: Option<&'a File>) -> Self {
        Self { file, ..self }
    }

    /// Asks a callback to tell which message it made.
    pub fn wanting_message(self, wants_message: bool) -> Self {
        Self { wants_message, ..self }
    }

    pub fn unrepeatable(self) -> Self {
        Self { is_repeatable: false, ..self }
    }

    pub fn was_repeated(&self) -> bool {
        self.tries.load(Ordering::Relaxed) > 1
    }

    pub fn is_held_back(&self) -> bool {
        self.held_back.load(Ordering::Relaxed)
    }

    pub(super) fn hold_back(&self, held_back: bool) {
        self.held_back.store(held_back, Ordering::Relaxed);
    }

    fn timeout(&self) -> Duration {
        let bytes = self.file.map_or(0, |file| file.bytes.len() as u64);
        TIMEOUT + Duration::from_millis(bytes * 1000 / UPLOAD_BYTES_PER_SECOND)
    }

    pub(super) fn request(&self, client: &Client, api: &Url) -> reqwest::Result<RequestBuilder> {
        self.tries.fetch_add(1, Ordering::Relaxed);
        let mut url = api.join(&self.route.path()).expect("a relative path can always be joined");
        if self.wants_message {
            url.set_query(Some("with_response=true"));
        }
        let request = client.request(self.method.clone(), url).timeout(self.timeout());
        Ok(match (self.json.clone(), self.file) {
            // Discord's proxy refuses a PUT that gives no length.
            (None, _) if self.method == Method::PUT => request.header(CONTENT_LENGTH, 0),
            (None, _) => request,
            (Some(json), None) => request.header(CONTENT_TYPE, "application/json").body(json),
            (Some(json), Some(file)) => {
                let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
                let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                let form = Form::new().part("files[0]", part.mime_str(kind.as_ref())?);
                request.multipart(form.text("payload_json", json))
            }
        })
    }
}
