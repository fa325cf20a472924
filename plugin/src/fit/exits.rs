//! The exit codes of earlier commands, each on a line after that command's output.

use termhost_guest_sdk::terminal::{Excerpt, Findings};

use crate::budget::Budget;

/// The latest codes that a third of `room` holds, and what they leave of it.
pub fn that_fit(findings: &Findings, room: Budget) -> (&[(u64, i32)], Budget) {
    let (exits, mut left) = (&findings.earlier_exits, room.third());
    let fits = |(_, code): &&(u64, i32)| {
        // It may fall in the middle of a line.
        let size = Budget { bytes: line(*code).len() + 1, lines: 2 };
        left.checked_less(size).inspect(|&it| left = it).is_some()
    };
    let count = exits.iter().rev().take_while(fits).count();
    (&exits[exits.len() - count..], room.less(room.third().less(left)))
}

/// Adds the codes to `text`, which is `excerpt`, or else has so many bytes of its two `ends`.
pub fn insert(
    exits: &[(u64, i32)],
    excerpt: &Excerpt,
    text: &str,
    ends: Option<(usize, usize)>,
) -> String {
    let Excerpt { head, gap, tail } = excerpt;
    let length = (head.len() + tail.len()) as u64 + gap.map_or(0, |gap| gap.bytes);
    let (start, end) = ends.unwrap_or((text.len(), 0));
    let (mut joined, mut copied) = (String::new(), 0);
    for &(offset, code) in exits {
        let at = match usize::try_from(offset) {
            Ok(offset) if offset <= start => offset,
            _ => text.len() - length.saturating_sub(offset).min(end as u64) as usize,
        };
        let at = text.floor_char_boundary(at).max(copied);
        joined += &text[copied..at];
        if !joined.is_empty() && !joined.ends_with('\n') {
            joined.push('\n');
        }
        joined += &line(code);
        copied = at;
    }
    joined + &text[copied..]
}

fn line(code: i32) -> String {
    format!("[exit code: {code}]\n")
}
