//! The part of a terminal's screen that fits in the person's.

use std::num::NonZeroU16;

use anstyle::{Ansi256Color, Effects, Reset, Style};
use termhost_os::tty::Size;
use termhost_protocol::Frame;
use vt100::{Cell, Color, Parser, Screen};

use super::picture::Picture;

/// The columns that one press of an arrow moves the view.
const PAN_COLUMNS: isize = 8;

/// The agent's terminal keeps its size, so this follows the cursor unless the person has moved it.
#[derive(Default)]
pub struct Viewport {
    grid: Option<Parser>,
    /// The first row and column that are shown.
    corner: (usize, usize),
    pub is_panned: bool,
}

impl Viewport {
    pub fn show(&mut self, frame: &Frame) {
        let size = NonZeroU16::new(frame.rows).zip(NonZeroU16::new(frame.cols));
        self.grid = size.map(|(rows, cols)| Parser::new(rows, cols, 0));
        self.grid.iter_mut().for_each(|grid| grid.process(frame.screen.as_bytes()));
    }

    pub fn pan(&mut self, down: i8, right: i8) {
        let (top, left) = self.corner;
        let left = left.saturating_add_signed(isize::from(right) * PAN_COLUMNS);
        (self.corner, self.is_panned) = ((top.saturating_add_signed(down.into()), left), true);
    }

    /// The mouse is left out: a mere scroll would take control.
    pub fn draw(&mut self, size: Size, footer: Vec<String>) -> Picture {
        let Some(screen) = self.grid.as_ref().map(Parser::screen) else {
            return Picture::new(size, Vec::new(), footer);
        };
        let (height, width) = (size.rows.saturating_sub(footer.len()), size.cols);
        let (rows, cols) = (usize::from(screen.size().0.get()), screen.size().1.get());
        let (row, col) = screen.cursor_position();
        let (row, col) = (usize::from(row), usize::from(col.min(cols - 1)));
        if !self.is_panned {
            let used = screen.rows(0, cols).enumerate().filter(|(_, text)| !text.is_empty());
            let last = used.last().map_or(row, |(last, _)| last.max(row));
            self.corner =
                ((last + 1).saturating_sub(height).min(row), (col + 1).saturating_sub(width));
        }
        let top = self.corner.0.min(rows.saturating_sub(height));
        let left = self.corner.1.min(usize::from(cols).saturating_sub(width));
        self.corner = (top, left);

        let body = (top..rows).take(height).map(|row| draw_row(screen, row, left, width)).collect();
        let cursor = row.checked_sub(top).zip(col.checked_sub(left));
        Picture {
            cursor: cursor
                .filter(|&(row, col)| row < height && col < width && !screen.hide_cursor()),
            application_cursor: screen.application_cursor(),
            application_keypad: screen.application_keypad(),
            bracketed_paste: screen.bracketed_paste(),
            ..Picture::new(size, body, footer)
        }
    }
}

fn draw_row(screen: &Screen, row: usize, left: usize, width: usize) -> String {
    let cell = |col: usize| screen.cell(row.try_into().ok()?, col.try_into().ok()?);
    let (mut text, mut current) = (String::new(), Style::default());
    for (index, cell) in (left..left + width).map_while(cell).enumerate() {
        if cell.is_wide_continuation() && index > 0 {
            continue;
        }
        let style = style(cell);
        if style != current {
            text += &format!("{Reset}{style}");
            current = style;
        }
        let is_cut = cell.is_wide() && index + 1 == width;
        let shows = cell.has_contents() && !is_cut && !cell.contents().contains(char::is_control);
        text += if shows { cell.contents() } else { " " };
    }
    if current.is_plain() {
        text.truncate(text.trim_end_matches(' ').len());
    }
    text
}

fn style(cell: &Cell) -> Style {
    let colour = |colour| match colour {
        Color::Default => None,
        Color::Idx(index @ ..16) => Ansi256Color(index).into_ansi().map(Into::into),
        Color::Idx(index) => Some(index.into()),
        Color::Rgb(red, green, blue) => Some((red, green, blue).into()),
    };
    let effects = Effects::new()
        .set(Effects::BOLD, cell.bold())
        .set(Effects::DIMMED, cell.dim())
        .set(Effects::ITALIC, cell.italic())
        .set(Effects::UNDERLINE, cell.underline())
        .set(Effects::INVERT, cell.inverse());
    Style::new().effects(effects).fg_color(colour(cell.fgcolor())).bg_color(colour(cell.bgcolor()))
}
