//! A game to train on, as a line of text: `renju: H8 I9 G7=35 J6=-60/J7`.
//!
//! It begins with any rule and size, as a link does. A searched move carries the score for the
//! side that made it, and the search's own choice if another move was played.

use std::{fmt, io::Write, str::FromStr};

use anyhow::{Context, Error, Result, ensure};

use crate::{
    engine::Score,
    records::notation::{read_game, write_game},
    rules::{Game, IllegalMove, Point, Rule, Size},
};

#[derive(Clone)]
pub struct Record {
    pub rule: Rule,
    pub size: Size,
    pub moves: Vec<LabelledMove>,
}

#[derive(Clone, Copy)]
pub struct LabelledMove {
    pub played: Point,
    pub label: Option<Label>,
}

#[derive(Clone, Copy)]
pub struct Label {
    pub score: Score,
    pub best: Point,
}

impl Record {
    pub fn unlabelled(game: &Game) -> Self {
        let unlabelled = |played| LabelledMove {
            played,
            label: None,
        };
        Self {
            rule: game.rule(),
            size: game.size(),
            moves: game.points().into_iter().map(unlabelled).collect(),
        }
    }

    pub fn empty_board(&self) -> Game {
        Game::sized(self.rule, self.size)
    }
}

/// In one write, so that stopping the program leaves whole lines.
pub fn write_records(file: &mut impl Write, records: &[Record]) -> Result<()> {
    let lines = records.iter().map(|record| format!("{record}\n"));
    Ok(file.write_all(lines.collect::<String>().as_bytes())?)
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = vec![write_game(&self.empty_board())];
        words.extend(
            self.moves
                .iter()
                .map(|&LabelledMove { played, label }| match label {
                    None => played.to_string(),
                    Some(Label { score, best }) if best == played => {
                        format!("{played}={}", score.0)
                    }
                    Some(Label { score, best }) => format!("{played}={}/{best}", score.0),
                }),
        );
        f.write_str(words.join(" ").trim_start())
    }
}

/// Every move and choice must be legal.
impl FromStr for Record {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let (board, moves) = line.split_at(line.rfind(':').map_or(0, |colon| colon + 1));
        let mut game = read_game(board)
            .filter(|it| it.board().is_empty())
            .context("no such rule or size")?;
        let mut record = Self::unlabelled(&game);
        for word in moves.split_whitespace() {
            let labelled = read_move(word, game.size())?;
            if let Some(Label { best, .. }) = labelled.label {
                ensure!(game.board()[best].is_none(), IllegalMove::Taken(best));
            }
            game.play(labelled.played)?;
            record.moves.push(labelled);
        }
        Ok(record)
    }
}

fn read_move(word: &str, size: Size) -> Result<LabelledMove> {
    let (played, label) = word.split_once('=').unzip();
    let played = played.unwrap_or(word);
    let read_label = |label: &str| -> Result<Label> {
        let (score, best) = label.split_once('/').unwrap_or((label, played));
        let (score, best) = (Score(score.parse()?), size.parse(best)?);
        Ok(Label { score, best })
    };
    Ok(LabelledMove {
        played: size.parse(played)?,
        label: label.map(read_label).transpose()?,
    })
}
