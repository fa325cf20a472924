//! The page's files, which are in the binary. They are the same for everyone and need no token.

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";

/// The media type and the content of the file at `path`.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    Some(match path {
        "/" => (HTML, include_str!("page/index.html")),
        "/style.css" => (CSS, include_str!("page/style.css")),
        "/main.js" => (SCRIPT, include_str!("page/main.js")),
        "/card.js" => (SCRIPT, include_str!("page/card.js")),
        "/connection.js" => (SCRIPT, include_str!("page/connection.js")),
        "/dom.js" => (SCRIPT, include_str!("page/dom.js")),
        "/question.js" => (SCRIPT, include_str!("page/question.js")),
        "/screen.js" => (SCRIPT, include_str!("page/screen.js")),
        "/xterm/xterm.mjs" => (SCRIPT, include_str!("vendor/xterm/xterm.mjs")),
        "/xterm/xterm.css" => (CSS, include_str!("vendor/xterm/xterm.css")),
        "/xterm/LICENSE" => (TEXT, include_str!("vendor/xterm/LICENSE")),
        _ => return None,
    })
}
