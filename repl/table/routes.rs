//! Each request that the table takes, and what all of them must pass first.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{FromRequestParts, Path, Query, Request, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use spacepaper_core::{Lang, Text};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::connections::{Connection, PATIENCE};
use super::door::Names;
use super::orders::{Order, Refusal, Verb};
use super::{Guest, Table, live, page, say};

const LONGEST_BODY: usize = 8 << 10;
/// A link's requests are taken one at a time, this far apart once it has used a second's worth.
const SPACING: Duration = Duration::from_millis(2);
const BURST: Duration = Duration::from_secs(1);
const LONGEST_QUEUE: Duration = Duration::from_secs(2);

const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

#[derive(Clone)]
struct Hall {
    table: Arc<Table>,
    /// For the spectators, then each seat: when its next request is due.
    turns: Arc<[Arc<Mutex<Instant>>]>,
}

pub fn all(table: Arc<Table>, names: Names) -> Router {
    let turns = (0..=table.shared.now().seats.len()).map(|_| Arc::new(Mutex::new(Instant::now()))).collect();
    Router::new()
        .route("/assets/{name}", get(asset))
        .route("/{key}", get(|_: Visit| async { Html(page::SHELL) }))
        .route("/{key}/", get(|visit: Visit| async move { Redirect::temporary(&format!("/{}", visit.key)) }))
        .route("/{key}/state", get(state))
        .route("/{key}/live", get(watch))
        .route("/{key}/about", get(about))
        .route("/{key}/cards.css", get(card_style))
        .route("/{key}/picture/{number}", get(picture))
        .route("/{key}/{verb}", axum::routing::post(order))
        .fallback(|| async { Refusal::not_found() })
        .with_state(Hall { table, turns })
        .layer(middleware::from_fn_with_state(Arc::new(names), screen))
}

async fn screen(State(names): State<Arc<Names>>, request: Request, next: Next) -> Response {
    let [host, origin] = [header::HOST, header::ORIGIN]
        .map(|name| request.headers().get(name).map(|it| it.to_str().unwrap_or_default()));
    let is_ours = names.accept(host.unwrap_or_default(), origin);
    let mut response = if is_ours {
        next.run(request).await
    } else {
        Refusal(StatusCode::FORBIDDEN, say::foreign()).into_response()
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// A request by a valid link.
pub struct Visit {
    pub table: Arc<Table>,
    pub key: String,
    pub guest: Guest,
    pub lang: Lang,
    pub connection: Arc<Connection>,
    turn: Arc<Mutex<Instant>>,
}

impl FromRequestParts<Hall> for Visit {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, hall: &Hall) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Speech {
            lang: String,
        }
        let key = parts.uri.path().split('/').nth(1).unwrap_or_default().to_owned();
        let guest = hall.table.scene().guest(&key).ok_or_else(Refusal::not_found)?;
        let connection = parts.extensions.get::<Arc<Connection>>().ok_or_else(Refusal::not_found)?.clone();
        connection.belongs_to(guest);
        let lang = Query::<Speech>::try_from_uri(&parts.uri)
            .ok()
            .and_then(|it| it.lang.parse().ok())
            .unwrap_or_default();
        let turn = hall.turns[guest.map_or(0, |seat| seat + 1)].clone();
        Ok(Visit { table: hall.table.clone(), key, guest, lang, connection, turn })
    }
}

impl Visit {
    /// Does `work` once the link's earlier requests are done, so that a busy client holds up only itself.
    async fn in_turn<T: Send + 'static>(
        self,
        work: impl FnOnce(&Visit) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = timeout(LONGEST_QUEUE, self.turn.clone().lock_owned()).await;
        let mut due = turn.map_err(|_| Refusal(StatusCode::TOO_MANY_REQUESTS, say::too_fast()))?;
        *due = (*due).max(Instant::now()) + SPACING;
        if let Some(wait) = due.duration_since(Instant::now()).checked_sub(BURST) {
            tokio::time::sleep(wait).await;
        }
        let done = tokio::task::spawn_blocking(move || {
            let (_turn, is_valid) = (due, self.table.scene().guest(&self.key) == Some(self.guest));
            let done = if is_valid { work(&self) } else { Err(Refusal::not_found()) };
            done.map_err(|Refusal(status, cause)| Refusal(status, Text::same(cause.get(self.lang))))
        });
        done.await.unwrap_or_else(|_| Err(Refusal::not_found()))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, document(&json!({"error": self.1.get(Lang::En)}))).into_response()
    }
}

fn document(json: &Json) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], json.to_string()).into_response()
}

async fn asset(Path(name): Path<String>) -> Result<Response, Refusal> {
    let (sort, text) = page::asset(&name).ok_or_else(Refusal::not_found)?;
    Ok(([(header::CONTENT_TYPE, sort)], text).into_response())
}

async fn card_style(visit: Visit) -> Result<Response, Refusal> {
    let style = |visit: &Visit| visit.table.scene().faces(visit.lang).style.clone();
    visit
        .in_turn(move |visit| {
            Ok(([(header::CONTENT_TYPE, "text/css; charset=utf-8")], style(visit)).into_response())
        })
        .await
}

/// A drawing that is opened on its own could otherwise run this site's scripts.
async fn picture(visit: Visit, Path((_, number)): Path<(String, usize)>) -> Result<Response, Refusal> {
    let picture = move |visit: &Visit| {
        visit.table.scene().faces(visit.lang).studio.gallery.pictures.get(number).cloned()
    };
    let (sort, bytes) = visit.in_turn(move |visit| picture(visit).ok_or_else(Refusal::not_found)).await?;
    let policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
    let headers = [
        (header::CONTENT_TYPE, sort),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::CACHE_CONTROL, "private, max-age=86400"),
    ];
    Ok((headers, bytes).into_response())
}

async fn state(visit: Visit) -> Result<Response, Refusal> {
    visit.in_turn(|visit| Ok(document(&visit.table.scene().state(visit.guest)))).await
}

async fn watch(visit: Visit, upgrade: WebSocketUpgrade) -> Response {
    upgrade
        .read_buffer_size(256)
        .write_buffer_size(0)
        .max_message_size(256)
        .max_frame_size(256)
        .on_upgrade(|socket| live::follow(socket, visit))
}

async fn about(visit: Visit, Query(subject): Query<page::Subject>) -> Result<Html<String>, Refusal> {
    let answer = move |visit: &Visit| page::about(&visit.table.scene(), visit.guest, visit.lang, &subject);
    visit.in_turn(move |visit| answer(visit).map(Html).ok_or_else(Refusal::not_found)).await
}

async fn order(
    visit: Visit,
    Path((_, verb)): Path<(String, String)>,
    body: Body,
) -> Result<Response, Refusal> {
    let verb: Verb = serde_json::from_value(json!(verb)).map_err(|_| Refusal::not_found())?;
    let body = timeout(PATIENCE, to_bytes(body, LONGEST_BODY))
        .await
        .map_err(|_| Refusal(StatusCode::REQUEST_TIMEOUT, say::too_slow()))?;
    let body = body.map_err(|cause| Refusal(StatusCode::PAYLOAD_TOO_LARGE, say::malformed(cause)))?;
    let order: Order = serde_json::from_slice(&body)
        .map_err(|cause| Refusal(StatusCode::BAD_REQUEST, say::malformed(cause)))?;
    let carry_out = move |visit: &Visit| {
        order.carry_out(verb, visit.guest, &visit.table.shared)?;
        Ok(document(&json!({"saved": true})))
    };
    visit.in_turn(carry_out).await
}
