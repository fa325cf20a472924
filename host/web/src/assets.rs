//! The page's files, which are in the binary. They are the same for everyone and need no token.

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";

/// The media type and the content of the file at `path`.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    Some(match path {
        "/" => (HTML, include_str!("page/index.html")),
        "/theme.css" => (CSS, include_str!("page/theme.css")),
        "/view.css" => (CSS, include_str!("page/view.css")),
        "/attention.js" => (SCRIPT, include_str!("page/attention.js")),
        "/commands.js" => (SCRIPT, include_str!("page/commands.js")),
        "/connection.js" => (SCRIPT, include_str!("page/connection.js")),
        "/dom.js" => (SCRIPT, include_str!("page/dom.js")),
        "/grants.js" => (SCRIPT, include_str!("page/grants.js")),
        "/greeter.js" => (SCRIPT, include_str!("page/greeter.js")),
        "/history.js" => (SCRIPT, include_str!("page/history.js")),
        "/link.js" => (SCRIPT, include_str!("page/link.js")),
        "/list.js" => (SCRIPT, include_str!("page/list.js")),
        "/main.js" => (SCRIPT, include_str!("page/main.js")),
        "/pane.js" => (SCRIPT, include_str!("page/pane.js")),
        "/ports.js" => (SCRIPT, include_str!("page/ports.js")),
        "/question.js" => (SCRIPT, include_str!("page/question.js")),
        "/screen.js" => (SCRIPT, include_str!("page/screen.js")),
        "/view.js" => (SCRIPT, include_str!("page/view.js")),
        "/viewport.js" => (SCRIPT, include_str!("page/viewport.js")),
        "/widths.js" => (SCRIPT, include_str!("page/widths.js")),
        "/words.js" => (SCRIPT, include_str!("page/words.js")),
        "/xterm/xterm.mjs" => (SCRIPT, include_str!("vendor/xterm/xterm.mjs")),
        "/xterm/xterm.css" => (CSS, include_str!("vendor/xterm/xterm.css")),
        "/xterm/LICENSE" => (TEXT, include_str!("vendor/xterm/LICENSE")),
        _ => return None,
    })
}
