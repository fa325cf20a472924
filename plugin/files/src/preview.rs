//! The parts of a change, for the person who must allow it.
//!
//! They are kept short, since the host drops a preview of over 16 KiB. It shows the call's
//! arguments in full anyway.

use crate::text;

const MAX_LINES: usize = 20;
const MAX_LINE_BYTES: usize = 300;

/// In quotes, so that it cannot pass for the words around it.
pub fn path(path: &str) -> String {
    text::shorten(&format!("{path:?}"), MAX_LINE_BYTES).into_owned()
}

/// The first lines of `text`, each after a line break and `mark`, as in a diff.
pub fn lines(mark: char, text: &str) -> String {
    let mut lines = text.lines();
    let marked = |line| format!("\n{mark} {}", text::shorten(line, MAX_LINE_BYTES));
    let shown = String::from_iter(lines.by_ref().take(MAX_LINES).map(marked));
    match lines.count() {
        0 => shown,
        left => format!("{shown}\n… and {}", text::count(left as u64, "more line")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_marked_and_a_cut_is_owned_up_to() {
        assert_eq!(lines('+', ""), "");
        assert_eq!(lines('-', "a\r\n\nb\n"), "\n- a\n- \n- b");
        assert!(lines('+', &"a\n".repeat(21)).ends_with("\n+ a\n… and 1 more line"));
        assert!(lines('+', &"a".repeat(301)).ends_with("a…"));
    }

    #[test]
    fn the_longest_edit_fits_the_hosts_limit() {
        let long = format!("{}\n", "x".repeat(9999)).repeat(99);
        assert!(path(&long).len() + 2 * lines('+', &long).len() < 15 << 10);
    }
}
