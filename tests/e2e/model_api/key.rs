//! The key goes to the server that was named, and nowhere else.

use std::io::Write;
use std::process::Stdio;

use super::{ask, ask_with};
use crate::support::model::{Answer, KEY, Model};
use crate::support::{Scene, json};

/// The environment of an unconfined terminal, and what that terminal can read of the chat's.
fn environments(scene: &Scene, user: &str, variables: &[(&str, &str)]) -> [String; 2] {
    let look = "env > own; cat /proc/$(cat pid)/environ > chats";
    let model = Model::calling(&[
        ("terminal_open", json!({ "name": "main" })),
        ("terminal_send", json!({ "sessionId": "main", "text": look })),
    ]);
    let mut chat = model.chat(scene);
    chat.args(["--mode", "danger-full-access"]).envs(variables.to_vec()).env("UNRELATED", "kept");
    chat.env("OPENAI_BASE_URL", format!("http://{user}{}", model.address));
    let mut chat =
        chat.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    scene.file("pid", chat.id().to_string());
    chat.stdin.take().unwrap().write_all(b"look").unwrap();
    assert!(chat.wait().unwrap().success());
    ["own", "chats"].map(|file| scene.content(file))
}

#[test]
fn a_terminal_cannot_find_the_key() {
    let variables = [("DEEPSEEK_API_KEY", "other-123"), ("COPY", &format!("Bearer {KEY}"))];
    for scene in Scene::for_each_user() {
        let found = environments(&scene, "me:pass-123@", &variables).concat();
        assert!(found.contains("UNRELATED=kept"), "{found}");
        for secret in [KEY, "pass-123", "other-123"] {
            assert!(!found.contains(secret), "{found}");
        }
    }
}

/// With only a placeholder the chat's memory stays open, so the overwriting shows.
#[test]
fn the_key_is_overwritten_where_it_arrived() {
    let [_, chats] = environments(&Scene::new(), "", &[("OPENAI_API_KEY", "placeholder")]);
    assert!(chats.contains("UNRELATED=kept") && !chats.contains("placeholder"), "{chats}");
}

#[test]
fn echoed_credentials_are_redacted() {
    for (user, query, sent) in [
        ("", "", format!("Bearer {KEY}")),
        ("", "?key=query-123", format!("Bearer {KEY}")),
        ("me:pass%40123@", "", "Basic bWU6cGFzc0AxMjM=".to_owned()),
    ] {
        let mut statuses = [500, 401].into_iter();
        let model = Model::with(move |request| {
            let echo = format!("{} at {}", request.headers["authorization"], request.target);
            Answer::error(statuses.next().unwrap(), &echo).header("retry-after", "0")
        });
        let url = format!("http://{user}{}{query}", model.address);
        let outcome =
            ask_with(&model, |chat| chat.env("OPENAI_BASE_URL", url).env("TERMHOST_LOG", "trace"));
        assert_eq!(model.request(0).headers["authorization"], sent);
        assert!(outcome.failed(1, "unauthorized").contains(" [key] at /chat"), "{}", outcome.json);
        let printed = format!("{}{}", outcome.json, outcome.stderr);
        assert_eq!(printed.contains("in OPENAI_BASE_URL"), !user.is_empty(), "{printed}");
        for secret in [KEY, "query-123", "pass%40123", "pass@123", "bWU6"] {
            assert!(!printed.contains(secret), "{printed}");
        }
    }
}

#[test]
fn a_placeholder_leaves_text_alone() {
    let model = Model::new([Answer::error(404, "run ollama pull first")]);
    let outcome = ask_with(&model, |chat| chat.env("OPENAI_API_KEY", "ollama"));
    assert!(outcome.failed(1, "model_failed").contains("run ollama pull first"));
}

#[test]
fn a_redirect_is_not_followed() {
    let other = Model::new([]);
    let target = format!("http://{}/v2", other.address);
    let model = Model::new([Answer::error(307, "").header("location", &target)]);
    assert!(ask(&model).failed(1, "model_failed").contains(&target));
    assert!(other.requests().is_empty());
}
