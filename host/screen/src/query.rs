//! Answers to the questions that programs ask a terminal.

use crate::modes::Modes;
use crate::screen::LazyScreen;

pub(crate) fn answer_csi(
    prefix: &[u8],
    action: char,
    first: usize,
    screen: &mut LazyScreen,
    modes: &Modes,
) -> Option<String> {
    let (rows, cols) = (screen.size().rows(), screen.size().cols());
    Some(match (prefix, action, first) {
        (b"" | b"?", 'n', 6) => {
            let (row, col) = screen.look().cursor;
            let row = usize::from(row).saturating_sub(screen.layout().addressed_rows(modes).start);
            let private = if prefix.is_empty() { "" } else { "?" };
            format!("\x1b[{private}{};{}R", row + 1, col + 1)
        }
        (b"", 'n', 5) => "\x1b[0n".into(),
        // A VT220 with colour. Programs send this last, to learn that the rest went unanswered.
        (b"", 'c', 0) => "\x1b[?62;22c".into(),
        // A version this low keeps vim from asking about xterm's extensions.
        (b">", 'c', 0) => "\x1b[>1;10;0c".into(),
        (b"", 't', 18) => format!("\x1b[8;{rows};{cols}t"),
        _ => return None,
    })
}

/// Reports white text on black. The Bash hooks know these answers, to discard unread ones.
pub(crate) fn answer_osc(content: &str, ended_by_bell: bool) -> Option<String> {
    let colour = match content {
        "10;?" => "10;rgb:ffff/ffff/ffff",
        "11;?" => "11;rgb:0000/0000/0000",
        _ => return None,
    };
    Some(format!("\x1b]{colour}{}", if ended_by_bell { "\x07" } else { "\x1b\\" }))
}
