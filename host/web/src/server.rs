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

use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Full, Limited, StreamBody};
use hyper::body::{Bytes, Frame, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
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

const TEXT: &str = "text/plain; charset=utf-8";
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

type HttpRequest = hyper::Request<Incoming>;
type Body = UnsyncBoxBody<Bytes, Infallible>;
type Response = hyper::Response<Body>;

/// The page shows the text to the person.
struct Refusal(StatusCode, String);

pub struct Server {
    pages: Pages,
    target: Target,
}

impl Server {
    pub fn new(pages: Pages, target: Target) -> Arc<Self> {
        Arc::new(Self { pages, target })
    }

    pub async fn run(self: Arc<Self>, listener: TcpListener) -> Infallible {
        let mut connections = JoinSet::new();
        loop {
            tokio::select! {
                accepted = listener.accept(), if connections.len() < MAX_CONNECTIONS => {
                    match accepted {
                        Ok((stream, _)) => drop(connections.spawn(self.clone().serve(stream))),
                        Err(_) => tokio::time::sleep(ACCEPT_PAUSE).await,
                    }
                }
                // A connection's failure concerns only its page.
                Some(_) = connections.join_next() => {}
            }
        }
    }

    async fn serve(self: Arc<Self>, stream: TcpStream) -> anyhow::Result<()> {
        stream.set_nodelay(true)?;
        let (server, local) = (&self, stream.local_addr()?);
        let service = service_fn(|request| async move {
            let answer = server.answer(request, local).await;
            Ok::<_, Infallible>(answer.unwrap_or_else(Refusal::into_response))
        });
        // The timer ends connections that send no request.
        let mut http = http1::Builder::new();
        Ok(http.timer(TokioTimer::new()).serve_connection(TokioIo::new(stream), service).await?)
    }

    async fn answer(&self, request: HttpRequest, local: SocketAddr) -> Result<Response, Refusal> {
        let not_found = || refuse(StatusCode::NOT_FOUND, "There is no such page.");
        if !guard::names_us(request.headers(), local) {
            return Err(refuse(StatusCode::FORBIDDEN, "Use the IP address and port of the link."));
        }
        if request.method() == Method::GET {
            let (kind, content) = assets::find(request.uri().path()).ok_or_else(not_found)?;
            return Ok(respond(kind, whole(content)));
        }
        if !guard::is_from_our_page(request.headers()) {
            return Err(refuse(StatusCode::FORBIDDEN, "Only termhost's own page may ask this."));
        }
        let token = guard::token(request.headers());
        match (request.method(), request.uri().path()) {
            (&Method::POST, "/enter") => self.enter(token),
            (&Method::POST, "/feed") => self.feed(self.page(token)?).await,
            (&Method::POST, "/requests") => pass_on(self.page(token)?, request.into_body()).await,
            _ => Err(not_found()),
        }
    }

    fn enter(&self, code: &str) -> Result<Response, Refusal> {
        let token = self.pages.admit(code)?.ok_or_else(|| shut_out("A link works only once."))?;
        Ok(respond(TEXT, whole(token)))
    }

    fn page(&self, token: &str) -> Result<Arc<Page>, Refusal> {
        self.pages.find(token).ok_or_else(|| shut_out("This page has expired."))
    }

    async fn feed(&self, page: Arc<Page>) -> Result<Response, Refusal> {
        let mut lines = feed::start(page, Client::connect(&self.target).await?);
        let frames = futures_util::stream::poll_fn(move |context| {
            lines.poll_recv(context).map(|line| line.map(|line| Ok(Frame::data(line))))
        });
        Ok(respond("application/x-ndjson", StreamBody::new(frames).boxed_unsync()))
    }
}

async fn pass_on(page: Arc<Page>, body: Incoming) -> Result<Response, Refusal> {
    let body = Limited::new(body, MAX_BODY_BYTES).collect().await;
    let body = body.map_err(|_| refuse(StatusCode::PAYLOAD_TOO_LARGE, "That is too much at once."));
    // The parser's own error may quote the body, and so a secret.
    let requests = (serde_json::from_slice(&body?.to_bytes()).ok())
        .filter(|requests: &Vec<Request>| requests.iter().all(|it| it.suits(Role::Person)))
        .ok_or_else(|| refuse(StatusCode::BAD_REQUEST, "That is not an array of requests."))?;

    // The page watches each new terminal by itself, so an agent could keep it alive that way.
    // An empty array is how the person asks for more time.
    let is_automatic = |it: &Request| matches!(it, Request::Attend | Request::Watch { .. });
    if requests.is_empty() || !requests.iter().all(is_automatic) {
        page.token().renew();
    }
    let no_feed = || refuse(StatusCode::CONFLICT, "The page is not connected.");
    let feed = page.feed().ok_or_else(no_feed)?;
    for request in requests {
        feed.send(request).await.map_err(|_| no_feed())?;
    }
    Ok(respond(TEXT, whole("")))
}

fn respond(kind: &'static str, body: Body) -> Response {
    let mut response = Response::new(body);
    let headers = HEADERS.into_iter().chain([(header::CONTENT_TYPE, kind)]);
    response.headers_mut().extend(headers.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
}

fn whole(content: impl Into<Bytes>) -> Body {
    Full::new(content.into()).boxed_unsync()
}

fn refuse(status: StatusCode, text: &str) -> Refusal {
    Refusal(status, text.to_owned())
}

fn shut_out(cause: &str) -> Refusal {
    let text = format!("{cause} Open the newest link that termhost ui has printed.");
    Refusal(StatusCode::UNAUTHORIZED, text)
}

impl Refusal {
    fn into_response(self) -> Response {
        let mut response = respond(TEXT, whole(self.1));
        *response.status_mut() = self.0;
        response
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        Self(StatusCode::SERVICE_UNAVAILABLE, format!("{error:#}"))
    }
}
