//! The history knows its commands.

use crate::support::*;

in_each_shell!(each_command_is_logged_once_with_its_own_output,);

fn each_command_is_logged_once_with_its_own_output(shell: Shell) {
    let terminal = shell.open();
    terminal.run("echo error: old; exit 2").is(json!({ "commandId": 1 }));
    terminal.send("cd /usr # quiet").is(json!({ "commandId": 2 }));
    terminal.send("# nothing").is(json!({ "commandId": 2 }));
    terminal.send("for n in 1 2 3; do").awaits("continuation");
    terminal.send("echo error: $n; done").is(json!({ "commandId": 3 }));
    terminal.send_with("echo b", json!({ "keys": ["Left", "a", "Enter"] })).shows("ab");
    terminal
        .send_with("printf so-far; cat", json!({ "timeoutMs": 0 }))
        .is(json!({ "commandId": 5 }));
    terminal.read(json!({ "until": "done" })).awaits("text");

    let listed = terminal.read(json!({ "view": "commands" }));
    let column = |name: &str| {
        Value::from_iter(
            listed.fields["commands"].as_array().unwrap().iter().map(|it| it[name].clone()),
        )
    };
    assert_eq!(column("exitCode"), json!([2, 0, 0, 0, null]));
    assert_eq!(column("command")[2], "for n in 1 2 3; do\necho error: $n; done");
    assert_eq!(
        (&column("cwd")[1], &column("cwd")[2]),
        (&json!(terminal.scene.workspace), &json!("/usr"))
    );
    listed.says("4: echo ab [exit code 0 in ").says("5: printf so-far; cat [still running]");
    terminal.read(json!({ "view": "commands", "search": "^cd" })).says("[commands 2-2");

    let page = |id: i64, mut options: Value| {
        options["commandId"] = json!(id);
        terminal.read(options)
    };
    page(1, json!({})).shows("error: old").says("command 1: exit code 2");
    page(2, json!({})).shows("").says("no output");
    page(3, json!({ "offset": 1, "count": 1 })).shows("error: 2");
    page(-3, json!({ "search": "error" })).is(json!({ "matches": 3 })).lacks("old").lacks("ab");
    page(-1, json!({})).shows("so-far");
    page(6, json!({})).refused("invalid_argument", "1 to 5");
}

#[test]
fn a_long_list_of_commands_keeps_the_newest_within_its_budget() {
    let terminal = bash();
    (0..40).for_each(|n| terminal.check(&format!(": {n}"), ""));
    let listed = terminal.read(json!({ "view": "commands", "maxBytes": 600 }));
    listed
        .is(json!({ "truncated": true }))
        .says("40: : 39")
        .expect(listed.text.len() <= 600, "a fit");
}
