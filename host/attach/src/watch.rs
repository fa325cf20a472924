//! One terminal, above the status lines.

use termhost_os::tty::Size;
use termhost_protocol::{Control, Frame, Request, Terminal};
use termhost_types::one_line;

use super::picture::{INVERSE, ON_RED, ON_YELLOW, Picture, label, row, wrap};
use super::viewport::Viewport;

const MENU: &str = "r hand back · d detach · s secret · a answer · h history · l list · arrows pan";
/// The most rows that the agent's reason takes from the screen.
const REASON_ROWS: usize = 4;

pub struct Watch {
    pub terminal: Terminal,
    pub viewport: Viewport,
    /// Ctrl-] has been pressed.
    pub in_menu: bool,
    /// Why the last request had no effect.
    pub notice: Option<String>,
}

impl Watch {
    pub fn new(terminal: Terminal) -> Self {
        Self { terminal, viewport: Viewport::default(), in_menu: false, notice: None }
    }

    pub fn show(&mut self, frame: Frame) {
        self.viewport.show(&frame);
        self.terminal = frame.terminal;
    }

    pub fn keys(&mut self, bytes: &[u8]) -> Request {
        (self.viewport.is_panned, self.notice) = (false, None);
        Request::Keys { key: self.terminal.key.clone(), bytes: bytes.to_vec() }
    }

    pub fn draw(&mut self, size: Size, questions: usize) -> Picture {
        let mut notes = Vec::new();
        if let Some(reason) = &self.terminal.request {
            let room = (REASON_ROWS * size.cols).saturating_sub(20);
            notes = wrap(&format!("The agent asks: {}", one_line(reason, room)), size.cols);
        }
        notes.extend(self.notice.clone());
        if questions > 0 {
            notes.push(format!("Questions waiting: {questions}. Ctrl-] a shows the first."));
        }
        let mut footer = Vec::from_iter(notes.iter().map(|note| row(ON_YELLOW, note, size.cols)));
        footer.extend(self.in_menu.then(|| row(INVERSE, MENU, size.cols)));
        footer.push(self.status(size.cols));
        self.viewport.draw(size, footer)
    }

    /// What the agent chose comes late in the line, so that it cannot push the rest out of sight.
    fn status(&self, cols: usize) -> String {
        let (style, control) = match self.terminal.control {
            Control::Agent => {
                (INVERSE, "The agent has control; type to take it · Ctrl-] menu".into())
            }
            Control::Person => (ON_YELLOW, "You have control · Ctrl-] r hands back".into()),
            Control::Secret => {
                let reader = self.terminal.program.as_ref();
                let reader =
                    reader.map_or("the shell".into(), |name| format!("`{}`", one_line(name, 32)));
                (ON_RED, format!("SECRET INPUT, read by {reader} · Ctrl-] r hands back"))
            }
        };
        let Terminal { state, .. } = &self.terminal;
        row(style, &format!("{control} · {} ({state})", label(&self.terminal)), cols)
    }
}
