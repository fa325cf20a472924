//! A guest can ask a person, but cannot skip a question or wear the person down.

use std::sync::{Arc, Mutex};

use serde_json::json;
use termhost_runtime::{Manifest, Package, Runtime, Settings};
use termhost_types::{Answer, Asking, Person, Question};

use crate::guest::Guest;
use crate::host::{Host, assert_fails};

crate::trials![
    a_guest_with_no_preview_is_confirmed_before_it_runs,
    a_guest_built_for_an_earlier_interface_keeps_its_previews,
    a_guest_asks_only_so_often,
    a_guest_gets_no_further_folder_unasked,
];

const IMPORTS: &str = r#"
    (import "termhost:plugin/person@1.5.0" "confirm" (func $confirm (param i32 i32 i32)))
    (import "termhost:plugin/terminal@1.5.0" "[method]open-options.add-writable"
      (func $add-writable (param i32 i32 i32)))"#;

async fn a_guest_with_no_preview_is_confirmed_before_it_runs() {
    let (text, asked) = run("unreachable", |it| it.confirm = vec!["run".into()]).await;
    assert_fails(&text, "declined", "run");
    let (tool, arguments) = ("run".into(), "{}".into());
    let [Question::Confirm { workspace, .. }] = &asked[..] else { panic!("{asked:?}") };
    let workspace = workspace.clone();
    assert!(std::path::Path::new(&workspace).is_absolute(), "{workspace}");
    assert_eq!(asked, [Question::Confirm { tool, arguments, description: None, workspace }]);
}

async fn a_guest_built_for_an_earlier_interface_keeps_its_previews() {
    let manifest = include_str!("../../../../manifest.toml");
    // A name of the same length leaves the component valid.
    let name = regex::bytes::Regex::new(r"previews@1\.\d\.\d").unwrap();
    let component = include_bytes!("../../../../plugin/terminal.wasm");
    assert!(name.is_match(component));
    let package = Package {
        manifest: manifest.into(),
        component: name.replace_all(component, b"previews@1.0.0").to_vec().into(),
        grant: Manifest::parse(manifest).unwrap().capabilities,
        settings: serde_json::Map::new(),
        stand_in: None,
    };
    let host = Host::new();
    let confirm = vec!["terminal_send".into()];
    let settings = Settings { confirm, ..Settings::new(host.path("home")) };
    let runtime = Runtime::with_plugin(settings, host.terminals.clone(), package).unwrap();
    let (person, input) = (Arc::new(Refuser::default()), json!({ "sessionId": "main" }));
    runtime.call(host.caller.clone(), "terminal_send", input, person.clone()).await.unwrap_err();
    let asked = person.0.lock().unwrap();
    assert!(matches!(asked[..], [Question::Confirm { description: Some(_), .. }]), "{asked:?}");
}

async fn a_guest_asks_only_so_often() {
    let (text, asked) = run(&"(call $confirm 'Please?' (i32.const 0))".repeat(20), |_| ()).await;
    assert_fails(&text, "limit_reached", "16 times");
    assert_eq!(asked.len(), 16);
}

async fn a_guest_gets_no_further_folder_unasked() {
    let open = "(local $options i32)
        (local.set $options (call $new-options))
        (call $add-writable (local.get $options) '..')
        (call $raw-open (local.get $options) (i32.const 0))
        (call $say-outcome)";
    let (text, asked) = run(open, |it| it.person = true).await;
    assert_fails(&text, "declined", "");
    assert_eq!(asked.len(), 1);
    assert_fails(&run(open, |_| ()).await.0, "no_person", "--person");
}

/// Returns the call's text, and what was put to a person who always says no.
async fn run(code: &str, configure: fn(&mut Settings)) -> (String, Vec<Question>) {
    let host = Host::new();
    let mut settings = Settings::new(host.path("home"));
    configure(&mut settings);
    let package = Guest { imports: IMPORTS, ..Guest::new(code) }.package();
    let runtime = Runtime::with_plugin(settings, host.terminals.clone(), package).unwrap();
    let person = Arc::new(Refuser::default());
    let result = runtime.call(host.caller.clone(), "run", json!({}), person.clone()).await;
    let asked = person.0.lock().unwrap().clone();
    (result.map_or_else(|failure| failure.to_string(), |output| output.text), asked)
}

#[derive(Default)]
struct Refuser(Mutex<Vec<Question>>);

impl Person for Refuser {
    fn ask(&self, _: &str, asked: Question) -> Asking<'_> {
        self.0.lock().unwrap().push(asked);
        Box::pin(async { Answer::Declined })
    }
}
