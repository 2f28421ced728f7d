//! The HTTP server for `/healthz` and `/metrics`.

use std::{io, net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::encoding::text::encode;
use strum::VariantArray;
use tokio::{sync::Mutex, time::Instant};

use super::{Dependency, Metrics};
use crate::engine::App;

/// Usage is counted again only after this many times as long as the last count took. A small
/// database then always shows fresh figures, and a big one spends little time on them.
const REST_FACTOR: u32 = 20;

struct Endpoint {
    metrics: Arc<Metrics>,
    next_count: Mutex<Instant>,
}

impl Metrics {
    /// Starts serving, and gives the address that it got.
    pub async fn listen(self: Arc<Self>, address: SocketAddr) -> io::Result<SocketAddr> {
        let listener = tokio::net::TcpListener::bind(address).await?;
        let bound = listener.local_addr()?;
        let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(figures));
        let endpoint = Endpoint { metrics: self, next_count: Instant::now().into() };
        tokio::spawn(axum::serve(listener, routes.with_state(endpoint.into())).into_future());
        Ok(bound)
    }

    /// Usage is counted from this call on. Until then, the bot is still waiting for Discord.
    pub fn count_usage_of(&self, app: Arc<App>) {
        self.app.get_or_init(|| app);
    }
}

async fn health(State(endpoint): State<Arc<Endpoint>>) -> impl IntoResponse {
    match Dependency::VARIANTS
        .iter()
        .find(|&&dependency| endpoint.metrics.up[dependency as usize].get() == 0)
    {
        Some(dependency) => {
            (StatusCode::SERVICE_UNAVAILABLE, format!("{}\n", dependency.trouble()))
        }
        None => (StatusCode::OK, "ok\n".into()),
    }
}

async fn figures(State(endpoint): State<Arc<Endpoint>>) -> Result<impl IntoResponse, StatusCode> {
    endpoint.count_usage().await;
    let mut text = String::new();
    encode(&mut text, &endpoint.metrics.registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}

impl Endpoint {
    /// If the database fails, the last figures stay, and `database_up` tells why.
    async fn count_usage(&self) {
        let began = Instant::now();
        let Some(mut next) = self.next_count.try_lock().ok().filter(|next| **next <= began) else {
            return;
        };
        if let Some(app) = self.metrics.app.get()
            && let Ok(usage) = app.usage().await
        {
            self.metrics.note_usage(usage);
        }
        *next = Instant::now() + began.elapsed() * REST_FACTOR;
    }
}
