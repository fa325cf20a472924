//! One row of the history, while a program can still redraw it.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

/// Text with its width in columns. Unlike a row of cells, it keeps tabs and trailing spaces.
#[derive(Default)]
pub(crate) struct Row {
    text: String,
    width: usize,
    /// Some character is not one byte and one column.
    irregular: bool,
    /// Trailing spaces are then there to hide an earlier frame.
    redrawn: bool,
    /// The line goes on in the next row.
    pub wrapped: bool,
}

impl Row {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn byte_count(&self) -> usize {
        self.text.len()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// The text to keep. A redrawn row keeps its trailing spaces only up to `cursor`.
    pub fn visible(&self, cursor: usize) -> &str {
        if !self.redrawn || self.wrapped {
            return &self.text;
        }
        let trailing = self.text.len() - self.text.trim_end_matches(' ').len();
        &self.text[..self.text.len() - trailing.min(self.width.saturating_sub(cursor))]
    }

    /// Empties the row, and keeps its allocation.
    pub fn clear(&mut self) {
        let mut text = std::mem::take(&mut self.text);
        text.clear();
        *self = Self { text, ..Self::default() };
    }

    /// Puts `text`, which is `width` columns wide, over whatever is at `column`.
    pub fn write(&mut self, column: usize, text: &str, width: usize) {
        self.irregular |= text.len() != width || text == "\t";
        if column >= self.width {
            self.text.extend(std::iter::repeat_n(' ', column - self.width));
            self.text.push_str(text);
            self.width = column + width;
        } else {
            self.replace(column..column + width, text, width);
        }
    }

    pub fn truncate(&mut self, column: usize) {
        if column < self.width {
            let at = self.split_at(column);
            self.text.truncate(at);
            self.width = column;
        }
    }

    /// Replaces some columns with `text`, which is `width` columns wide.
    pub fn replace(&mut self, columns: Range<usize>, text: &str, width: usize) {
        if columns.start >= self.width {
            return;
        }
        let end = columns.end.min(self.width);
        if end - columns.start != width && end < self.width {
            // A tab's width depends on its column, so what is about to shift must have none.
            self.expand_tabs();
        }
        let bytes = self.split_at(columns.start)..self.split_at(end);
        self.text.replace_range(bytes, text);
        self.width = self.width - (end - columns.start) + width;
        self.redrawn = true;
    }

    /// The byte at which `column` starts, after blanking a tab or wide character that spans it.
    fn split_at(&mut self, column: usize) -> usize {
        if !self.irregular {
            return column;
        }
        let mut start = 0;
        for (at, character) in self.text.char_indices() {
            let width = width_at(character, start);
            if width > 0 && start == column {
                return at;
            }
            if start + width > column {
                self.text.replace_range(at..at + character.len_utf8(), &" ".repeat(width));
                return at + column - start;
            }
            start += width;
        }
        self.text.len()
    }

    fn expand_tabs(&mut self) {
        let mut column = 0;
        for character in std::mem::take(&mut self.text).chars() {
            let width = width_at(character, column);
            match character {
                '\t' => self.text.extend(std::iter::repeat_n(' ', width)),
                _ => self.text.push(character),
            }
            column += width;
        }
    }
}

/// The columns that `character` takes when it is written at `column`.
pub(crate) fn width_at(character: char, column: usize) -> usize {
    match character {
        '\t' => 8 - column % 8,
        _ => character.width().unwrap_or(0).min(2),
    }
}
