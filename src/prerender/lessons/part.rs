//! One fenced position of a lesson.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use crate::{
    coach::{
        Band, Challenge, is_all_fours,
        lesson::{Part, Remark},
    },
    engine::Attack,
    prerender::diagram::{fields, points},
    rules::{Board, Direction, Game, Point, Rule, Stone},
};

pub fn read(kind: &str, task: String, block: &str) -> Result<Part> {
    let (mut named, mut remarks) = (BTreeMap::new(), Vec::new());
    for (name, value) in fields(block)? {
        match name.split_once(' ') {
            Some((verdict @ ("right" | "wrong"), names)) => {
                let (names, answer) = names.split_once(" then ").unwrap_or((names, ""));
                remarks.push(Remark {
                    points: points(names)?,
                    is_right: verdict == "right",
                    answer: points(answer)?.first().copied(),
                    text: prose(value),
                })
            }
            _ => ensure!(
                named.insert(name, value).is_none(),
                "`{name}` is given twice"
            ),
        }
    }
    let mut fields = Fields(named);
    let position = fields.position()?;
    let mut spoken_of = Vec::new();
    for &point in remarks.iter().flat_map(|remark| &remark.points) {
        ensure!(
            position.board().is_playable(point, position.turn()),
            "{point} cannot be played"
        );
        ensure!(!spoken_of.contains(&point), "{point} has two answers");
        spoken_of.push(point);
    }
    let right = remarks.iter().filter(|remark| remark.is_right);
    let right: Vec<Point> = right.flat_map(|remark| remark.points.clone()).collect();
    let first = *right.first().context("no move is `right`")?;
    let challenge = match kind {
        "win" => win(position, fields.points("line")?)?,
        "hold" | "advice" => Challenge::hold(position, Vec::new(), vec![first]),
        _ => bail!("a position is `win`, `hold` or `advice`"),
    };
    ensure!(
        right.contains(&challenge.solution[0]),
        "`line` must start with a right move"
    );
    let part = Part {
        is_advice: kind == "advice",
        marks: fields.points("mark")?,
        best: fields.points("best")?,
        bands: fields.bands(challenge.position.board())?,
        hint: fields.prose("hint")?,
        remarks,
        other: fields.prose("other")?,
        solved: (challenge.solution.len() > 2)
            .then(|| fields.prose("solved"))
            .transpose()?,
        task,
        challenge,
    };
    fields.finish().map(|()| part)
}

/// The block `english`, with each of its texts replaced by the one in `words`.
pub fn reworded(english: &str, words: &str) -> Result<String> {
    let (mut words, mut block) = (Fields(fields(words)?.into_iter().collect()), String::new());
    for (name, value) in fields(english)? {
        let value = match name {
            "black" | "white" | "turn" | "rule" | "mark" | "band" | "best" | "line" => value.into(),
            _ => words.prose(name)?,
        };
        block += &format!("{name}: {value}\n");
    }
    words.finish().map(|()| block)
}

fn win(position: Game, line: Vec<Point>) -> Result<Challenge> {
    let winner = position.followed_by(&line)?.winner();
    ensure!(winner == Some(position.turn()), "`line` does not win");
    let attack = if is_all_fours(&position, &line) {
        Attack::Fours
    } else {
        Attack::Threats
    };
    Ok(Challenge::win(position, attack, line))
}

/// With the apostrophes that the paragraphs get from Markdown.
fn prose(text: &str) -> String {
    text.replace('\'', "’")
}

/// Those that have not been read yet.
struct Fields<'a>(BTreeMap<&'a str, &'a str>);

impl Fields<'_> {
    fn finish(self) -> Result<()> {
        match self.0.keys().next() {
            Some(name) => bail!("`{name}` does not belong here"),
            None => Ok(()),
        }
    }

    fn prose(&mut self, name: &str) -> Result<String> {
        (self.0.remove(name).map(prose)).with_context(|| format!("`{name}` is missing"))
    }

    fn points(&mut self, name: &str) -> Result<Vec<Point>> {
        points(self.0.remove(name).unwrap_or_default())
    }

    /// Each is one side's stones on one line, and perhaps the empty point that they work towards.
    fn bands(&mut self, board: &Board) -> Result<Vec<Band>> {
        let band = |names: &str| {
            let all = points(names)?;
            let (stones, keys): (Vec<Point>, Vec<Point>) =
                all.iter().partition(|&&it| board[it].is_some());
            let side = stones.first().and_then(|&first| board[first]);
            let is_straight = |way| {
                all.iter()
                    .all(|&it| all[0].line(way).any(|other| other == it))
            };
            let is_a_line = keys.len() < 2
                && stones.iter().all(|&it| board[it] == side)
                && Direction::ALL.into_iter().any(is_straight);
            let side = side.filter(|_| is_a_line);
            Ok(Band {
                side: side.with_context(|| format!("`{}` is not one side's line", names.trim()))?,
                stones,
                key: keys.first().copied(),
            })
        };
        self.0
            .remove("band")
            .into_iter()
            .flat_map(|it| it.split(','))
            .map(band)
            .collect()
    }

    fn position(&mut self) -> Result<Game> {
        let rule = self
            .0
            .remove("rule")
            .map_or(Some(Rule::default()), Rule::named);
        let mut board = Board::new(rule.context("there is no such rule")?);
        for side in Stone::BOTH {
            for point in self.points(side.colour())? {
                ensure!(board[point].is_none(), "{point} is used twice");
                board.set(point, Some(side));
            }
        }
        let turn = self.0.remove("turn").unwrap_or(Stone::Black.colour());
        let turn = Stone::BOTH.into_iter().find(|side| side.colour() == turn);
        Ok(Game::set_up(
            board,
            turn.context("`turn` is black or white")?,
        )?)
    }
}
