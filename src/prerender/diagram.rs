//! A small piece of the board, drawn from a fenced `board` block.

use std::{ops::RangeInclusive, str::FromStr};

use anyhow::{Context, Error, Result, bail, ensure};
use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::{
    components::{CELL, centre},
    rules::{Point, Size, Stone},
    text::{all_of, sentences, t},
};

/// A block's field, its stones' side, and its shape in `index.html`.
const LAYERS: [(&str, Option<Stone>, &str); 3] = [
    ("black", Some(Stone::Black), "black-stone"),
    ("white", Some(Stone::White), "white-stone"),
    ("mark", None, "point-mark"),
];

#[derive(Default)]
pub struct Diagram {
    layers: [Vec<Point>; LAYERS.len()],
    caption: String,
}

/// A block's lines of `field: value`.
pub fn fields(block: &str) -> Result<Vec<(&str, &str)>> {
    let lines = block.lines().filter(|line| !line.trim().is_empty());
    let pairs = lines.map(|line| {
        let pair = line
            .split_once(':')
            .map(|(field, value)| (field.trim(), value.trim()));
        pair.with_context(|| format!("`{line}` is not `field: value`"))
    });
    pairs.collect()
}

pub fn points(names: &str) -> Result<Vec<Point>> {
    let names = names
        .split([' ', '\t', ','])
        .filter(|name| !name.is_empty());
    names
        .map(|name| name.parse().context(name.to_owned()))
        .collect()
}

impl FromStr for Diagram {
    type Err = Error;

    fn from_str(block: &str) -> Result<Self> {
        let mut diagram = Self::default();
        for (field, value) in fields(block)? {
            match (field, LAYERS.iter().position(|layer| layer.0 == field)) {
                ("caption", _) => diagram.caption = value.into(),
                (_, Some(layer)) => diagram.add(layer, value)?,
                (other, None) => {
                    bail!("unknown field `{other}`; use black, white, mark or caption")
                }
            }
        }
        ensure!(diagram.points().next().is_some(), "a diagram needs a stone");
        ensure!(!diagram.caption.is_empty(), "a diagram needs a caption");
        Ok(diagram)
    }
}

impl Diagram {
    pub fn html(&self) -> String {
        let (columns, rows) = (self.extent(Point::column), self.extent(Point::row_from_top));
        let (left, top) = (columns.start() * CELL, rows.start() * CELL);
        let (width, height) = (columns.clone().count() * CELL, rows.clone().count() * CELL);
        let (mut lines, mut shapes) = (String::new(), String::new());
        for point in columns.filter_map(|column| Size::USUAL.point(column, 0)) {
            let (x, letter) = (centre(point.column()), point.column_letter());
            lines += &format!("M{x} {top}v{height}");
            shapes += &format!(r#"<text x="{x}" y="{top}" dy="-2">{letter}</text>"#);
        }
        for row in rows {
            let (y, number) = (centre(row), Size::USUAL.lines() - row);
            lines += &format!("M{left} {y}h{width}");
            shapes += &format!(r#"<text x="{left}" y="{y}" dx="-4" dy="1.5">{number}</text>"#);
        }
        let mut alternative = Vec::new();
        for (&(_, side, shape), points) in LAYERS
            .iter()
            .zip(&self.layers)
            .filter(|(_, points)| !points.is_empty())
        {
            alternative.push(match side {
                Some(side) => t!(diagram_stones, side, points = all_of(points)),
                None => t!(diagram_rings, points = all_of(points)),
            });
            for point in points {
                shapes += &format!(
                    r##"<use href="#{shape}" x="{}" y="{}"/>"##,
                    centre(point.column()),
                    centre(point.row_from_top())
                );
            }
        }
        // The margin on the left and top holds the coordinates.
        let view = format!(
            "{} {} {} {}",
            left as isize - 8,
            top as isize - 8,
            width + 11,
            height + 11
        );
        format!(
            r#"<figure><svg class="diagram wood" role="img" aria-label="{}" viewBox="{view}" width="{}"><path class="lines" d="{lines}"/>{shapes}</svg><figcaption>{}</figcaption></figure>"#,
            encode_double_quoted_attribute(&sentences(alternative)),
            (width + 11) * 3,
            encode_text(&self.caption),
        )
    }

    fn add(&mut self, layer: usize, names: &str) -> Result<()> {
        for point in points(names)? {
            ensure!(
                self.points().all(|used| used != point),
                "{point} is used twice"
            );
            self.layers[layer].push(point);
        }
        Ok(())
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        self.layers.iter().flatten().copied()
    }

    /// The lines in use along one axis, and one more on each side.
    fn extent(&self, axis: fn(Point) -> usize) -> RangeInclusive<usize> {
        let first = self.points().map(axis).min().unwrap_or_default();
        let last = self.points().map(axis).max().unwrap_or_default();
        first.saturating_sub(1)..=(last + 1).min(Size::USUAL.lines() - 1)
    }
}
