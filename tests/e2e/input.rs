//! What is sent arrives byte for byte.

use crate::support::*;

in_each_shell!(
    text_at_the_prompt_is_one_command_and_plain_text,
    a_file_of_nearly_a_mebibyte_arrives_intact,
    a_command_may_be_one_line_of_exactly_the_limit,
    a_program_gets_lines_longer_than_the_ttys_own_limit,
    a_program_that_answers_while_it_reads_does_not_deadlock,
    a_program_that_never_reads_can_still_be_interrupted,
    the_rest_of_a_script_is_never_a_programs_input,
    text_and_keys_can_be_sent_without_enter,
    a_control_character_in_text_acts_as_its_key,
    a_program_that_accepts_pastes_gets_one_for_an_indented_block_or_on_request,
    only_a_repl_gets_a_blank_line_after_an_indented_block,
    the_rest_of_a_command_may_have_tabs_and_lines,
    keys_at_the_prompt_do_not_repeat_the_last_exit_code,
    a_script_that_is_typed_ahead_runs_as_one_exact_command,
    a_syntax_error_stops_a_script_whatever_it_quotes,
);

fn text_at_the_prompt_is_one_command_and_plain_text(shell: Shell) {
    let terminal = shell.open();
    terminal.check("if true\nthen\n\techo indented\nfi", "indented");
    terminal.check("echo a\n\n\n# a comment with 'one quote\necho b # and another", "a\nb");
    terminal.check("echo joined \\\n  up", "joined up");
    terminal.check("echo \"wow!! !$ !-1\"", "wow!! !$ !-1");
    terminal.check("echo dos\r\necho lines\r\n", "dos\nlines");
    terminal.check("echo trailing\n\n", "trailing");
    terminal.check("   echo leading", "leading");
    terminal.check("cat <<-A; cat <<'B'\n\t$((1 + 1))\n\tA\n\t$((1 + 1))\nB", "2\n\t$((1 + 1))");
    terminal.check("echo 'שלום 👩‍🔬 e\u{301} 漢字'", "שלום 👩‍🔬 e\u{301} 漢字");
    terminal.check("echo 'echo same'", "echo same");
    terminal.send("false\nsleep 0.3\necho on\n(exit 19)").exits(19).shows("on");
    terminal.send("^not^history").exits(127);
    for nothing in ["", "   ", "# only a comment"] {
        terminal.send(nothing).is(json!({ "state": "prompt" })).shows("");
    }
}

fn a_file_of_nearly_a_mebibyte_arrives_intact(shell: Shell) {
    let terminal = shell.open();
    let mut random = fastrand::Rng::with_seed(3);
    let pieces =
        ["\n", "\t", " ", "!", "$(x)", "`", "\\", "'", "\"", "ü", "語", "🦭", "#", "word", "~"];
    let mut body = String::new();
    while body.len() < (1 << 20) - 100 {
        body += random.choice(pieces).unwrap();
    }
    terminal.check(&format!("cat > copy <<'THE_END'\n{body}\nTHE_END"), "");
    assert!(terminal.scene.content("copy") == body + "\n");
}

fn a_command_may_be_one_line_of_exactly_the_limit(shell: Shell) {
    let terminal = shell.open();
    let command = |length: usize| format!("v={}; echo ${{#v}}", "z".repeat(length));
    let longest = (1 << 20) - command(0).len();
    terminal.check(&command(longest), &longest.to_string());
    terminal.send(&command(longest + 1)).refused("limit_reached", "1 MiB");
}

fn a_program_gets_lines_longer_than_the_ttys_own_limit(shell: Shell) {
    let terminal = shell.open();
    for line in [4094, 4095, 4096, 8190, 70_000]
        .map(|n| "k".repeat(n))
        .into_iter()
        .chain(["€".repeat(3000)])
    {
        terminal.send("head -n1 > line").awaits("text");
        terminal.send(&line).exits(0);
        assert!(terminal.scene.content("line") == format!("{line}\n"), "{} bytes", line.len());
    }
}

fn a_program_that_answers_while_it_reads_does_not_deadlock(shell: Shell) {
    let terminal = shell.open();
    let lines: String = (0..20_000).map(|n| format!("row {n}\tof many\n")).collect();
    terminal.send("tee copy").awaits("text");
    terminal.send_with(&lines, json!({ "submit": false })).awaits("text");
    terminal.press(&["Ctrl-D"]).exits(0);
    assert!(terminal.scene.content("copy") == lines);
}

fn a_program_that_never_reads_can_still_be_interrupted(shell: Shell) {
    let terminal = shell.open();
    terminal.start(&terminal.scene.sleeper);
    until("the command runs", || terminal.scene.sleepers().len() == 1);
    terminal
        .send_with(&"touch typed-ahead\n".repeat(20_000), json!({ "timeoutMs": 300 }))
        .is(json!({ "state": "running", "waitReason": "timeout" }));
    terminal.press(&["Ctrl-C"]).exits(130);
    terminal.check_usable();
    assert!(!terminal.scene.exists("typed-ahead"));
}

fn the_rest_of_a_script_is_never_a_programs_input(shell: Shell) {
    let terminal = shell.open();
    terminal.send("read first\nread second\necho \"$second-$first\"").awaits("text");
    terminal.send("one\ntwo").exits(0).has("two-one");
}

fn text_and_keys_can_be_sent_without_enter(shell: Shell) {
    let terminal = shell.open();
    terminal.send_with("touch fil", json!({ "submit": false })).is(json!({ "state": "prompt" }));
    terminal.call("send", json!({})).is(json!({ "state": "prompt" }));
    terminal.send_with("ex", json!({ "keys": ["Backspace"] })).ok();
    assert!(!terminal.scene.exists("fil") && !terminal.scene.exists("file"));
    terminal.press(&["Enter"]).exits(0);
    assert!(terminal.scene.exists("file"));

    terminal
        .send_with("echo ac", json!({ "keys": ["Left", "b"], "submit": true }))
        .exits(0)
        .shows("abc");
    terminal.send_with("touch dropped", json!({ "keys": ["Ctrl-U"] })).ok();
    terminal.check_usable();
}

fn a_control_character_in_text_acts_as_its_key(shell: Shell) {
    let terminal = shell.open();
    terminal.send("wc -l").awaits("text");
    terminal.send_with("a\nb\n\x04", json!({ "submit": false })).exits(0).has("2");
}

fn a_program_that_accepts_pastes_gets_one_for_an_indented_block_or_on_request(shell: Shell) {
    let terminal = shell.open();
    let check = |text: &str, paste: Value, pasted: bool| {
        terminal.send(r"printf '\e[?2004h'; cat > got; printf '\e[?2004l'").awaits("text");
        terminal.send_with(text, json!({ "paste": paste })).awaits("text");
        terminal.press(&["Ctrl-D"]).exits(0);
        let expected = if pasted { format!("\x1b[200~{text}\x1b[201~") } else { text.to_owned() };
        assert_eq!(terminal.scene.content("got").trim_end(), expected);
    };
    check("next\nstep", Value::Null, false);
    check("if x:\n    y", Value::Null, true);
    check("next\nstep", json!(true), true);
    check("if x:\n    y", json!(false), false);
}

fn only_a_repl_gets_a_blank_line_after_an_indented_block(shell: Shell) {
    let terminal = shell.open();
    for reader in ["cat > got", "printf 'Text: '; cat > got"] {
        terminal.send(reader).awaits("text");
        terminal.send("a:\n  b\n").awaits("text");
        terminal.press(&["Ctrl-D"]).exits(0);
        assert_eq!(terminal.scene.content("got"), "a:\n  b\n");
    }
    needs!("python3");
    terminal.send("python3 -q").awaits("text");
    terminal.send("for n in 6, 7:\n  print(n * n)\n").awaits("text").has("49");
}

#[test]
fn scripts_run_without_termhosts_folder() {
    needs!("pwsh", "zsh");
    let scene = Scene::new();
    let bashes = [&[][..], &[("BASH_COMPAT", "3.2")]].map(|env| scene.host_with(&[], env));
    let powershell = bashes[0].open(json!({ "type": "pwsh" }));
    let zsh = bashes[0].open(json!({ "type": "zsh" }));
    let [modern, old] = bashes.map(|agent| agent.open(json!({})));
    std::fs::remove_dir_all(scene.termhost_home()).unwrap();

    let long = "é! \\n'".repeat(2000);
    for terminal in [&modern, &old, &zsh] {
        terminal.send("(exit 3)").exits(3);
        terminal.check("echo $?\ncat <<'END'\n\t$x !! \\ 漢\nEND", "3\n\t$x !! \\ 漢");
        terminal.check(&format!("cat <<'END'\n{long}\nEND"), &long);
        terminal.send("cat\necho went on").awaits("text");
        terminal.press(&["Ctrl-C"]).exits(130).lacks("went on");
    }
    modern.send("cat <<END\nsplit").awaits("continuation");
    modern.check("END", "split");
    modern.send("exec bash --norc").awaits("text");
    for _ in 0..2 {
        modern.send("echo $((6 * 7))").awaits("text").has("42");
    }
    powershell.check("if ($false) { 1 }\nelse { '\ta \u{e000}' }", "\ta \u{e000}");
}

fn the_rest_of_a_command_may_have_tabs_and_lines(shell: Shell) {
    let terminal = shell.open();
    terminal.send("echo 'a").awaits("continuation");
    terminal.send("\tb\nc'").exits(0).shows("a\n\tb\nc");
}

fn keys_at_the_prompt_do_not_repeat_the_last_exit_code(shell: Shell) {
    let terminal = shell.open();
    terminal.send("(exit 9)").exits(9);
    terminal.press(&["Down"]).is(json!({ "state": "prompt", "exitCode": null }));
}

fn a_script_that_is_typed_ahead_runs_as_one_exact_command(shell: Shell) {
    let terminal = shell.open();
    terminal.start(GATE);
    let script = "printf '<%s>\\n' 'a\tb'\nprintf 'n? '; read n\necho got=$n";
    terminal.send_with(script, json!({ "timeoutMs": 400 })).is(json!({ "state": "running" }));
    terminal.scene.open_gate();
    terminal.read(json!({ "until": "done" })).awaits("text").shows("<a\tb>\nn? ");
    terminal.send("7").exits(0).has("got=7");
}

fn a_syntax_error_stops_a_script_whatever_it_quotes(shell: Shell) {
    shell.open().send("echo \"EOF\" )\necho sec''ond").exits(shell.pick(2, 1)).lacks("second");
}

#[test]
fn a_tab_reaches_a_nested_shell_as_text() {
    let terminal = bash();
    terminal
        .send("echo 'set enable-bracketed-paste on' > rc; INPUTRC=rc bash --norc")
        .awaits("text");
    terminal.send("printf %s 'a\tb' | wc -c").awaits("text").has("\n3\n");
}
