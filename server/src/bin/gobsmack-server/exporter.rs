//! Serves the metrics over HTTP.

use std::convert::Infallible;
use std::time::Duration;

use gobsmack_server::Lobby;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const MOST_AT_ONCE: usize = 16;
const PATIENCE: Duration = Duration::from_secs(5);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn serve(listener: TcpListener, lobby: Lobby) {
    let mut scrapes = JoinSet::new();
    loop {
        if scrapes.len() == MOST_AT_ONCE {
            scrapes.join_next().await;
        }
        match listener.accept().await {
            Ok((stream, _)) => {
                drop(scrapes.spawn(timeout(PATIENCE, answer(stream, lobby.clone()))))
            }
            Err(_) => sleep(PATIENCE).await,
        }
    }
}

async fn answer(stream: TcpStream, lobby: Lobby) {
    let service = service_fn(|request| page(request.uri().path() == "/metrics", &lobby));
    http1::Builder::new()
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service)
        .await
        .ok();
}

async fn page(found: bool, lobby: &Lobby) -> Result<Response<String>, Infallible> {
    let mut response = Response::new(String::new());
    match lobby.metrics().await {
        Ok(text) if found => {
            response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(OPEN_METRICS));
            *response.body_mut() = text;
        }
        _ => *response.status_mut() = StatusCode::NOT_FOUND,
    }
    Ok(response)
}
