//! Keeps what the shell says of its background jobs, such as `[1]+  Done`, out of the output.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::marks::Mark;

/// A job's number, and then its process ids or its state. The shell writes a line in one piece,
/// but the terminal may pass on the line's end later.
static NOTICE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)\[(\d+)\](?:( \d+)+(?:\r|$)|(?:[+\- ]  |  [+\-] |    )([^\s][^\r\n]*))")
        .expect("it is valid")
});

/// Only the notices that the marks have made due are removed, so that like output stays.
#[derive(Default)]
pub(crate) struct Notices {
    is_job_starting: bool,
    /// How many lines the notice of each job's end will have, by the job's number.
    due: BTreeMap<u32, usize>,
    /// How many lines of a notice are yet to end.
    lines_left: usize,
}

impl Notices {
    pub fn note(&mut self, mark: &Mark) {
        (self.is_job_starting, self.lines_left) = (*mark == Mark::JobStarting, 0);
        match mark {
            Mark::Job { number: Some(number), lines, .. } => {
                self.due.insert(*number, *lines);
            }
            Mark::Loaded(_) => self.due.clear(),
            _ => {}
        }
    }

    /// Emits all of `output` that is no notice.
    pub fn remove_from(&mut self, mut output: &[u8], mut emit: impl FnMut(&[u8])) {
        while !output.is_empty() {
            if self.lines_left > 0 {
                let end = memchr::memchr(b'\n', output);
                let (line, rest) = output.split_at(end.map_or(output.len(), |at| at + 1));
                // A job from another folder gets a further line, which names the present one.
                self.lines_left += usize::from(memchr::memmem::find(line, b"  (wd: ").is_some());
                // zsh gives the parts of a pipeline a line each, if they have ended differently.
                self.lines_left += usize::from(line.ends_with(b" | \r\n"));
                self.lines_left -= usize::from(end.is_some());
                output = rest;
            } else {
                let (kept, rest) = output.split_at(self.find(output).unwrap_or(output.len()));
                if !kept.is_empty() {
                    emit(kept);
                }
                output = rest;
            }
        }
    }

    /// Where the next notice starts.
    fn find(&mut self, output: &[u8]) -> Option<usize> {
        if !self.is_job_starting && self.due.is_empty() {
            return None;
        }
        NOTICE.captures_iter(output).find_map(|notice| {
            let number = str::from_utf8(&notice[1]).ok()?.parse().ok()?;
            self.lines_left = match notice.get(3).map(|it| it.as_bytes()) {
                None if std::mem::take(&mut self.is_job_starting) => {
                    *self.due.entry(number).insert_entry(1).get()
                }
                Some(state) if !lives(state) => self.due.remove(&number)?,
                _ => return None,
            };
            Some(notice.get(0)?.start())
        })
    }
}

/// Whether this is the rest of a line of `jobs`, or says that a job has been stopped.
fn lives(state: &[u8]) -> bool {
    let states = ["Running", "Stopped", "running", "suspended", "continued"];
    states.iter().any(|it| state.starts_with(it.as_bytes())) || state.ends_with(b" &")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_notices_that_are_due_are_removed() {
        let (mut notices, mut shown) = (Notices::default(), Vec::new());
        let mut print = |notices: &mut Notices, pieces: &[&str]| {
            for piece in pieces {
                notices.remove_from(piece.as_bytes(), |it| shown.extend_from_slice(it));
            }
            String::from_utf8(std::mem::take(&mut shown)).unwrap()
        };
        notices.note(&Mark::JobStarting);
        assert_eq!(print(&mut notices, &["a[1] 70", "\r\n[1] 42\r\n"]), "a[1] 42\r\n");
        notices.note(&Mark::Job { pid: 70, number: Some(1), lines: 2, command: String::new() });
        let kept = "[1]+  Running   ( a;\r\nb ) &\r\n[2]+  Done    x\r\n";
        assert_eq!(print(&mut notices, &[kept]), kept);
        let notice = ["[1]+  Exit 3   ( a;", "\r\nb )  (wd: /a)\r\n(wd now: /b)\r\nnext"];
        assert_eq!(print(&mut notices, &notice), "next");
        assert_eq!(print(&mut notices, &notice), notice.concat());
    }
}
