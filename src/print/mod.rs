//! What leaves the page for others to read: a study's link, a diagram, and pages to print. It holds no words.

mod diagram;
mod pages;

use serde::{Deserialize, Serialize};

use crate::{
    records::{notation::read_tree, properties::Sign, write_study},
    rules::{Game, Move, Node, Point},
};
use diagram::Diagram;

/// How a diagram is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    /// The first move whose stone has its number, or 0 for none.
    pub numbered_from: usize,
    pub is_cropped: bool,
    /// Or else it is in black and white.
    pub is_in_colour: bool,
    /// X and O in squares.
    pub is_on_paper: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            numbered_from: 1,
            is_cropped: false,
            is_in_colour: true,
            is_on_paper: false,
        }
    }
}

/// One of a worksheet's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub position: Game,
    pub signs: Vec<(Point, Sign)>,
    pub task: String,
    pub answer: Vec<Point>,
}

/// Each tree is in the text of a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// With the moves to the position shown. A tree that is sure to be too large is not sent.
    Study(Option<String>, Vec<Move>),
    Paper {
        /// The line that ends in the position shown.
        shown: String,
        style: Style,
        game: String,
        worksheet: Vec<Problem>,
        /// The game's title and the line beneath it, the worksheet's title, and that of its answers.
        headings: Vec<String>,
    },
}

impl Order {
    /// For a study its link's fragment, which is empty if too long. For paper the diagram as SVG,
    /// then the game and the worksheet as HTML.
    pub fn fill(&self) -> Option<Vec<String>> {
        Some(match self {
            Self::Study(None, _) => vec![String::new()],
            Self::Study(Some(text), moves) => {
                let mut tree = read_tree(text)?;
                tree.go_to(tree.follow(Node::ROOT, moves).unwrap_or(Node::ROOT));
                vec![write_study(&tree).unwrap_or_default()]
            }
            Self::Paper {
                shown,
                style,
                game,
                worksheet,
                headings,
            } => {
                let [title, subtitle, worksheet_title, answers_title] = &headings[..] else {
                    return None;
                };
                vec![
                    Diagram::with_comment(&read_tree(shown)?, *style).svg(),
                    pages::game(&read_tree(game)?, *style, title, subtitle),
                    pages::worksheet(worksheet, *style, worksheet_title, answers_title),
                ]
            }
        })
    }
}
