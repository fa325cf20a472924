//! The settings that change what later output means, for the screen and the history alike.

use std::collections::BTreeSet;

use termhost_types::Size;

/// The glyphs that `_` to `~` stand for in the DEC line-drawing set.
const LINE_DRAWING: &str = " ◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·";

/// The default is a terminal as it starts.
#[derive(Default)]
pub(crate) struct Modes {
    /// A character pushes the rest of its row to the right.
    pub insert: bool,
    /// A full row does not wrap: further characters replace its last one.
    pub clip: bool,
    pub tab_stops: TabStops,
    pub cursor: CursorModes,
    /// What was saved with the cursor, on the main and on the alternate screen.
    pub saved: [CursorModes; 2],
}

/// The modes that are saved and restored with the cursor.
#[derive(Clone, Copy, Default)]
pub(crate) struct CursorModes {
    /// Rows count from the top of the scroll region, and the cursor stays inside it.
    pub origin: bool,
    /// Whether G0 and G1 are the line-drawing set.
    pub line_drawing: [bool; 2],
    /// G1 is in use.
    pub shifted: bool,
}

/// The columns that a tab stops at: every eighth, until a program changes one.
#[derive(Default)]
pub(crate) struct TabStops(Option<BTreeSet<usize>>);

impl Modes {
    /// Whether text and tabs mean what they do by default.
    pub fn are_plain(&self) -> bool {
        !self.insert && !self.clip && !self.draws_lines() && self.tab_stops.are_default()
    }

    pub fn glyph(&self, character: char) -> char {
        match character {
            '_'..='~' if self.draws_lines() => {
                LINE_DRAWING.chars().nth(character as usize - '_' as usize).unwrap_or(character)
            }
            _ => character,
        }
    }

    fn draws_lines(&self) -> bool {
        self.cursor.line_drawing[usize::from(self.cursor.shifted)]
    }
}

impl TabStops {
    pub fn are_default(&self) -> bool {
        self.0.is_none()
    }

    pub fn contains(&self, column: usize) -> bool {
        self.0.as_ref().map_or(column.is_multiple_of(8), |stops| stops.contains(&column))
    }

    pub fn set(&mut self, column: usize, on: bool) {
        let stops = self.0.get_or_insert_with(|| (0..Size::MAX_COLS.into()).step_by(8).collect());
        if on {
            stops.insert(column);
        } else {
            stops.remove(&column);
        }
    }

    pub fn clear(&mut self) {
        self.0 = Some(BTreeSet::new());
    }
}
