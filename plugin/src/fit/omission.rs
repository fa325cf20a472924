//! What stands in for the middle of a text: a marker, and the errors that it held.

use termhost_guest_sdk::terminal::{Findings, Gap};

use crate::budget::{Budget, clip};

const ERRORS_HEADING: &str = "[errors among them:]";
/// Less of a line would not say what went wrong.
const MIN_ERROR_BYTES: usize = 40;

/// Says what was cut out, and how to get as much of it as the history still has.
pub fn marker(Gap { bytes, lines }: Gap, oldest: u64) -> String {
    const FETCH: &str = "use terminal_read fromLine or search";
    let rest = match lines {
        None => ": use terminal_read with search or maxBytes".to_owned(),
        Some((_, last)) if last < oldest => ", and dropped from the history".to_owned(),
        Some((first, last)) if first < oldest => {
            format!(", lines {oldest}-{last}: {FETCH}; earlier ones were dropped")
        }
        // A page of that line alone would be cut too.
        Some((first, last)) if first == last => {
            format!(", in line {first}: use terminal_read search or maxBytes")
        }
        Some((first, last)) => format!(", lines {first}-{last}: {FETCH}"),
    };
    format!("[… {bytes} bytes omitted{rest} …]")
}

/// The bytes of the longest marker for any part of `whole`.
pub fn longest_marker(whole: Gap, oldest: u64) -> usize {
    let Some((first, last)) = whole.lines else { return marker(whole, oldest).len() };
    let ranges = [(first, last), (last, last), (last, last + 1)];
    let markers = ranges.map(|lines| marker(Gap { lines: Some(lines), ..whole }, oldest).len());
    markers.into_iter().max().unwrap_or_default()
}

/// The first error lines of `gap` that fit `room`, and how many more there are. Empty if none fits.
/// With them comes the least room that gives the same.
pub fn errors(gap: Gap, findings: &Findings, room: Budget) -> (String, Budget) {
    let Some((first, last)) = gap.lines else { return Default::default() };
    let Findings { omitted_errors, omitted_error_count, shown_errors, .. } = findings;
    let cut_here = shown_errors.iter().filter(|line| (first..=last).contains(&line.number));
    let mut known = Vec::from_iter(cut_here.chain(omitted_errors));
    known.sort_by_key(|line| line.number);
    known.dedup_by_key(|line| line.number);
    let unlisted = omitted_error_count.saturating_sub(omitted_errors.len() as u64);
    let count = known.len() as u64 + unlisted;
    // Those that the host only counted come before any from the tail.
    if let Some(last_listed) = omitted_errors.last().filter(|_| unlisted > 0) {
        known.retain(|line| line.number <= last_listed.number);
    }

    let ending = |more| if more == 0 { "[…]".to_owned() } else { format!("[and {more} more]") };
    let mut left = room.less(Budget::of_line(ERRORS_HEADING)).less(Budget::of_line(&ending(count)));
    let longest = left.bytes.saturating_sub(1).max(MIN_ERROR_BYTES);
    let lines = Vec::from_iter(known.iter().map_while(|line| {
        let line = clip(&line.to_string(), longest);
        left = left.checked_less(Budget::of_line(&line))?;
        Some(line)
    }));
    if lines.is_empty() {
        return Default::default();
    }
    let ending = ending(count - lines.len() as u64);
    (format!("{ERRORS_HEADING}\n{}\n{ending}\n", lines.join("\n")), room.less(left))
}
