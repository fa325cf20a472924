//! `file_edit`.

use termhost_guest_sdk::{Code, Result, arguments, files, tool};

use crate::{place, preview};

/// Replace one passage of a text file. Read the file first: the passage must match exactly, and
/// occur only once.
#[tool(title = "Edit a file", preview = describe)]
pub fn file_edit(Arguments { path, old_text, new_text }: Arguments) -> Result<String> {
    place::find_file(&path)?;
    let content = String::from_utf8(files::read(&path)?).ok().filter(|it| !it.contains('\0'));
    let mut content = content.ok_or_else(|| {
        place::not_text(format!("{path:?} is not UTF-8 text, so an edit could damage it"))
    })?;
    let line = replace(&mut content, &old_text, &new_text)?;
    files::write(&path, content)?;
    Ok(format!("[edited {path:?} at line {line}]"))
}

#[arguments]
pub struct Arguments {
    /// From the top folder, such as `plans/trip.md`.
    path: String,
    /// The passage as it is now, with enough around it to occur only once.
    #[schemars(length(min = 1))]
    old_text: String,
    /// What takes its place. Empty deletes it.
    new_text: String,
}

fn describe(Arguments { path, old_text, new_text }: Arguments) -> String {
    let verb = if new_text.is_empty() { "Delete" } else { "Replace" };
    let (old, new) = (preview::lines('-', &old_text), preview::lines('+', &new_text));
    format!("{verb} this passage of {}.{old}{new}", preview::path(&path))
}

/// Returns the number of the line where the change starts.
fn replace(content: &mut String, old: &str, new: &str) -> Result<usize> {
    // Models write a bare line feed, whatever they have read.
    let has_crlf = uses_crlf(content);
    let [old, new] = [old, new].map(|text| match has_crlf {
        true => text.replace("\r\n", "\n").replace('\n', "\r\n"),
        false => text.to_owned(),
    });
    let line_at = |offset: usize| content[..offset].matches('\n').count() + 1;
    // From both ends, since counting matches would miss those that overlap.
    match content.find(&old).zip(content.rfind(&old)) {
        None => Err(Code::InvalidArgument.because(
            "oldText is not in the file; read it again and copy the passage, spaces included",
        )),
        Some((first, last)) if first != last => Err(Code::InvalidArgument.because(format!(
            "oldText occurs more than once, first at line {} and last at line {}; include more \
             of the text around it",
            line_at(first),
            line_at(last),
        ))),
        Some((start, _)) => {
            let line = line_at(start);
            content.replace_range(start..start + old.len(), &new);
            Ok(line)
        }
    }
}

/// Whether there are line ends, and all of them are CRLF.
fn uses_crlf(content: &str) -> bool {
    let line_ends = content.matches('\n').count();
    line_ends > 0 && content.matches("\r\n").count() == line_ends
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_passage_that_occurs_once_is_replaced() {
        #[track_caller]
        fn check(content: &str, old: &str, new: &str, expected: Result<&str, &str>) {
            let mut edited = content.to_owned();
            match (replace(&mut edited, old, new), expected) {
                (Ok(_), Ok(expected)) => assert_eq!(edited, expected),
                (Err(error), Err(cause)) => assert!(error.message.contains(cause), "{error}"),
                (outcome, _) => panic!("{outcome:?}"),
            }
        }
        check("a\nb\nc\n", "b\n", "", Ok("a\nc\n"));
        check("é.*é", ".*", "$0", Ok("é$0é"));
        check("\u{feff}a\r\nb\r\n", "a\nb", "c\r\nd\ne", Ok("\u{feff}c\r\nd\r\ne\r\n"));
        check("a\r\nb\nc", "b\nc", "d\ne", Ok("a\r\nd\ne"));
        check("a b", "a  b", "", Err("not in the file"));
        check("x\ny\nx\n", "x", "", Err("first at line 1 and last at line 3"));
        check("aaa", "aa", "b", Err("more than once"));
    }
}
