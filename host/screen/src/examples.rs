//! What well-known streams come out as.

use termhost_types::Size;

use crate::framing::MAX_STRING_BYTES;
use crate::output::Output;
use crate::properties::{history, output};

/// A small terminal after `stream`, with its line feeds as a terminal's driver sends them.
fn after(stream: &str) -> Output {
    let mut output = output(5, 10);
    output.feed(stream.replace('\n', "\r\n").as_bytes());
    output
}

#[track_caller]
fn check(stream: &str, expected: &str) {
    assert_eq!(history(&after(stream)), expected);
}

#[track_caller]
fn check_ended(stream: &str, expected: &str) {
    let mut output = after(stream);
    output.end_command();
    assert_eq!(history(&output), expected);
}

#[test]
fn history_reads_as_a_person_saw_it() {
    check("a line longer than the screen\n", "a line longer than the screen\n");
    check("a\tb\tc\td\n  e  \n", "a\tb\tc\td\n  e  \n");
    check("10%\r100%\rdone\n", "done\n");
    check("working\r       \rok\n", "ok\n");
    check("日本語\rab\n", "ab本語\n");
    check("日本語\ra\n", "a 本語\n");
    check("a\tb\r12\n", "12      b\n");
    check("$\none that wraps\n\x1b[2A\x1b[Jtwo\n", "$\ntwo\n");
    check("ac\x08\x1b[@b\n", "abc\n");
    check("b\x08bo\x08o\n", "bo\n");
    check("-\x1b[3b\n", "----\n");
    check("\x1b(0lqk\x1b(Bq\n", "┌─┐q\n");
    check("kept\n\x1b[?1049hvim\x1b[?1049lafter\n", "kept\nafter\n");
    check("kept\n\x1b[H\x1b[2Jframe 1\n\x1b[H\x1b[2Jframe 2\n", "kept\nframe 2\n");
}

#[test]
fn new_output_is_given_once_and_a_redrawn_line_whole() {
    let mut output = output(5, 20);
    let mut check = |stream: &str, expected: &str| {
        output.feed(stream.as_bytes());
        assert_eq!(output.take_new(100).head, expected);
    };
    check("start\r\nstep 1", "start\nstep 1");
    check("\rstep 1", "");
    check("\rstep 2", "step 2");
    check(" done\r\n", " done\n");
}

#[test]
fn bars_follow_the_lines_that_scrolled_past_them() {
    let lines = "1\n2\n3\n4\n5\n6\n";
    let under = |bar: &str| lines.replace('\n', &format!("\n\x1b7{bar}\x1b8"));
    let (footer, header) = (under("\x1b[5Hfoot"), under("\x1b[Hhead"));
    // As apt does, which takes its bar away.
    check_ended(&format!("\n\x1b7\x1b[0;4r\x1b8\x1b[A{footer}\x1b7\x1b[r\x1b8\x1b[J"), lines);
    check(&format!("\x1b[1;4r{footer}"), lines);
    check_ended(&format!("\x1b[1;4r{footer}"), &format!("{lines}foot\n"));
    check_ended(&format!("\x1b[2r\x1b[2H{header}"), &format!("{lines}head\n"));
    check_ended(
        &format!("\x1b[2r\x1b[2H{header}\x1b7\x1b[r\x1b8{lines}"),
        &format!("{lines}{lines}head\n"),
    );
    check_ended(&format!("a\nb\n\x1b[3r\x1b[3H{lines}"), &format!("a\nb\n{lines}"));
}

#[test]
fn a_region_may_shrink_to_make_room_for_another_bar() {
    // As enlighten does, which addresses the region's last row after each bar.
    let first = "1\n2\n3\n4\n\x1b[5H\n\x1b[1;4r\x1b[5Hbar a\x1b[4H5\n6\n";
    let second = "\x1b[4H\n\x1b[1;3r\x1b[4Hbar b\x1b[3H7\n8\n\x1b[r\x1b[5H\n";
    check(&format!("{first}{second}"), "1\n2\n3\n4\n5\n6\n7\n8\n\nbar b\nbar a\n");
}

#[test]
fn a_question_in_a_bar_is_given_once() {
    let mut output = after("\x1b[1;4rhello\n\x1b[5Hname? ");
    assert_eq!(output.take_new(100).head, "hello\nname? ");
    assert_eq!(output.take_new(100).head, "");
}

#[test]
fn a_resize_loses_no_line_and_leaves_no_bar_in_their_way() {
    let mut output = after("\x1b[1;4r1\n2\n3\n\x1b7\x1b[5Hold bar\x1b8");
    output.resize(Size::new(8, 10).unwrap());
    output.feed(b"4\r\n5\r\n6\r\n\x1b[H");
    output.resize(Size::new(2, 10).unwrap());
    assert_eq!(history(&output), "1\n2\n3\n4\n5\n6\n");
}

#[test]
fn modes_apply_to_the_screen_and_to_the_history() {
    #[track_caller]
    fn check(stream: &str, expected: &str) {
        let mut output = after(stream);
        assert_eq!(output.screen(100).text.head, expected, "on the screen");
        assert_eq!(history(&output).trim_end(), expected, "in the history");
    }
    check("ac\x08\x1b[4hb\x1b[4lC", "abC");
    check("\x1b[?7l0123456789abc", "012345678c");
    check("\x1b[3g\x1b[4G\x1bH\rx\ty\tz", "x  y     z");
    check("\x1b[3G\x1bH\x1b[5G\x1bH\r\x1b[2Ia\x1b[2Zb", "  b a");
    check("\x1b[9G\x1b[g\r\ta", "         a");
    check("\x1b#8x", &format!("x{}", &"EEEEEEEEEE\n".repeat(5)[1..54]));
    check("\x1b(0\x1b7\x1b(B\x1b[Cq\x1b8q", "─q");
    check("\x1b)0q\x0eq\x0fq", "q─q");
    check("b\r\x1bMa", "a\nb");
    check("a\nb\nc\x1b[2H\x1b[Lx\x1b[H\x1b[M", "x\nb\nc");
    check("\x1b[1;3r\x1b[?6h\x1b[9Ha", "\n\na");
    check("\x1b[4h\x1b(0\x1b[!pab\rq", "qb");
    check("a\n\x1b[?1049lb", "a\nb");
}

#[test]
fn the_cursor_is_reported_from_the_origin() {
    assert_eq!(after("\x1b[2;4r\x1b[?6h\x1b[2;3H\x1b[6n").answers(), "\x1b[2;3R");
}

#[test]
fn no_mode_outlasts_its_command() {
    let next = "ab\rq\tx\r\n\x1b7\x1b8q-0123456789\r\n\x1b[5Hq\r\n";
    let run = |stream: &str| {
        let mut output = after(stream);
        output.end_command();
        output.feed(b"\x1b[H");
        output.begin_command("next");
        output.feed(next.as_bytes());
        (history(&output), output.picture())
    };
    for modes in ["\x1b[4h", "\x1b[?7l", "\x1b[3g", "\x1b(0\x1b7", "\x1b)0\x0e", "\x1b[2;3r"] {
        assert_eq!(run(modes), run(""), "{modes:?}");
    }
}

#[test]
fn an_unfinished_escape_ends_with_its_line_and_hides_no_text() {
    for introducer in ["]", "P", "_", "^", "X"] {
        check(&format!("a\x1b{introducer}cut\nb\n"), "acut\nb\n");
        check(&format!("a\x1b{introducer}cut\x1b[1mb\n"), "acutb\n");
        check_ended(&format!("a\x1b{introducer}cut"), "acut\n");
    }
    check("\x1b]52;c;QUJD\nname? ", "52;c;QUJD\nname? ");
    for cut in ["\x1b", "\x1b(", "\x1b[", "\x1b[1;", "\x1b[1?2"] {
        check(&format!("a{cut}\n12\nb\n"), "a\n12\nb\n");
        check(&format!("a{cut}日本\n"), "a日本\n");
    }
}

#[test]
fn an_unfinished_escape_ends_at_its_limit() {
    assert!(history(&after(&format!("\x1b[{}end", "1".repeat(300)))).ends_with("1end"));
    let content = "x".repeat(MAX_STRING_BYTES + 1);
    let mut output = output(5, 1000);
    output.feed(format!("\x1b]0;{content}").as_bytes());
    assert_eq!(output.history().len(), 2 + content.len() as u64);
}

#[test]
fn a_finished_string_leaves_no_text() {
    let data = "QUJD".repeat(50_000);
    let folded = format!("{}\n", &data[..76]).repeat(3);
    for string in [
        format!("\x1b]52;c;{data}\x07"),
        format!("\x1b]52;c;{folded}QQ==\x07"),
        format!("\x1b]1337;File=inline=1:{folded}QQ==\n\x07"),
        format!("\x1b]8;;file:///✓/{data}\x1b\\"),
        format!("\x1b_Gf=100;{data}\x1b\\"),
        format!("\x1bP0;1q#0{data}-\n#1~~$\n\x1b\\"),
        "\x1bPtmux;\x1b\x1b]0;title\x07\x1b\\".into(),
        "\x1b]0;title\u{9c}".into(),
    ] {
        check(&format!("a{string}b"), "ab");
    }
}
