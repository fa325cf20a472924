//! Fits a search's result by whole matches, so that its status can say where the rest begin.

use termhost_guest_sdk::terminal::Lines;

use crate::budget::Budget;

/// Leaves out the oldest matches, or else the newest, until the rest fit `room`. One always stays.
pub fn trim(lines: &mut Lines, keeps_newest: bool, room: Budget) {
    if lines.text.gap.is_some() || room.holds(&lines.text.head) {
        return;
    }
    let mut kept = Vec::from_iter(lines.text.head.lines());
    if keeps_newest {
        kept.reverse();
    }
    let mut left = Some(room);
    let fitting = kept.iter().take_while(|line| {
        left = left.and_then(|left| left.checked_less(Budget::of_line(line)));
        left.is_some()
    });
    let fitting = fitting.count();
    let first_match = kept.iter().position(|line| match_number(line).is_some());
    let left_out = kept.split_off(fitting.max(first_match.map_or(0, |at| at + 1)));
    kept.pop_if(|line| *line == "--");
    if keeps_newest {
        kept.reverse();
    }
    let left_out = left_out.into_iter().filter_map(match_number);
    lines.next_match = left_out.chain(lines.next_match).min();
    lines.matches = Some(kept.iter().filter_map(|line| match_number(line)).count() as u64);
    lines.text.head = kept.join("\n");
}

/// The `N` of a line `N:text`.
fn match_number(line: &str) -> Option<u64> {
    line.split_once(':')?.0.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_and_the_next_match_follow_what_is_shown() {
        #[track_caller]
        fn check(keeps_newest: bool, max_lines: usize, expected: (&str, u64, Option<u64>)) {
            let mut lines = Lines::default();
            (lines.text.head, lines.matches) = ("1:x\n2-a:\n--\n7-b\n8:x\n9:x".into(), Some(3));
            trim(&mut lines, keeps_newest, Budget { bytes: 99, lines: max_lines });
            assert_eq!((&*lines.text.head, lines.matches.unwrap(), lines.next_match), expected);
        }
        check(true, 6, ("1:x\n2-a:\n--\n7-b\n8:x\n9:x", 3, None));
        check(true, 4, ("7-b\n8:x\n9:x", 2, Some(1)));
        check(true, 0, ("9:x", 1, Some(1)));
        check(false, 3, ("1:x\n2-a:", 1, Some(8)));
        check(false, 5, ("1:x\n2-a:\n--\n7-b\n8:x", 2, Some(9)));
    }
}
