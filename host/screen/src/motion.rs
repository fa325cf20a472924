//! Places on a screen, and where a movement takes the cursor.

use std::ops::Range;

use termhost_types::Size;

use crate::modes::Modes;

/// A place on the screen, counted from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Point {
    pub row: usize,
    /// Equals the width when the row is full and the next character wraps.
    pub column: usize,
}

/// The size of a screen, and the rows of it that scroll.
#[derive(Clone)]
pub(crate) struct Layout {
    pub height: usize,
    pub width: usize,
    /// Never empty.
    pub region: Range<usize>,
}

/// A count of tab stops is at least 1.
#[derive(Clone, Copy)]
pub(crate) enum Motion {
    Up(usize),
    Down(usize),
    Left(usize),
    Right(usize),
    NextStop(usize),
    PreviousStop(usize),
    ToRow(usize),
    ToColumn(usize),
    To(Point),
}

/// The part of a row or screen to erase, relative to the cursor.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Erase {
    After,
    Before,
    All,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let height = size.rows().into();
        Self { height, width: size.cols().into(), region: 0..height }
    }

    pub fn scrolls_whole(&self) -> bool {
        self.region == (0..self.height)
    }

    /// The rows that a program can address, from the one that it calls the first.
    pub fn addressed_rows(&self, modes: &Modes) -> Range<usize> {
        if modes.cursor.origin { self.region.clone() } else { 0..self.height }
    }
}

impl Motion {
    pub const HOME: Self = Self::To(Point { row: 0, column: 0 });

    pub fn target(self, from: Point, layout: &Layout, modes: &Modes) -> Point {
        let Layout { height, width, ref region } = *layout;
        let Point { mut row, column } = from;
        let mut column = column.min(width - 1);
        let is_stop = |column: &usize| modes.tab_stops.contains(*column);
        let rows = layout.addressed_rows(modes);
        let addressed = |row: usize| (rows.start + row).min(rows.end - 1);
        match self {
            Self::Up(count) => {
                let top = if row >= region.start { region.start } else { 0 };
                row = row.saturating_sub(count).max(top);
            }
            Self::Down(count) => {
                let end = if row < region.end { region.end } else { height };
                row = (row + count).min(end - 1);
            }
            Self::Left(count) => column = column.saturating_sub(count),
            Self::Right(count) => column += count,
            Self::NextStop(count) => {
                column = (column + 1..width).filter(is_stop).nth(count - 1).unwrap_or(width);
            }
            Self::PreviousStop(count) => {
                column = (0..column).rev().filter(is_stop).nth(count - 1).unwrap_or(0);
            }
            Self::ToRow(to) => row = addressed(to),
            Self::ToColumn(to) => column = to,
            Self::To(to) => (row, column) = (addressed(to.row), to.column),
        }
        Point { row, column: column.min(width - 1) }
    }
}
