//! A plugin's store lasts, is small, and is its own.

use termhost_types::Mode;

use crate::guest::Guest;
use crate::host::{Host, assert_fails};

crate::trials![
    values_last_and_belong_to_the_plugin_and_the_workspace,
    a_shared_store_is_apart_from_each_workspaces,
    only_one_of_many_swaps_wins,
    a_refused_change_loses_nothing,
];

const GRANT: &str = "store = true";
const GET: &str = "(call $get 'key')";
const SET: &str = "(call $set 'key' 'value')";
const REMOVE: &str = "(call $raw-unset 'key' (i32.const 0)) (call $say-outcome)";
/// Sets the key if it has no value, and says whether it did.
const CLAIM: &str = "
    (call $raw-swap 'key' (i32.const 0) '' (i32.const 1) 'claimed' (i32.const 0))
    (if (i32.eqz (call $failed))
      (then (if (i32.load8_u (i32.const 4)) (then (call $say 'won')) (else (call $say 'lost')))))";

pub const READS: &[&str] = &[GET, "(call $raw-keys (i32.const 0)) (call $say-outcome)"];
pub const WRITES: &[&str] = &[SET, REMOVE, CLAIM];

async fn run(host: &Host, code: &str) -> String {
    host.run_guest(Guest::with(GRANT, code)).await
}

async fn values_last_and_belong_to_the_plugin_and_the_workspace() {
    let mut host = Host::new();
    assert_fails(&run(&host, &format!("{SET} (unreachable)")).await, "plugin_failed", "");
    assert_eq!(host.run_guest(Guest { name: "rival", ..Guest::with(GRANT, GET) }).await, "none");

    host.caller.owner = "second".into();
    host.caller.workspace = host.path("");
    assert_eq!(run(&host, GET).await, "none");
    host.caller.workspace = host.path("workspace/../workspace");
    assert_eq!(run(&host, GET).await, "value");
    assert_eq!(run(&host, &format!("{REMOVE} {GET}")).await, "none");
}

async fn a_shared_store_is_apart_from_each_workspaces() {
    let mut host = Host::new();
    let shared = |code| Guest::with("store = 'shared'", code);
    host.run_guest(shared(SET)).await;
    host.caller.workspace = host.path("");
    assert_eq!(host.run_guest(shared(GET)).await, "value");
    assert_eq!(host.run_guest(Guest { granted: GRANT, ..shared(GET) }).await, "none");
}

async fn only_one_of_many_swaps_wins() {
    let host = Host::new();
    let [one, other] = [(); 2].map(|()| host.load(Guest::with(GRANT, CLAIM).package()));
    tokio::join!(one.tools(), other.tools());
    let calls = tokio::join!(host.call(&one), host.call(&other), host.call(&one));
    let mut outcomes = <[String; 3]>::from(calls);
    outcomes.sort();
    assert_eq!(outcomes, ["lost", "lost", "won"]);
    assert_eq!(run(&host, GET).await, "claimed");
}

async fn a_refused_change_loses_nothing() {
    let mut host = Host::new();
    let fill = |key| format!("(call $set '{key}' (call $filler (i32.const 600_000)))");
    assert_eq!(run(&host, &format!("{SET} {}", fill("other"))).await, "done");
    assert_fails(&run(&host, &fill("key")).await, "limit_reached", "over 1 MiB");

    host.caller.mode = Mode::ReadOnly;
    for code in WRITES {
        assert_fails(&run(&host, code).await, "not_granted", "read-only");
    }
    assert_eq!(run(&host, GET).await, "value");
}
