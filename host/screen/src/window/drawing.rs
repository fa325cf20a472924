//! What a program can do to the window's rows.

use std::ops::Range;

use super::{Window, store_row};
use crate::motion::{Erase, Point};
use crate::row::width_at;

/// Marks of no width would otherwise let one row grow without end.
const MAX_ROW_BYTES: usize = 16 * 1024;

impl Window {
    pub fn move_to(&mut self, point: Point) {
        self.cursor = point;
    }

    pub fn save_cursor(&mut self) {
        self.saved_cursor = self.cursor;
    }

    pub fn restore_cursor(&mut self) {
        self.cursor = self.saved_cursor;
    }

    pub fn carriage_return(&mut self) {
        self.cursor.column = 0;
    }

    pub fn backspace(&mut self) {
        self.cursor.column = self.cursor.column.saturating_sub(1);
    }

    pub fn line_feed(&mut self) {
        let below = self.cursor.row + 1;
        if below == self.layout.region.end {
            self.scroll();
        } else if below < self.layout.height {
            self.cursor.row = below;
        }
    }

    /// Goes on with the same line in the next row.
    pub fn wrap(&mut self) {
        self.edited_row().wrapped = true;
        self.carriage_return();
        self.line_feed();
    }

    /// Writes printable characters at the cursor.
    pub fn write(&mut self, mut text: &str) {
        if !text.is_ascii() {
            return text.chars().for_each(|character| self.write_character(character));
        }
        while !text.is_empty() {
            if self.cursor.column == self.layout.width {
                self.wrap();
            }
            let column = self.cursor.column;
            let (fitting, rest) = text.split_at(text.len().min(self.layout.width - column));
            self.edited_row().write(column, fitting, fitting.len());
            self.cursor.column += fitting.len();
            text = rest;
        }
    }

    /// Unlike the screen's, this tab wraps, so that a long line keeps all its text.
    pub fn tab(&mut self) {
        if self.cursor.column == self.layout.width {
            self.wrap();
        }
        let Point { row, column } = self.cursor;
        let width = width_at('\t', column);
        if column >= self.rows[row].width() {
            self.edited_row().write(column, "\t", width);
        }
        self.cursor.column = (column + width).min(self.layout.width);
    }

    pub fn erase_row(&mut self, part: Erase) {
        let (column, width) = (self.cursor.column, self.layout.width);
        let (row, end) = (self.edited_row(), column + 1);
        match part {
            Erase::Before if end < row.width() => row.replace(0..end, &" ".repeat(end), end),
            Erase::After if column == width => {}
            Erase::After if column > 0 => {
                row.truncate(column);
                row.wrapped = false;
            }
            _ => row.clear(),
        }
    }

    pub fn erase_screen(&mut self, part: Erase) {
        let (cursor, height) = (self.cursor, self.layout.height);
        match part {
            Erase::Before => {
                self.erase_row(part);
                self.clear_rows(0..cursor.row);
            }
            Erase::After if cursor != Point::default() => {
                self.erase_row(part);
                self.clear_rows(cursor.row + 1..height);
            }
            _ => {
                // Clearing the screen loses no history, unless it only makes way for a new frame.
                if self.is_frame {
                    self.clear_rows(0..height);
                }
                self.cursor.row = self.first.min(height - 1);
                self.seal(cursor.row);
                (self.cursor, self.is_frame) = (cursor, true);
            }
        }
    }

    pub fn blank_characters(&mut self, count: usize) {
        let columns = self.cursor.column..self.cursor.column + count;
        let row = self.edited_row();
        if columns.end < row.width() {
            row.replace(columns, &" ".repeat(count), count);
        } else {
            row.truncate(columns.start);
        }
    }

    pub fn delete_characters(&mut self, count: usize) {
        let column = self.cursor.column;
        self.edited_row().replace(column..column + count, "", 0);
    }

    pub fn insert_blanks(&mut self, count: usize) {
        let (column, width) = (self.cursor.column, self.layout.width);
        let row = self.edited_row();
        row.replace(column..column, &" ".repeat(count), count);
        row.truncate(width);
    }

    pub fn scroll_up(&mut self, count: usize) {
        (0..count.min(self.layout.region.len())).for_each(|_| self.scroll());
    }

    pub fn scroll_down(&mut self, count: usize) {
        self.push_down(self.layout.region.start, count);
    }

    pub fn insert_rows(&mut self, count: usize) {
        if self.layout.region.contains(&self.cursor.row) {
            self.push_down(self.cursor.row, count);
        }
    }

    pub fn delete_rows(&mut self, count: usize) {
        let (from, end) = (self.cursor.row, self.layout.region.end);
        if self.layout.region.contains(&from) {
            let count = count.min(end - from);
            self.edited_row();
            self.clear_rows(from..from + count);
            self.rows.make_contiguous()[from..end].rotate_left(count);
        }
    }

    fn write_character(&mut self, character: char) {
        let width = width_at(character, self.cursor.column);
        if width == 0 && self.rows[self.cursor.row].byte_count() > MAX_ROW_BYTES {
            return;
        }
        if self.cursor.column + width > self.layout.width {
            self.wrap();
        }
        let column = self.cursor.column;
        self.edited_row().write(column, character.encode_utf8(&mut [0; 4]), width);
        self.cursor.column += width;
    }

    /// Moves the region up by a row.
    fn scroll(&mut self) {
        let Range { start, end } = self.layout.region;
        let top = if start == 0 { self.rows.pop_front() } else { self.rows.remove(start) };
        let Some(mut top) = top else { return };
        if self.first == start {
            store_row(&mut self.store, &top);
            self.is_frame = false;
        } else if self.first <= end {
            self.first -= 1;
        }
        self.scrolled += 1;
        top.clear();
        if end == self.layout.height {
            self.rows.push_back(top);
        } else {
            self.rows.insert(end - 1, top);
        }
    }

    /// Moves the region's rows down, from row `from` on. Those that leave it are erased.
    fn push_down(&mut self, from: usize, count: usize) {
        let end = self.layout.region.end;
        let count = count.min(end - from);
        self.clear_rows(end - count..end);
        self.rows.make_contiguous()[from..end].rotate_right(count);
        if (from + 1..end).contains(&self.first) {
            self.first = (self.first + count).min(end);
        } else if let Some(above) = from.checked_sub(1) {
            self.rows[above].wrapped = false;
        }
    }
}
