//! Output reads as a person would have seen it, and fits the cap.

mod budget;

use crate::support::*;

#[test]
fn control_sequences_are_applied_and_not_shown() {
    let terminal = bash();
    let check = |format: &str, output: &str| terminal.check(&format!("printf '{format}'"), output);
    check(r"\e[38;2;1;2;3;4mtrue\e[m \e[38:5:9mcolour\e[0m\n", "true colour");
    check(r"\e]0;a title\a\e]2;another\e\\\e(Bbody\a\n", "body");
    check(r"\eP+q544e\e\\\e_apc\e\\after\n", "after");
    check(r"long frame\rshort\n", "shortframe");
    check(r"long frame\r\e[Kshort\n", "short");
    check(r"long frame\e[2K\e[Gshort\n", "short");
    check(r"wait |\b/\b-\bok\n", "wait ok");
    check(r"abcdef\e[3D\e[Px\n", "abcxf");
    check(r"a\e[3Cb\n", "a   b");
    check(r"one\ntwo\nthree\n\e[2A\e[Jnew\n", "one\nnew");
    check(r"job: ?\nlog\n\e7\e[2Fjob: done\e8end\n", "job: done\nlog\nend");
    check(r"日本語\r中\n", "中本語");
    check(r"dos\r\nlines\r\r\n", "dos\nlines");
    check(r"bad \xff byte\0\n", "bad \u{fffd} byte");
    check(r"before\n\e[?1049hhidden\e[?1049lafter\n", "before\nafter");
}

#[test]
fn white_space_and_long_lines_survive_a_narrow_screen() {
    let terminal = Scene::new().host(&[]).open(json!({ "rows": 3, "cols": 20 }));
    terminal.check(
        r"printf '\n\nall:\n\tcc  a.c \n\n\n x\t\ty\n'",
        "\n\nall:\n\tcc  a.c \n\n\n x\t\ty",
    );
    for length in [19, 20, 21, 40, 5000] {
        let line = "0".repeat(length);
        terminal.check(&format!("printf '%0{length}d\\nnext\\n' 0"), &format!("{line}\nnext"));
    }
    terminal.check(&format!("echo x{}", "界".repeat(30)), &format!("x{}", "界".repeat(30)));
    terminal.check("printf 'no line end'", "no line end");
    terminal.check("echo out; echo err >&2; echo out", "out\nerr\nout");
}

#[test]
fn it_does_not_matter_where_a_write_ends() {
    let pieces = r"'\e' '[3' '1mr\xc3' '\xa9d\e]0;ti' 'tle\a\r' '\n\xf0\x9f\x90' '\x9a'";
    bash().check(
        &format!("for piece in {pieces}; do printf \"$piece\"; sleep 0.05; done"),
        "réd\n🐚",
    );
}

#[test]
fn garbage_and_unfinished_sequences_do_not_swallow_the_next_command() {
    let terminal = bash();
    let mut random = fastrand::Rng::with_seed(11);
    terminal
        .scene
        .file("noise", std::iter::repeat_with(|| random.u8(..)).take(300_000).collect::<Vec<_>>());
    for command in [
        r"printf '\e]0;never ended'",
        r"printf '\eP'",
        r"printf '\e[12'",
        r"printf '\xe2\x82'",
        r"printf '\e(0\x0e'",
        "cat noise",
    ] {
        terminal.send(command).exits(0).lacks("\x1b").lacks("\0");
        terminal.check_usable();
    }
}

#[test]
fn clearing_the_screen_loses_no_history() {
    let terminal = bash();
    terminal.check("seq 7001 7003", "7001\n7002\n7003");
    terminal.send(r"printf '\e[H\e[2J\e[3J'; echo fresh").exits(0).has("fresh").lacks("7002");
    terminal.read(json!({})).has("7001\n7002\n7003").has("fresh");
}

#[test]
fn a_result_is_the_output_and_one_short_status() {
    let reply = bash().send("echo $((6000 + 7))");
    reply.exits(0).is(json!({ "truncated": false })).lacks("echo");
    reply.expect(reply.text.starts_with("6007\n") && reply.text.len() < 80, "a short text");
}

#[test]
fn a_cut_keeps_the_head_the_tail_and_the_status_in_whole_characters() {
    let check = |terminal: &Terminal, options: Value, cap: usize| {
        for middle in
            ["yes '🦑 ärger' | head -n 60000", "yes 🦑 | head -n 150000 | tr -d '\\n'; echo"]
        {
            let reply = terminal
                .send_with(&format!("echo top; {middle}; echo bottom; (exit 6)"), options.clone());
            reply.exits(6).is(json!({ "truncated": true })).lacks("\u{fffd}");
            reply.says("exit code: 6").says("terminal_read");
            let output = reply.output();
            reply.expect(output.starts_with("top\n") && output.ends_with("\nbottom"), "both ends");
            let sizes = [reply.text.len(), output.len()];
            reply.expect(
                sizes.iter().all(|&size| cap / 4 < size && size <= cap),
                format!("{sizes:?} near {cap}"),
            );
        }
    };
    let terminal = bash();
    check(&terminal, json!({ "maxBytes": 30_000 }), 30_000);
    check(&terminal, json!({ "maxBytes": 1 << 20 }), 256 << 10);
    check(&terminal, json!({ "maxBytes": 1501 }), 1501);
    let small = terminal.scene.host(&["--max-result-bytes", "2048"]).open(json!({}));
    check(&small, json!({}), 2048);
    check(&small, json!({ "maxBytes": 100_000 }), 2048);
}

#[test]
fn by_default_a_cut_is_short_but_for_its_errors() {
    let terminal = bash();
    let log = "seq 9000; echo error: middle; seq 9000; echo error: late; seq -f 'detail %g' 99";
    let reply = terminal.send(log);
    reply.exits(0).has("4\n5\n[… ").has("9002:error: middle").has("9000\nerror: late\ndetail 1\n");
    reply.expect(reply.text.len() < 2000, "a short text");
    let reply = terminal.send("yes 🦑 | head -n 150000 | tr -d '\\n'");
    reply.lacks("\u{fffd}").expect((2000..3300).contains(&reply.text.len()), "short ends");
}

#[test]
fn every_kind_of_result_fits_the_cap() {
    let terminal = Scene::new().host(&["--max-result-bytes", "1024"]).open(json!({}));
    terminal.send("printf '%0150d\\n' $(seq 200)").exits(0);
    for options in [json!({}), json!({ "search": "1" }), json!({ "view": "screen" })] {
        let reply = terminal.read(options);
        reply.is(json!({ "truncated": true }));
        reply
            .expect(reply.text.len() <= 1024 && reply.output().len() <= 1024, "1024 bytes at most");
    }
    let error = terminal.agent.call("read", json!({ "sessionId": "x".repeat(50_000) }));
    error.expect(error.failed && error.text.len() <= 1024, "a short error");
}

#[test]
fn output_is_drained_while_nobody_reads() {
    let terminal = bash();
    terminal.start("seq 500000; touch finished");
    until("the command finishes", || terminal.scene.exists("finished"));
    terminal.read(json!({ "until": "done" })).exits(0).has("499999\n500000");
}

#[test]
fn memory_stays_flat_whatever_is_printed() {
    let terminal = bash();
    terminal.check_usable();
    let before = process::peak_memory(terminal.pid);
    for flood in [
        "head -c 60M /dev/zero | tr '\\0' =",
        "yes $(printf %0999d 0) | head -c 60M",
        "printf '\\e]0;'; head -c 60M /dev/zero | tr '\\0' t; printf '\\a'",
    ] {
        terminal
            .send_with(&format!("{flood}; echo; echo over"), json!({ "timeoutMs": 55_000 }))
            .exits(0)
            .has("over");
        let growth = process::peak_memory(terminal.pid) - before;
        assert!(growth < 48, "{flood} took {growth} MB");
    }
}
