//! What a plugin must be, and what its tools are given.

use std::sync::Arc;

use serde_json::json;
use termhost_runtime::Package;
use termhost_types::Nobody;

use crate::guest::{CLOCK, Guest};
use crate::host::{Host, assert_fails};

crate::trials![
    the_built_in_plugin_lists_its_tools_in_order,
    a_broken_plugin_is_refused_with_the_cause,
    a_guest_for_a_later_interface_loads_or_is_told_why_not,
    a_plugin_cannot_sleep_through_its_loading,
    a_guest_gets_only_arguments_that_fit_its_schema,
];

async fn the_built_in_plugin_lists_its_tools_in_order() {
    let tools = Host::new().load(Package::built_in()).tools().await;
    let names = Vec::from_iter(tools.iter().map(|tool| tool.name.trim_start_matches("terminal_")));
    assert_eq!(names, ["open", "send", "read", "signal", "list", "close"]);
    assert_eq!(tools[1].arguments.main(), Some("text"));
}

async fn a_broken_plugin_is_refused_with_the_cause() {
    let sound = Guest::new("(call $say 'fine')");
    let holding = |wasm: &[u8]| Package { component: wasm.to_vec().into(), ..sound.package() };
    let describing = |describe| Guest { describe, ..sound }.package();
    let novelty = r#"(import "test:guest/novelty" "run" (func))"#;
    let twins = r#"'[{"name": "a", "description": ""}, {"name": "a", "description": ""}]'"#;
    let host = Host::new();
    for (package, cause) in [
        (holding(&sound.package().component[..100]), "its component is not valid"),
        (holding(&vec![0; (64 << 20) + 1]), "its component is over 64 MiB"),
        (holding(b"\0asm\x0d\0\x01\0"), "it does not export its tools"),
        (Guest { imports: novelty, ..sound }.package(), "it imports what this host lacks"),
        (Guest { requests: "network = true", ..sound }.package(), "line 6: unknown key `network`"),
        (describing("'{'"), "descriptions are malformed"),
        (describing(twins), "two tools named a"),
        (describing("(unreachable)"), "the plugin demo was stopped"),
    ] {
        let runtime = host.load(package);
        assert!(runtime.tools().await.is_empty());
        assert_fails(&host.call(&runtime).await, "plugin_failed", cause);
    }
}

async fn a_guest_for_a_later_interface_loads_or_is_told_why_not() {
    let host = Host::new();
    // A name of the same length leaves the component valid.
    let run_renamed = async |renames: &[(&str, &str)]| {
        let mut package = Guest::new("(call $say 'fine')").package();
        for (old, new) in renames {
            let old = regex::bytes::Regex::new(&regex::escape(old)).unwrap();
            package.component = old.replace_all(&package.component, new.as_bytes()).to_vec().into();
        }
        host.call(&host.load(package)).await
    };
    let minor = ("@1.5.0", "@1.6.0");
    assert_eq!(run_renamed(&[("@1.5.0", "@1.0.0")]).await, "fine");
    assert_eq!(run_renamed(&[minor]).await, "fine");
    for (renames, version) in [
        (&[minor, ("read-screen", "read-future")][..], "1.6.0"),
        (&[("@1.5.0", "@2.0.0")], "2.0.0"),
        (&[("tools@1.5.0", "tools@2.0.0")], "2.0.0"),
    ] {
        let cause = format!("built for termhost:plugin@{version}, and this termhost has 1.5.0");
        assert_fails(&run_renamed(renames).await, "plugin_failed", &cause);
    }
}

async fn a_plugin_cannot_sleep_through_its_loading() {
    let describe = "(call $block (call $timer (i64.const 3600_000_000_000))) '[]'";
    let text = Host::new().run_guest(Guest { imports: CLOCK, describe, ..Guest::new("") }).await;
    assert_fails(&text, "plugin_failed", "it ran for more than 10 s");
}

async fn a_guest_gets_only_arguments_that_fit_its_schema() {
    let echo = Guest::new("(call $say (local.get $arguments) (local.get $arguments-bytes))");
    let describe = r#"'[{"name": "run", "description": "Echoes.",
        "inputSchema": {"properties": {"maxCount": {"type": "integer"}}}}]'"#;
    let host = Host::new();
    let runtime = host.load(Guest { describe, ..echo }.package());
    let call = async |tool, arguments| {
        runtime.call(host.caller.clone(), tool, arguments, Arc::new(Nobody)).await
    };

    assert_eq!(call("run", json!({"max_count": "3"})).await.unwrap().text, r#"{"maxCount":3}"#);
    for (tool, arguments, cause) in [
        ("run", json!({"maxCount": "many"}), "maxCount must be a whole number"),
        ("run", json!({"mode": "danger-full-access"}), "mode is not an argument"),
        ("unlisted", json!({}), "the tools are run"),
    ] {
        let failure = call(tool, arguments).await.unwrap_err();
        assert_fails(&failure.to_string(), "invalid_argument", cause);
    }
}
