//! Collects the error lines of a stretch of history, reading as little of it as it can.

use std::collections::HashMap;
use std::ops::Range;

use termhost_types::ErrorLine;

use crate::errors::{self, JUDGED_BYTES, SHOWN_BYTES};
use crate::store::{View, count_lines};

/// Past this many error lines, the rest are only counted.
const MAX_EXAMINED: u64 = 20_000;

/// The first `max_lines` error lines that start in `parts`, and how many there are in all. Of lines
/// that differ only in their digits it takes `max_alike`, so that one cannot crowd out the others.
pub(super) fn survey(
    view: &View,
    parts: &[Range<u64>],
    max_lines: usize,
    max_alike: usize,
) -> (Vec<ErrorLine>, u64) {
    let mut alike = HashMap::<Vec<u8>, usize>::new();
    let part_after = |offset| parts.get(parts.partition_point(|part| part.end <= offset));
    let (mut found, mut count) = (Vec::new(), 0);
    for stretch in view.stretches().filter(|stretch| stretch.errors != Some(0)) {
        let Range { start, end } = stretch.line_starts;
        let Some(part) = part_after(start).filter(|part| part.start < end) else { continue };
        let is_within = part.start <= start && end <= part.end;
        let has_enough = found.len() == max_lines || count >= MAX_EXAMINED;
        if let Some(errors) = stretch.errors.filter(|_| is_within && has_enough) {
            count += u64::from(errors);
            continue;
        }
        // Most excerpts are a few lines at the end of a stretch.
        let from = start.max(part.start);
        let text = view.read(from..end + JUDGED_BYTES as u64);
        let (mut counted, mut first_number) = (0, None);
        for line in errors::find(&text) {
            let offset = from + line.start as u64;
            if offset >= end || part_after(offset).is_none_or(|part| offset < part.start) {
                continue;
            }
            count += 1;
            if found.len() == max_lines {
                continue;
            }
            let start = text[line.clone()].iter().take(SHOWN_BYTES).copied();
            let seen =
                alike.entry(start.filter(|byte| !byte.is_ascii_digit()).collect()).or_default();
            *seen += 1;
            if *seen <= max_alike {
                let number = first_number.get_or_insert_with(|| view.line_at(from));
                *number += count_lines(&text[counted..line.start]);
                counted = line.start;
                found.push(errors::error_line(*number, &text[line]));
            }
        }
    }
    (found, count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn a_repeated_error_leaves_room_for_the_others() {
        let mut store = Store::new(std::env::temp_dir());
        (0..900).for_each(|n| store.append(format!("ERROR retry {n}\n").as_bytes()));
        store.append(b"a.c:1: error: real\n");
        let (found, count) = survey(&store.view(), std::slice::from_ref(&(0..store.len())), 9, 2);
        assert_eq!(
            (Vec::from_iter(found.iter().map(|it| it.number)), count),
            (vec![1, 2, 901], 901)
        );
    }

    #[test]
    fn it_finds_what_a_plain_search_does() {
        let mut random = fastrand::Rng::with_seed(7);
        for one_in in [1, 20, 2000] {
            let lines = Vec::from_iter((0..9000).map(|_| {
                let start = if random.u32(..one_in) == 0 { "a.c:1: error: " } else { "" };
                let length = if random.u32(..3000) == 0 { 150_000 } else { random.usize(..90) };
                format!("{start}{}\n", "x".repeat(length))
            }));
            let (mut store, mut starts) = (Store::new(std::env::temp_dir()), Vec::new());
            for line in &lines {
                starts.push(store.len());
                line.as_bytes().chunks(40).for_each(|piece| store.append(piece));
            }
            let parts = [starts[10]..starts[4000], starts[4100]..starts[8990]];
            let is_wanted = |line: &ErrorLine| matches!(line.number, 11..=4000 | 4101..=8990);
            let all = Vec::from_iter(errors::error_lines(&lines.concat()).filter(is_wanted));
            for max_lines in [0, 3, usize::MAX] {
                let first = all[..all.len().min(max_lines)].to_vec();
                assert_eq!(
                    survey(&store.view(), &parts, max_lines, usize::MAX),
                    (first, all.len() as u64)
                );
            }
        }
    }
}
