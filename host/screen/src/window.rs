//! The newest rows of the history: those that the cursor can still reach.

mod drawing;

use std::collections::VecDeque;
use std::ops::Range;

use termhost_types::Size;

use crate::motion::{Erase, Layout, Point};
use crate::row::Row;
use crate::store::Store;

/// Rows that wrap and scroll as the screen's do, so that a redraw lands where it is meant to.
/// A row that scrolls out of reach goes to the store, where wrapped rows are one line again.
///
/// Only rows of the scroll region are lines. Those above and below it are bars, which stay out of
/// the history until the window is sealed.
pub(crate) struct Window {
    pub store: Store,
    /// One for each row of the screen.
    rows: VecDeque<Row>,
    layout: Layout,
    cursor: Point,
    saved_cursor: Point,
    /// The first row that is not in the store yet. It is never above the region.
    first: usize,
    /// Whether the program has drawn above the region, and below it, since it was set.
    drew_header: bool,
    drew_footer: bool,
    /// What was last drawn above a region that has since changed.
    old_header: Vec<u8>,
    /// The rows were drawn on a cleared screen, so the next clearing ends a frame.
    is_frame: bool,
    /// How many times the rows have moved up.
    scrolled: usize,
    /// Its row includes `scrolled`.
    prompt_start: Option<Point>,
}

impl Window {
    pub fn new(size: Size, store: Store) -> Self {
        Self {
            store,
            rows: (0..size.rows()).map(|_| Row::default()).collect(),
            layout: Layout::new(size),
            cursor: Point::default(),
            saved_cursor: Point::default(),
            first: 0,
            drew_header: false,
            drew_footer: false,
            old_header: Vec::new(),
            is_frame: false,
            scrolled: 0,
            prompt_start: None,
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn cursor(&self) -> Point {
        self.cursor
    }

    #[cfg(test)]
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter()
    }

    /// Appends the lines to `text`, as the store would hold them.
    pub fn render(&self, text: &mut Vec<u8>) {
        self.render_until(self.layout.region.end, text);
    }

    /// The bar that the cursor rests in, where a program may be asking something.
    pub fn bar_at_cursor(&self) -> &str {
        let Point { row, column } = self.cursor;
        let in_header = self.drew_header && row < self.layout.region.start;
        let in_footer = self.drew_footer && row >= self.layout.region.end;
        if in_header || in_footer { self.rows[row].visible(column) } else { "" }
    }

    /// Moves the lines and then the bars to the store, and starts afresh at `row` of the screen.
    /// Returns whether the store now ends with a line feed that no program printed.
    pub fn seal(&mut self, row: usize) -> bool {
        let unfinished = self.store_lines(self.layout.region.end);
        self.retire_header();
        let mut bars = std::mem::take(&mut self.old_header);
        bars.extend(self.render_bars(self.layout.region.end..self.layout.height));
        self.store.append(&bars);
        self.cursor = Point { row: row.min(self.layout.height - 1), column: 0 };
        self.drew_footer = false;
        self.start_at_cursor(0..self.layout.height);
        unfinished && bars.is_empty()
    }

    /// Lets the whole screen scroll. The window must have just been sealed.
    pub fn release_region(&mut self) {
        (self.layout.region, self.first) = (0..self.layout.height, self.cursor.row);
    }

    pub fn set_region(&mut self, region: Range<usize>) {
        if region == self.layout.region {
            return;
        }
        self.retire_header();
        // What is above the new region came before all that will scroll through it.
        if self.first < region.start {
            let above = self.first..region.start;
            let with_text = above.clone().rfind(|&row| !self.rows[row].is_empty());
            let end = with_text.map_or(0, |row| row + 1).max(self.cursor.row);
            for row in self.rows.range(above.start..end.clamp(above.start, above.end)) {
                store_row(&mut self.store, row);
            }
            self.first = region.start;
        }
        (self.layout.region, self.drew_footer) = (region, false);
    }

    pub fn resize(&mut self, size: Size) {
        let layout = Layout::new(size);
        if (layout.height, layout.width) == (self.layout.height, self.layout.width) {
            return;
        }
        if self.drew_footer {
            // The program draws it anew, and lines would run into the old one.
            self.clear_rows(self.layout.region.end..self.layout.height);
        }
        self.set_region(0..self.layout.height);
        let excess = (self.cursor.row + 1).saturating_sub(layout.height);
        if self.rows.iter().skip(excess + layout.height).any(|row| !row.is_empty()) {
            // The screen drops these rows, which the history must not.
            self.seal(self.cursor.row);
        }
        self.scroll_up(excess);
        self.rows.resize_with(layout.height, Row::default);
        self.first = self.first.min(layout.height);
        for point in [&mut self.cursor, &mut self.saved_cursor] {
            point.row = point.row.saturating_sub(excess).min(layout.height - 1);
            point.column = point.column.min(layout.width);
        }
        self.layout = layout;
    }

    pub fn reset(&mut self) {
        (self.cursor, self.saved_cursor) = Default::default();
        self.erase_screen(Erase::All);
        self.release_region();
    }

    pub fn note_prompt_start(&mut self) {
        self.prompt_start = Some(Point { row: self.scrolled + self.cursor.row, ..self.cursor });
    }

    /// Erases from where the prompt was noted to start, or else the cursor's row.
    pub fn retract_prompt(&mut self) {
        let noted = self.prompt_start.take().and_then(|Point { row, column }| {
            let row = row.checked_sub(self.scrolled)?;
            let column = column.min(self.layout.width);
            (self.first..=self.cursor.row).contains(&row).then_some(Point { row, column })
        });
        self.cursor = noted.unwrap_or(Point { column: 0, ..self.cursor });
        if self.cursor.row >= self.first {
            self.clear_rows(self.cursor.row + 1..self.layout.height);
            self.erase_row(Erase::After);
        }
    }

    pub fn retract_line(&mut self, line: &str) {
        let Some(above) = self.cursor.row.checked_sub(1) else { return };
        let row = &mut self.rows[above];
        if row.visible(0).ends_with(line) {
            let column = row.width().saturating_sub(line.len()).min(self.layout.width);
            row.truncate(column);
            self.cursor = Point { row: above, column };
        }
    }

    fn render_until(&self, end: usize, text: &mut Vec<u8>) {
        let Some(last) = self.last_used(self.first..end) else { return };
        for (index, row) in (self.first..).zip(self.rows.range(self.first..=last)) {
            let cursor = if index == self.cursor.row { self.cursor.column } else { 0 };
            text.extend(row.visible(cursor).as_bytes());
            if index < last && !row.wrapped {
                text.push(b'\n');
            }
        }
    }

    fn render_bars(&self, rows: Range<usize>) -> Vec<u8> {
        let bars = self.rows.range(rows).map(|row| row.visible(0).trim_end());
        bars.filter(|bar| !bar.is_empty()).flat_map(|bar| bar.bytes().chain([b'\n'])).collect()
    }

    /// The last of `rows` that has text or the cursor.
    fn last_used(&self, mut rows: Range<usize>) -> Option<usize> {
        rows.rfind(|&row| row == self.cursor.row || !self.rows[row].is_empty())
    }

    /// Copies the lines above row `end` to the store. Returns whether it had to end the last one.
    fn store_lines(&mut self, end: usize) -> bool {
        let mut text = Vec::new();
        self.render_until(end, &mut text);
        self.store.append(&text);
        let unfinished = self.store.ends_in_mid_line();
        if unfinished {
            self.store.append(b"\n");
        }
        unfinished
    }

    /// Takes the header off the rows, where it could scroll into the lines.
    fn retire_header(&mut self) {
        let header = 0..self.layout.region.start;
        if std::mem::take(&mut self.drew_header) {
            self.old_header = self.render_bars(header.clone());
        }
        self.clear_rows(header);
    }

    /// Makes the cursor's row the first, and forgets the `stored` rows.
    fn start_at_cursor(&mut self, stored: Range<usize>) {
        self.clear_rows(stored);
        self.first = self.cursor.row.max(self.layout.region.start);
        (self.is_frame, self.prompt_start) = (false, None);
    }

    /// The cursor's row, to be changed.
    fn edited_row(&mut self) -> &mut Row {
        if !(self.first..self.layout.region.end).contains(&self.cursor.row) {
            self.edit_outside_lines();
        }
        &mut self.rows[self.cursor.row]
    }

    #[cold]
    fn edit_outside_lines(&mut self) {
        let Layout { height, region: Range { start, end }, .. } = self.layout;
        if self.cursor.row < start {
            self.drew_header = true;
        } else if self.cursor.row >= end {
            (self.drew_footer, self.first) = (true, self.first.min(self.cursor.row));
        } else {
            // Earlier output is up there, and no program may rewrite its history.
            let end = if self.drew_footer { end } else { height };
            self.store_lines(end);
            self.start_at_cursor(start..end);
        }
    }

    fn clear_rows(&mut self, rows: Range<usize>) {
        self.rows.range_mut(rows).for_each(Row::clear);
    }
}

fn store_row(store: &mut Store, row: &Row) {
    store.append(row.visible(0).as_bytes());
    if !row.wrapped {
        store.append(b"\n");
    }
}
