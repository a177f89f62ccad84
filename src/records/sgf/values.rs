//! How SGF spells text and points.

use std::ops::RangeInclusive;

use crate::rules::{Point, Size};

/// A rectangle of points.
pub(in crate::records) struct Area {
    columns: RangeInclusive<usize>,
    rows: RangeInclusive<usize>,
}

impl Area {
    pub fn contains(&self, point: Point) -> bool {
        self.columns.contains(&point.column()) && self.rows.contains(&point.row())
    }

    pub fn points(self, size: Size) -> impl Iterator<Item = Point> {
        let Self { columns, rows } = self;
        rows.flat_map(move |row| {
            columns
                .clone()
                .filter_map(move |column| size.point(column, row))
        })
    }
}

/// `None` for what is not two letters, and `Some(None)` off the board. `aa` is the top left.
pub(in crate::records) fn point(value: &str, size: Size) -> Option<Option<Point>> {
    // Capitals would mean lines 27 to 52, so on these boards they are only a way of typing.
    let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
    match *value.as_bytes() {
        [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            Some(size.point_from_top(index(column), index(row)))
        }
        _ => None,
    }
}

pub(in crate::records) fn write_point(point: Point) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    String::from_iter([point.column(), point.row_from_top()].map(letter))
}

/// A point, or two corners such as `aa:cb`.
pub(in crate::records) fn area(value: &str, size: Size) -> Option<Area> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (point(first, size)??, point(last, size)??);
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    Some(Area {
        columns: span(first.column(), last.column()),
        rows: span(first.row(), last.row()),
    })
}

pub(in crate::records) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// Every line end becomes LF, and one that is escaped is only the file's wrapping.
pub(in crate::records) fn unescape(value: &str) -> String {
    let (mut text, mut escaped) = (String::new(), false);
    let mut chars = value.chars().peekable();
    while let Some(mut c) = chars.next() {
        if c == '\r' {
            chars.next_if_eq(&'\n');
            c = '\n';
        }
        if c != if escaped { '\n' } else { '\\' } {
            text.push(c);
        }
        escaped = c == '\\' && !escaped;
    }
    text
}
