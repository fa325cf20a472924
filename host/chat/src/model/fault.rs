//! Why an attempt failed, and what the person can do about it.

use reqwest::header::{HeaderMap, LOCATION};
use reqwest::{Response, Url};
use serde_json::Value;
use termhost_types::{Failure, one_line};

use super::key::Key;
use super::limits::{MAX_CALLS, MAX_REPLY_BYTES, MAX_SILENCE};
use super::request::REASONING_EFFORT;
use super::retry::{MAX_WAIT, Retry};

const MAX_CAUSE_CHARS: usize = 500;

/// How servers say that a conversation does not fit. They agree on no code.
const OVERFLOW: &[&str] = &[
    "context_length",
    "context length",
    "context size",
    "context window",
    "maximum model length",
    "prompt is too long",
];

/// It can quote the key, so it has no `Debug`, and its text leaves only through a [`Key`].
pub struct Fault {
    kind: Kind,
    cause: String,
    pub retry: Retry,
    /// The whole of what a server said against the request's form.
    pub objection: Option<String>,
}

/// A failure's code, and its advice.
#[derive(Clone, Copy, PartialEq)]
struct Kind(&'static str, &'static str);

impl Kind {
    const UNREACHABLE: Self =
        Self("unreachable", "Check OPENAI_BASE_URL, and that the server runs");
    const SILENT: Self = Self("timed_out", "Try again, or use a faster model");
    const UNAUTHORIZED: Self = Self("unauthorized", "Give a key for this server");
    const OUT_OF_CREDIT: Self = Self("out_of_credit", "Check the account's balance and limits");
    const RATE_LIMITED: Self = Self("rate_limited", "Try again later");
    const TOO_LONG: Self = Self("context_too_long", "Send less");
    const NOT_FOUND: Self = Self(
        "model_failed",
        "Check the model's name, and OPENAI_BASE_URL, which often ends in /v1",
    );
    const ELSEWHERE: Self = Self("model_failed", "Check that OPENAI_BASE_URL is the API's address");
    const REFUSED: Self = Self("model_failed", "Check the model's name, and that it takes tools");
    const BROKEN: Self = Self("model_failed", "Try again");

    fn of(status: u16, body: &str) -> Self {
        let body = body.to_ascii_lowercase();
        match status {
            300..400 => Self::ELSEWHERE,
            401 | 403 => Self::UNAUTHORIZED,
            _ if status == 402 || body.contains("insufficient_quota") => Self::OUT_OF_CREDIT,
            429 => Self::RATE_LIMITED,
            _ if status == 413 || OVERFLOW.iter().any(|it| body.contains(it)) => Self::TOO_LONG,
            404 | 405 => Self::NOT_FOUND,
            400 | 422 => Self::REFUSED,
            _ => Self::BROKEN,
        }
    }
}

impl Fault {
    fn new(kind: Kind, retry: Retry, cause: impl Into<String>) -> Self {
        Self { kind, cause: cause.into(), retry, objection: None }
    }

    /// A response whose status is no success.
    pub fn refusal(response: &Response, body: &str) -> Self {
        let (status, headers) = (response.status(), response.headers());
        let said = match headers.get(LOCATION).and_then(|it| it.to_str().ok()) {
            Some(target) if status.is_redirection() => {
                let target = target.split('?').next().unwrap_or_default();
                format!("a redirect to {target}, which is not followed")
            }
            _ => message(body).or(status.canonical_reason().map(Into::into)).unwrap_or_default(),
        };
        let status = status.as_u16();
        Self::judge(status, headers, body, format!("the server answered {status}: {said}"))
    }

    /// An error inside a response that began well.
    pub fn reported(body: &str) -> Self {
        let json = serde_json::from_str::<Value>(body).unwrap_or_default();
        let status = match (json["error"]["code"].as_u64(), json["error"]["type"].as_str()) {
            (Some(status @ 400..600), _) => status as u16,
            (_, Some("invalid_request_error")) => 400,
            _ => 500,
        };
        let cause = format!("the server failed: {}", message(body).unwrap_or_default());
        Self::judge(status, &HeaderMap::new(), body, cause)
    }

    fn judge(status: u16, headers: &HeaderMap, body: &str, cause: String) -> Self {
        let kind = Kind::of(status, body);
        let retry = match kind {
            Kind::OUT_OF_CREDIT | Kind::TOO_LONG => Retry::Never,
            _ => Retry::of(status, headers),
        };
        Self { kind, cause, retry, objection: (kind == Kind::REFUSED).then(|| body.to_owned()) }
    }

    /// A request that got no response.
    pub fn unreachable(url: &Url, error: reqwest::Error) -> Self {
        if error.is_timeout() && !error.is_connect() {
            return error.into();
        }
        let server = url.origin().ascii_serialization();
        let cause = format!("no answer from {server}: {}", root_cause(error));
        Self::new(Kind::UNREACHABLE, Retry::Soon, cause)
    }

    pub fn broken_off() -> Self {
        Self::new(Kind::BROKEN, Retry::Soon, "the reply broke off")
    }

    pub fn abandoned(finish_reason: &str) -> Self {
        Self::new(Kind::BROKEN, Retry::Soon, format!("the server gave up: {finish_reason}"))
    }

    pub fn malformed(what: &str) -> Self {
        Self::new(Kind::ELSEWHERE, Retry::Never, format!("the server sent no completion: {what}"))
    }

    pub fn too_large() -> Self {
        let limits = format!("{} MiB or {MAX_CALLS} tool calls", MAX_REPLY_BYTES >> 20);
        Self::new(Kind::BROKEN, Retry::Never, format!("the reply is over {limits}"))
    }

    /// One printable line. It is redacted first, since a cut could leave half a key.
    pub fn cause(&self, key: &Key) -> String {
        one_line(key.redact(&self.cause).trim_end_matches(['.', ':', ' ', '\n']), MAX_CAUSE_CHARS)
    }

    /// `key_source` is the variable from which this server's credential comes.
    pub fn failure(&self, key: &Key, key_source: &str) -> Failure {
        let Kind(code, advice) = self.kind;
        let objection = self.objection.as_deref().unwrap_or_default();
        let advice = match self.retry {
            Retry::After(wait) if wait > MAX_WAIT => {
                format!("It asks for a wait of {:.0} seconds", wait.as_secs_f64().ceil())
            }
            _ if self.kind == Kind::UNAUTHORIZED => format!("{advice} in {key_source}"),
            _ if objection.contains(REASONING_EFFORT) => format!(
                "Give a value that the model takes with tools, as in --request-field \
                 {REASONING_EFFORT}=none"
            ),
            _ => advice.to_owned(),
        };
        Failure::new(code, format!("{}. {advice}", self.cause(key)))
    }
}

/// A failure to read the body.
impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            let minutes = MAX_SILENCE.as_secs() / 60;
            let cause = format!("the server was silent for {minutes} minutes");
            return Self::new(Kind::SILENT, Retry::Never, cause);
        }
        Self::new(Kind::BROKEN, Retry::Soon, format!("the reply broke off: {}", root_cause(error)))
    }
}

fn root_cause(error: reqwest::Error) -> String {
    anyhow::Error::new(error.without_url()).root_cause().to_string()
}

/// The words in an error's body, wherever this server keeps them. A web page has none.
fn message(body: &str) -> Option<String> {
    let Ok(json) = serde_json::from_str::<Value>(body) else {
        let body = body.trim();
        return (!body.is_empty() && !body.starts_with('<')).then(|| body.to_owned());
    };
    let places = ["/error/message", "/0/error/message", "/error", "/message", "/detail", ""];
    let text = places.iter().find_map(|place| json.pointer(place)?.as_str());
    Some(text.map_or_else(|| json.to_string(), Into::into))
}
