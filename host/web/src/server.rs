//! The page's HTTP server.
//!
//! | Request | Token | Answer |
//! | --- | --- | --- |
//! | `GET` a file | none | One of the [`assets`] |
//! | `POST /enter` | the link's code | The page's token |
//! | `POST /feed` | the page's | JSON lines from the hosts, until either end leaves |
//! | `POST /requests` | the page's | Nothing, once its array of requests is on the way to the hosts |

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{self, State};
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use termhost_protocol::person::{Client, Target};
use termhost_protocol::{Request, Role};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use super::pages::{Page, Pages};
use super::{assets, feed, guard};

const MAX_CONNECTIONS: usize = 128;
/// Room for a paste of 1 MiB, as an array of numbers.
const MAX_BODY_BYTES: usize = 5 << 20;
/// A failure to accept, such as a lack of descriptors, would repeat at once.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CACHE_CONTROL, "no-store"),
    // xterm.js writes style elements.
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// The page shows the text to the person.
type Refusal = (StatusCode, String);
type Answer<T = Response> = Result<T, Refusal>;

pub struct Server {
    pub pages: Pages,
    pub target: Target,
}

impl Server {
    /// `axum::serve` would bound neither the number of connections nor the wait for a request.
    pub async fn run(self, listener: TcpListener) -> Infallible {
        let routes = Router::new()
            .route("/enter", post(enter))
            .route("/feed", post(feed))
            .route("/requests", post(pass_on))
            .method_not_allowed_fallback(asset)
            .fallback(asset)
            .with_state(Arc::new(self));
        let mut connections = JoinSet::new();
        loop {
            tokio::select! {
                accepted = listener.accept(), if connections.len() < MAX_CONNECTIONS => {
                    match accepted {
                        Ok((stream, _)) => drop(connections.spawn(serve(stream, routes.clone()))),
                        Err(_) => tokio::time::sleep(ACCEPT_PAUSE).await,
                    }
                }
                // A connection's failure concerns only its page.
                Some(_) = connections.join_next() => {}
            }
        }
    }

    fn page(&self, headers: &HeaderMap) -> Answer<Arc<Page>> {
        self.pages.find(guard::token(headers)).ok_or_else(|| shut_out("This page has expired."))
    }
}

async fn serve(stream: TcpStream, routes: Router) -> anyhow::Result<()> {
    stream.set_nodelay(true)?;
    let service =
        TowerToHyperService::new(routes.layer(from_fn_with_state(stream.local_addr()?, admit)));
    // The timer ends connections that send no request.
    let mut http = http1::Builder::new();
    Ok(http.timer(TokioTimer::new()).serve_connection(TokioIo::new(stream), service).await?)
}

/// Stands before every route.
async fn admit(State(local): State<SocketAddr>, request: extract::Request, next: Next) -> Response {
    let answer = if !guard::names_us(request.headers(), local) {
        Err("Use the IP address and port of the link.")
    } else if request.method() != Method::GET && !guard::is_from_our_page(request.headers()) {
        Err("Only termhost's own page may ask this.")
    } else {
        Ok(next.run(request).await)
    };
    (HEADERS, answer.map_err(|text| (StatusCode::FORBIDDEN, text))).into_response()
}

async fn asset(method: Method, uri: Uri) -> Answer {
    let found = assets::find(uri.path()).filter(|_| method == Method::GET);
    let (kind, content) =
        found.ok_or_else(|| refuse(StatusCode::NOT_FOUND, "There is no such page."))?;
    Ok(([(header::CONTENT_TYPE, kind)], content).into_response())
}

async fn enter(State(server): State<Arc<Server>>, headers: HeaderMap) -> Answer<String> {
    let token = server.pages.admit(guard::token(&headers)).map_err(unavailable)?;
    token.ok_or_else(|| shut_out("A link works only once."))
}

async fn feed(State(server): State<Arc<Server>>, headers: HeaderMap) -> Answer {
    let page = server.page(&headers)?;
    let client = Client::connect(&server.target).await.map_err(unavailable)?;
    let mut lines = feed::start(page, guard::tab(&headers), client);
    let body = Body::from_stream(futures_util::stream::poll_fn(move |context| {
        lines.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
    }));
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], body).into_response())
}

async fn pass_on(State(server): State<Arc<Server>>, headers: HeaderMap, body: Body) -> Answer<()> {
    let page = server.page(&headers)?;
    let body = to_bytes(body, MAX_BODY_BYTES).await;
    let body = body.map_err(|_| refuse(StatusCode::PAYLOAD_TOO_LARGE, "That is too much at once."));
    // The parser's own error may quote the body, and so a secret.
    let requests = (serde_json::from_slice::<Vec<Request>>(&body?).ok())
        .filter(|requests| requests.iter().all(|it| it.suits(Role::Person)))
        .ok_or_else(|| refuse(StatusCode::BAD_REQUEST, "That is not an array of requests."))?;

    // The page follows terminals by itself, so an agent could keep it alive that way.
    // An empty array says that the person has done something else.
    let is_automatic = |it: &Request| {
        matches!(
            it,
            Request::Attend
                | Request::Watch { .. }
                | Request::Unwatch { .. }
                | Request::Query { .. }
        )
    };
    if requests.is_empty() || !requests.iter().all(is_automatic) {
        page.token().renew();
    }
    let no_feed = || refuse(StatusCode::CONFLICT, "The page is not connected.");
    let feed = page.feed(guard::tab(&headers)).ok_or_else(no_feed)?;
    for request in requests {
        feed.send(request).await.map_err(|_| no_feed())?;
    }
    Ok(())
}

fn refuse(status: StatusCode, text: &str) -> Refusal {
    (status, text.to_owned())
}

fn shut_out(cause: &str) -> Refusal {
    (
        StatusCode::UNAUTHORIZED,
        format!("{cause} Open the newest link that termhost ui has printed."),
    )
}

fn unavailable(error: anyhow::Error) -> Refusal {
    (StatusCode::SERVICE_UNAVAILABLE, format!("{error:#}"))
}
