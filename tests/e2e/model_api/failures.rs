//! Retries, and what is said when they do not help.

use std::time::{Duration, SystemTime};

use tokio::net::TcpSocket;

use super::{ask, ask_with};
use crate::support::json;
use crate::support::model::{Answer, Model};

fn passing(status: u16) -> Answer {
    Answer::error(status, "not now").header("retry-after-ms", "1")
}

#[test]
fn passing_failures_are_retried() {
    let model =
        Model::new([408, 409, 429, 503].map(passing).into_iter().chain([Answer::text("hi")]));
    let outcome = ask(&model);
    assert_eq!(outcome.answer(), "hi");
    assert_eq!(outcome.stderr.matches("not now").count(), 4, "{}", outcome.stderr);
}

#[test]
fn retries_end() {
    for (status, code) in [(429, "rate_limited"), (500, "model_failed")] {
        let model = Model::with(move |_| passing(status));
        assert!(ask(&model).failed(1, code).contains("not now"));
        assert_eq!(model.requests().len(), 5);
    }
}

#[test]
fn a_server_that_is_down_is_named() {
    // It holds the port, and does not listen.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let server = format!("http://{}", socket.local_addr().unwrap());
    let outcome = ask_with(&Model::new([]), |chat| chat.env("OPENAI_BASE_URL", &server));
    assert!(outcome.failed(1, "unreachable").contains(&format!("{server}: Connection refused")));
    assert_eq!(outcome.stderr.matches("retrying").count(), 4, "{}", outcome.stderr);
}

#[test]
fn lasting_failures_are_reported_at_once() {
    let quota = json!({ "error": { "message": "No credit.", "type": "insufficient_quota" } });
    let long = json!({ "error": { "message": "Too much.", "code": "context_length_exceeded" } });
    let tomorrow = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(86_400));
    let page = "<html>Welcome</html>";
    for (answer, code, expected) in [
        (Answer::error(400, "a\n\x1b[2Jb"), "model_failed", "400: a \u{fffd}[2Jb. "),
        (passing(401), "unauthorized", "OPENAI_API_KEY"),
        (Answer::body(403, "text/html", page), "unauthorized", "403: Forbidden. "),
        (passing(402), "out_of_credit", "not now"),
        (
            Answer::json(404, &json!({ "error": "no such model" })),
            "model_failed",
            ": no such model",
        ),
        (Answer::json(422, &json!({ "detail": "bad role" })), "model_failed", ": bad role"),
        (Answer::json(429, &quota), "out_of_credit", "No credit. "),
        (Answer::json(400, &long), "context_too_long", "Too much. "),
        (Answer::error(500, "exceeds the available context size"), "context_too_long", "Send less"),
        (passing(503).header("x-should-retry", "false"), "model_failed", "not now"),
        (Answer::error(429, "").header("retry-after", "61"), "rate_limited", "61 seconds"),
        (Answer::error(503, "").header("retry-after", &tomorrow), "model_failed", "wait of 86"),
        (Answer::body(400, "text/plain", &"x".repeat(1 << 20)).stalled(), "model_failed", "x…"),
        (Answer::body(200, "text/html", page), "model_failed", "OPENAI_BASE_URL"),
        (Answer::json(200, &quota), "out_of_credit", "No credit. "),
    ] {
        let model = Model::new([answer]);
        let outcome = ask(&model);
        let message = outcome.failed(1, code);
        assert!(message.contains(expected) && message.len() < 700, "{message}");
        assert_eq!(model.requests().len(), 1, "{message}");
    }
}
