//! Pages to print, as HTML with its own styles. Each fits both A4 and Letter.

use super::{
    Problem, Style,
    diagram::{Diagram, plain, width},
};
use crate::{
    records::properties::{commentary, signs},
    rules::{Move, Node, Tree},
};

const STYLES: &str = include_str!("pages.css");
const TO_A_PAGE: usize = 6;

/// In Latin letters: how much fits under a game's diagram, in a heading, and under a problem.
const MOST_MOVES_AND_COMMENTS: usize = 3200;
const LONGEST_HEADING: usize = 160;
const LONGEST_TASK: usize = 130;

/// The main line on one sheet. If its comments would not fit, the longest are cut.
pub(super) fn game(tree: &Tree, style: Style, title: &str, subtitle: &str) -> String {
    let game = tree.game(tree.end());
    let nodes = tree.onwards(Node::ROOT).take(game.moves().len() + 1);
    let comments = Vec::from_iter(nodes.map(|node| commentary(tree, node).unwrap_or_default()));
    let room = MOST_MOVES_AND_COMMENTS.saturating_sub(10 * game.moves().len());
    let widths = Vec::from_iter(comments.iter().map(|it| width(it)));
    let fits = |&longest: &usize| widths.iter().map(|&it| it.min(longest)).sum::<usize>() <= room;
    let longest = (0..=room).rfind(fits).unwrap_or(0);
    let mut text = String::new();
    for (number, comment) in comments.iter().enumerate() {
        if let Some(played) = number.checked_sub(1).map(|at| game.moves()[at]) {
            let name = match played {
                Move::Point(point) => point.to_string(),
                Move::Pass => "–".into(),
            };
            text += &format!("<b>{number}.&nbsp;{name}</b> ");
        }
        text += &(cut(comment, longest) + " ");
    }
    let length = 10 * game.moves().len() + widths.iter().sum::<usize>();
    let class = if length > MOST_MOVES_AND_COMMENTS / 3 {
        "game dense"
    } else {
        "game"
    };
    let [title, subtitle] = [title, subtitle].map(|it| cut(it, LONGEST_HEADING));
    let mut diagram = Diagram::new(&game, style);
    diagram.signs = signs(tree, tree.end());
    let diagram = diagram.svg();
    format!(
        r#"<style>{STYLES}</style><section class="{class}"><h2>{title}</h2><p>{subtitle}</p>{diagram}<p>{text}</p></section>"#
    )
}

/// A problem is never cropped, since the crop would give it away.
pub(super) fn worksheet(
    problems: &[Problem],
    look: Style,
    title: &str,
    answers_title: &str,
) -> String {
    let style = Style {
        numbered_from: 0,
        is_cropped: false,
        is_in_colour: false,
        ..look
    };
    let (mut html, mut answers) = (format!("<style>{STYLES}</style>"), String::new());
    for page in Vec::from_iter((1..).zip(problems)).chunks(TO_A_PAGE) {
        html += &format!(r#"<section class="problems"><h2>{}</h2>"#, plain(title));
        for (
            number,
            Problem {
                position,
                signs,
                task,
                answer,
            },
        ) in page
        {
            let mut diagram = Diagram::new(position, style);
            diagram.signs.clone_from(signs);
            let (diagram, task) = (diagram.svg(), cut(task, LONGEST_TASK));
            html += &format!(
                "<figure>{diagram}<figcaption><b>{number}.</b> {task}</figcaption></figure>"
            );
            // The solver's own moves are bold.
            let moves = (0..).zip(answer).map(|(at, point)| match at % 2 {
                0 => format!("<b>{point}</b> "),
                _ => format!("{point} "),
            });
            answers += &format!("<li>{}</li>", String::from_iter(moves));
        }
        html += "</section>";
    }
    html + &format!(
        r#"<section class="answers"><h2>{}</h2><ol>{answers}</ol></section>"#,
        plain(answers_title)
    )
}

fn cut(text: &str, longest: usize) -> String {
    let mut used = 0;
    let end = text.char_indices().find(|&(at, letter)| {
        used += width(&text[at..at + letter.len_utf8()]);
        used > longest
    });
    end.map_or_else(|| plain(text), |(at, _)| plain(&text[..at]) + "…")
}
