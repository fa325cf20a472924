//! The cap on results, and the limits on a guest's time, memory and log.

use termhost_runtime::Runtime;

use crate::guest::{CLOCK, Guest};
use crate::host::{Host, assert_fails};
use crate::terminals::OPEN;

crate::trials![
    text_and_failures_are_cut_to_the_budget,
    a_guest_that_passes_a_limit_is_stopped_with_the_cause,
    a_spinning_guest_is_stopped_and_holds_up_no_other,
    waiting_is_not_running,
    a_guest_that_sleeps_for_ever_can_be_cancelled,
    each_call_gets_a_fresh_instance,
];

async fn text_and_failures_are_cut_to_the_budget() {
    for (code, start) in [
        ("(call $say (call $filler (i32.const 1_000_000)))", "xxx"),
        ("(call $result (i32.const 1) 'own' (call $filler (i32.const 1_000_000)))", "own: xxx"),
        ("(call $result (i32.const 1) (call $filler (i32.const 1_000_000)) '')", "plugin_failed"),
    ] {
        let text = Host::new().run(code).await;
        assert!(text.starts_with(start) && text.contains("bytes omitted"), "{text:.80}");
        assert!((29_990..=30_000).contains(&text.len()));
    }
}

async fn a_guest_that_passes_a_limit_is_stopped_with_the_cause() {
    let hoard = "(loop (call $set-text (call $new-input) (i32.const 0x10000) (i32.const 0x100000))
        (br 0))";
    let huge =
        "(drop (memory.grow (i32.const 2000))) (call $say (call $filler (i32.const 99_000_000)))";
    let imports = r#"
        (import "wasi:cli/stdout@0.2.0" "get-stdout" (func $stdout (result i32)))
        (import "wasi:io/streams@0.2.0" "[method]output-stream.blocking-write-and-flush"
          (func $print (param i32 i32 i32 i32)))"#;
    let flood = "(loop (call $print (call $stdout) (call $filler (i32.const 4096)) (i32.const 0))
        (br_if 0 (i32.eqz (call $failed))))";
    let host = Host::new();
    let bystander = Bystander::start(&host).await;
    for (code, cause) in [
        (huge, "too much data is being copied"),
        (flood, "it logged more than 256 KiB"),
        ("(call $recurse)", "it overflowed its stack"),
        ("(i32.store (i32.const -16) (i32.const 0))", "outside its memory"),
        ("(call $result (i32.const 0) '' (call $filler (i32.const 3_000_000)))", "over the limit"),
        ("(call $result (i32.const 0) '' '[]')", "not a JSON object"),
        ("(drop (memory.grow (i32.const 4096)))", "more than 256 MiB"),
        (hoard, "more than 256 MiB"),
        ("(loop (drop (call $new-input)) (br 0))", "resource table"),
        ("(loop (call $log 'debug' '') (br 0))", "it logged more than 256 KiB"),
        ("(call $log 'error' 'out of luck') (unreachable)", "was stopped: out of luck"),
        ("(call $say (i32.const -16) (i32.const 32))", "out of bounds"),
        ("(call $text (i32.const 77) (i32.const 0))", "unknown handle"),
    ] {
        let text = host.run_guest(Guest { imports, ..Guest::new(code) }).await;
        assert_fails(&text, "plugin_failed", cause);
        bystander.assert_unharmed().await;
    }
    host.shut_down().await;
}

async fn a_spinning_guest_is_stopped_and_holds_up_no_other() {
    let host = Host::new();
    let bystander = Bystander::start(&host).await;
    let spinner = host.load(Guest::new("(loop (br 0))").package());
    spinner.tools().await;
    let mut spinning = Box::pin(host.call(&spinner));
    // Both share one thread, so the second gets it only if the first gives way.
    tokio::select! {
        biased;
        text = &mut spinning => panic!("the spinner ended first: {text}"),
        () = bystander.assert_unharmed() => {}
    }
    assert_fails(&spinning.await, "plugin_failed", "it ran for more than 10 s");
    bystander.assert_unharmed().await;
    host.shut_down().await;
}

async fn waiting_is_not_running() {
    // The second sleep gives the host a moment at which it could stop the guest.
    let sleeper = Guest::new(
        "(call $block (call $timer (i64.const 10_100_000_000)))
         (call $block (call $timer (i64.const 100_000_000)))
         (call $say 'rested')",
    );
    assert_eq!(Host::new().run_guest(Guest { imports: CLOCK, ..sleeper }).await, "rested");
}

async fn a_guest_that_sleeps_for_ever_can_be_cancelled() {
    let code = format!("{OPEN} (call $block (call $timer (i64.const -1)))");
    let sleeper = Guest { imports: CLOCK, ..Guest::with("terminals = 'per-call'", &code) };
    let host = Host::new();
    let (runtime, mut open) = (host.load(sleeper.package()), host.open.clone());
    let asleep = async {
        open.wait_for(|&count| count == 1).await.unwrap();
        // This takes as long as the sleeper needs to finish opening its own terminal.
        Bystander::start(&host).await
    };
    let bystander = tokio::select! {
        text = host.call(&runtime) => panic!("the call ended: {text}"),
        bystander = asleep => bystander,
    };
    // The sleeper's terminal closes only when its instance is gone.
    open.wait_for(|&count| count == 1).await.unwrap();
    bystander.assert_unharmed().await;
    host.shut_down().await;
}

async fn each_call_gets_a_fresh_instance() {
    let marker = Guest::new(
        "(if (i32.load (i32.const 40)) (then (call $say 'used')) (else (call $say 'fresh')))
         (i32.store (i32.const 40) (i32.const 1))",
    );
    let host = Host::new();
    let runtime = host.load(marker.package());
    assert_eq!([host.call(&runtime).await, host.call(&runtime).await], ["fresh", "fresh"]);
}

/// Another plugin, whose terminal holds a variable.
struct Bystander<'a> {
    host: &'a Host,
    recall: Runtime,
}

impl<'a> Bystander<'a> {
    async fn start(host: &'a Host) -> Self {
        let package = |code: &str| Guest { name: "bystander", ..Guest::new(code) }.package();
        let code = "(call $open 'other' '.') (call $send 'other' 'fruit=fig')";
        host.call(&host.load(package(code))).await;
        Self { host, recall: host.load(package("(call $send 'other' 'printf $fruit')")) }
    }

    async fn assert_unharmed(&self) {
        assert_eq!(self.host.call(&self.recall).await, "fig");
    }
}
