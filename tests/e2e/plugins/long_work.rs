//! Calls that take longer than the host lets a client wait.

use super::*;

fn patient_host(scene: &Rc<Scene>, flags: &[&str]) -> Agent {
    add(scene, "longwork", "capabilities.terminals = 'per-call'");
    scene.host(&[&["--max-wait-ms", "200"], flags].concat())
}

fn until_done(command: &str) -> Value {
    json!({ "command": command, "until": "done", "timeoutMs": 600_000 })
}

#[test]
fn a_long_call_goes_on_and_is_collected_by_making_it_again() {
    let scene = Scene::new();
    let agent = patient_host(&scene, &[]);
    let work = until_done(&format!("echo run >> runs; {GATE}; echo finished | tee end"));
    let call = || call(&agent, "longwork_send", work.clone());
    for _ in 0..2 {
        call().is(json!({ "stillRunning": true })).says("call it again with the same arguments");
    }
    scene.open_gate();
    until("the work ends with nobody waiting", || scene.exists("end"));
    let mut reply = call();
    until("the result is collected", || {
        let is_done = !reply.text.contains("still running");
        if !is_done {
            reply = call();
        }
        is_done
    });
    reply.exits(0).has("finished").says("from the call that began");
    assert_eq!(scene.content("runs"), "run\n");
}

#[test]
fn a_call_that_nobody_waits_for_ends_with_its_plugin_or_its_owner() {
    let scene = Scene::new();
    let agent = patient_host(&scene, &["--multi-agent"]);
    let start = || {
        call_in(&agent, &scene.workspace, "longwork_send", until_done(&scene.sleeper))
            .says("still running");
        until("the command runs", || !scene.sleepers().is_empty());
    };
    start();
    agent.request("termhost/release", json!({ "owner": scene.workspace }));
    assert!(scene.sleepers().is_empty());
    start();
    succeeds(&scene, "disable longwork");
    until("the command ends", || scene.sleepers().is_empty());
}

#[test]
fn a_command_line_waits_for_the_whole_call() {
    let scene = Scene::new();
    add(&scene, "longwork", "capabilities.terminals = 'per-call'");
    let call = "termhost call longwork_send --max-wait-ms 1 --command 'sleep 0.3; echo finished'";
    assert_has(&scene.user_runs(call), "finished");
}
