//! What only zsh can do to its hooks.

use crate::support::*;

#[test]
fn the_ways_of_zsh_cost_neither_the_shell_nor_the_truth() {
    needs!("zsh");
    let terminal = Shell::Zsh.open();
    terminal.scene.file("quit", "exit 3");
    terminal.check(r#"careful() { [[ "$-" != *e* ]] || set +e; false; echo went on; }"#, "");
    for (script, code, output) in [
        ("set -o errexit -o no-such-option 2>/dev/null; echo no", 1, ""),
        ("set -e; set -o errtrace 2>/dev/null; echo no", 1, ""),
        ("set -e; old=$-; set +e; false; [[ $old != *e* ]] || set -e; false; echo no", 1, ""),
        ("set -eu; careful", 0, "went on"),
        (r#"f() { set -e; exit 3; }; zsh -fc "$(functions f); f; echo no""#, 3, ""),
        ("f() { trap 'echo own' EXIT; }; f; echo after", 0, "own\nafter"),
        ("unalias -a", 0, ""),
        ("set -eu; { echo $missing; } 2>/dev/null", 1, ""),
        ("fpath+=(.); autoload -Uz quit; quit; echo no", 3, ""),
        ("TRAPZERR() { echo failed; }; set -e; false; echo no", 1, "failed"),
        ("set -a; X=1", 0, ""),
        ("set +a; env | grep -c ^__termhost_set", 1, "0"),
    ] {
        terminal.run(script).exits(code).shows(output);
    }
}

#[test]
fn a_new_zsh_gets_modules_and_functions_that_share_a_name_with_an_alias() {
    needs!("zsh");
    let agent = Shell::Zsh.host(&[]);
    agent.run("function run-help { :; }; zmodload zsh/mathfunc; umask 077").exits(0);
    agent.run("cat").awaits("text");
    agent.run("echo $((abs(-2))); umask").shows("2\n077").is(json!({ "sessionId": "pty-2" }));
}
