//! The plugins that come with termhost, on real programs.

use super::*;

const SUMS: &str = r#"#include <stdio.h>
int twice(int *fig) {
  int doubled = *fig * 2;
  return doubled;
}
int main(int count, char **words) {
  int seven = 7;
  printf("got %d\n", twice(&seven));
  for (volatile int spin = count == 3; spin;) {}
  return count == 2 ? 10 : twice(0);
}
"#;

const VITEST_TESTS: &str = "describe('sums', () => {
  const many = Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz'].map((it) => [it, it]))
  test('fails', () => {
    expect({ ...many, m: 'got' }).toEqual({ ...many, m: 'wanted' })
  })
  test('passes', async () => {
    Promise.reject(Error('stray'))
    await new Promise((resolve) => setTimeout(resolve))
  })
})
";

/// Runs the plugin's own tests, with the developer's toolchains.
#[track_caller]
fn passes_its_tests(name: &str) {
    let scene = Scene::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_termhost"));
    command.args([
        "plugin",
        "test",
        "--no-build",
        &format!("{}/plugin/{name}", env!("CARGO_MANIFEST_DIR")),
    ]);
    let ran = command.env("TERMHOST_HOME", scene.termhost_home()).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stdout));
}

#[test]
fn debug_drives_pdb() {
    needs!("python3");
    passes_its_tests("debug");
}

#[test]
fn dev_server_reports_new_errors() {
    needs!("python3", "curl");
    passes_its_tests("dev-server");
}

#[test]
fn tests_places_each_runners_failures() {
    needs!("cargo", "go", "pytest");
    passes_its_tests("tests");
}

#[test]
fn debug_drives_gdb() {
    needs!("gcc", "gdb");
    let scene = Scene::new();
    scene.file("sums.c", SUMS);
    scene.user_runs("gcc -g -o sums sums.c; mkdir debug");
    assert_has(&succeeds(&scene, "list"), "also offers: debug, tests, dev-server");
    assert_eq!(answer(&scene, "add debug --yes", 0)["source"], "termhost:debug");
    let agent = scene.host(&[]);
    let debug = |verb: &str, arguments| call(&agent, &format!("debug_{verb}"), arguments);
    let frame = |function, line| json!({ "function": function, "file": "sums.c", "line": line });

    debug("start", json!({ "command": "./sums", "breakpoints": ["twice"] }))
        .is(json!({ "reason": "Stopped: breakpoint 1", "stack": [frame("twice", 3), frame("main", 8)] }));
    debug("step", json!({})).says("doubled = 14");
    debug("inspect", json!({ "expression": "seven + 1", "frame": 1 })).is(json!({ "value": "8" }));
    debug("inspect", json!({ "expression": "absent" })).refused("invalid_argument", "No symbol");
    debug("inspect", json!({ "frame": 2 })).refused("invalid_argument", "2 frames");
    debug("break", json!({ "remove": 1 })).says("No breakpoints");
    debug("step", json!({ "how": "continue" })).says("SIGSEGV").says("got 14").says("fig = 0x0");
    debug("step", json!({ "how": "continue" })).is(json!({ "state": "exited" }));

    debug("start", json!({ "command": "./sums 'one word'" })).is(json!({ "exitCode": 10 }));
    let mut spinning = debug("start", json!({ "command": "./sums a b", "timeoutMs": 300 }));
    until("the program spins", || {
        let has_printed = spinning.is(json!({ "state": "running" })).text.contains("got 14");
        spinning = debug("step", json!({ "timeoutMs": 100 }));
        has_printed
    });
    debug("step", json!({ "how": "pause" })).says("SIGINT").says("main at sums.c:9");
    debug("start", json!({ "command": "./absent" })).refused("invalid_argument", "No such file");
}

#[test]
fn debug_tells_of_an_end_that_came_between_calls() {
    needs!("python3");
    let scene = Scene::new();
    succeeds(&scene, "add debug --yes");
    scene.file("late.py", "import os\nopen('began', 'w')\nwhile not os.path.exists('go'): pass\n");
    let agent = scene.host(&[]);
    call(&agent, "debug_start", json!({ "command": "late.py", "timeoutMs": 300 })).says("running");
    until("the program begins", || scene.exists("began"));
    scene.file("go", "");
    let mut reply = None;
    until("the program ends", || {
        !reply.insert(call(&agent, "debug_inspect", json!({}))).text.contains("not stopped")
    });
    reply.unwrap().says("Nothing was done").is(json!({ "state": "exited", "exitCode": 0 }));
}

#[test]
fn debug_stops_in_a_pytest_test() {
    needs!("pytest");
    let scene = Scene::new();
    succeeds(&scene, "add debug --yes");
    scene.file("test_a.py", "def test_a():\n    three = 3\n    assert three == 4\n");
    let python = scene.user_runs("sed -n '1s/^#!//p' \"$(command -v pytest)\"");
    let command = format!("{} -m pytest test_a.py", python.trim());
    let start = json!({ "command": command, "breakpoints": ["test_a.py:3"] });
    call(&scene.host(&[]), "debug_start", start).says("three = 3");
}

#[test]
fn tests_gives_what_only_the_log_of_vitest_has() {
    needs!("vitest");
    let scene = Scene::new();
    succeeds(&scene, "add tests --yes");
    scene.file("package.json", r#"{ "devDependencies": { "vitest": "*" } }"#);
    let vitest = which::which("vitest").unwrap().with_file_name("../vitest/vitest.mjs");
    scene.user_runs(&format!(
        "mkdir -p node_modules/.bin; ln -s {vitest:?} node_modules/.bin/vitest"
    ));
    scene.file("sums.test.js", VITEST_TESTS);
    call(&scene.host(&[]), "tests_run", json!({ "args": "--globals" }))
        .says("1 passed, 1 failed")
        .says("sums.test.js:4: sums fails")
        .says("-   \"m\": \"wanted\",\n+   \"m\": \"got\"")
        .says("sums.test.js:7: Unhandled Rejection\nError: stray");
}
