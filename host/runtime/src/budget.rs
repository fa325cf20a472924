//! How much text one result may carry, and the cut that makes any text fit.

use termhost_screen::error_lines;

/// The most text in one result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Budget {
    pub bytes: usize,
    pub lines: Option<usize>,
}

/// A budget may be too small for a marker that counts the bytes.
const SHORT_MARKER: &str = "\n[…]\n";
const ERRORS_HEADING: &str = "[errors among them:]\n";

impl Budget {
    /// Agents cut a longer result themselves, and not all of them keep its end.
    pub const DEFAULT: Self = Self { bytes: 30_000, lines: Some(1500) };

    pub fn of_bytes(bytes: usize) -> Self {
        Self { bytes, lines: None }
    }

    /// Keeps the start and the end of `text`, where a command and its verdict are, and the errors
    /// between them.
    pub fn cut(self, text: String) -> String {
        let max_lines = self.lines.unwrap_or(usize::MAX);
        if text.len() <= self.bytes && text.lines().nth(max_lines).is_none() {
            return text;
        }
        let marker = |bytes: usize| format!("\n[… {bytes} bytes omitted …]\n");
        let Some(bytes) = self.bytes.checked_sub(marker(text.len()).len()) else {
            let (head, _, tail) = split(&text, self.bytes.saturating_sub(SHORT_MARKER.len()), 2);
            return [head, SHORT_MARKER, tail].concat();
        };
        let lines = max_lines.saturating_sub(2);
        // The errors may take a third. What they need of it shows once the ends have the rest.
        let (_, widest, _) = split(&text, bytes - bytes / 3, lines - lines / 3);
        let most = list_errors(widest, bytes / 3, lines / 3);
        let (error_bytes, error_lines) = (most.len(), most.lines().count());
        let (head, middle, tail) = split(&text, bytes - error_bytes, lines - error_lines);
        [head, &marker(middle.len()), &list_errors(middle, error_bytes, error_lines), tail].concat()
    }
}

/// A head and a tail that together fit, and what lies between them.
fn split(text: &str, max_bytes: usize, max_lines: usize) -> (&str, &str, &str) {
    let head = &text[..text.floor_char_boundary(max_bytes / 2)];
    let head = &head[..head.match_indices('\n').nth(max_lines / 2).map_or(head.len(), |it| it.0)];
    let rest = &text[head.len()..];
    let tail = &rest[rest.ceil_char_boundary(rest.len().saturating_sub(max_bytes - head.len()))..];
    let tail_lines = tail.split_inclusive('\n').rev().take(max_lines - head.matches('\n').count());
    let (middle, tail) = rest.split_at(rest.len() - tail_lines.map(str::len).sum::<usize>());
    (head, middle, tail)
}

/// The first lines of `text` that report errors, and how many more do. Empty if none fits.
fn list_errors(text: &str, max_bytes: usize, max_lines: usize) -> String {
    let ending = |more| if more == 0 { "[…]\n".into() } else { format!("[and {more} more]\n") };
    let count = error_lines(text).count();
    let mut room = max_bytes.saturating_sub(ERRORS_HEADING.len() + ending(count).len());
    let lines = error_lines(text).take(max_lines.saturating_sub(2)).map_while(|line| {
        room = room.checked_sub(line.text.len() + 1)?;
        Some(line.text + "\n")
    });
    match &Vec::from_iter(lines)[..] {
        [] => String::new(),
        lines => [ERRORS_HEADING, &lines.concat(), &ending(count - lines.len())].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_keeps_both_ends_in_whole_characters() {
        #[track_caller]
        fn check(text: &str, max_bytes: usize, expected: &str) {
            assert_eq!(Budget::of_bytes(max_bytes).cut(text.to_owned()), expected);
            assert!(expected.len() <= max_bytes);
        }
        check("fits", 4, "fits");
        check(&format!("ab{}yz", "-".repeat(46)), 32, "ab\n[… 46 bytes omitted …]\nyz");
        check(&"€".repeat(20), 36, "€\n[… 54 bytes omitted …]\n€");
        check(&"-".repeat(2_000_000), 11, "--\n[…]\n--");
    }

    #[test]
    fn a_cut_keeps_the_first_errors_within_any_budget() {
        let filler = "ok\n".repeat(3000);
        let text = format!("top\n{filler}error: one\n{}{filler}end", "error: é\n".repeat(900));
        for budget in (32..900).map(Budget::of_bytes).chain([Budget::DEFAULT]) {
            let cut = budget.cut(text.clone());
            assert!(cut.len() <= budget.bytes && cut.lines().count() <= 1500, "{cut}");
            if budget.bytes >= 256 {
                let more = 901 - cut.matches("error: ").count();
                assert!(cut.contains("them:]\nerror: one\n"), "{cut}");
                assert!(cut.contains(&format!("[and {more} more]")), "{cut}");
                assert!(cut.starts_with("top\n") && cut.ends_with("\nend"), "{cut}");
            }
        }
    }
}
