//! Serves the metrics over HTTP.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use gobsmack_server::metrics::Metrics;
use gobsmack_server_core::Lobby;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const MAX_SCRAPES: usize = 16;
const TIMEOUT: Duration = Duration::from_secs(5);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn serve(listener: TcpListener, lobby: Lobby, metrics: Arc<Metrics>) {
    let mut scrapes = JoinSet::new();
    loop {
        if scrapes.len() == MAX_SCRAPES {
            scrapes.join_next().await;
        }
        match listener.accept().await {
            Ok((stream, _)) => {
                let scrape = serve_connection(stream, lobby.clone(), Arc::clone(&metrics));
                scrapes.spawn(timeout(TIMEOUT, scrape));
            }
            Err(_) => sleep(TIMEOUT).await,
        }
    }
}

async fn serve_connection(stream: TcpStream, lobby: Lobby, metrics: Arc<Metrics>) {
    let service =
        service_fn(|request| respond(request.uri().path() == "/metrics", &lobby, &metrics));
    http1::Builder::new()
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service)
        .await
        .ok();
}

async fn respond(
    found: bool,
    lobby: &Lobby,
    metrics: &Metrics,
) -> Result<Response<String>, Infallible> {
    let mut response = Response::new(String::new());
    match lobby.status().await {
        Ok(status) if found => {
            response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(OPEN_METRICS));
            *response.body_mut() = metrics.text(&status);
        }
        _ => *response.status_mut() = StatusCode::NOT_FOUND,
    }
    Ok(response)
}
