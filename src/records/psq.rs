//! Piskvork's and Gomocup's format: a header, a move a line, then names and codes.

use std::fmt::Write;

use super::{
    GameInfo, ImportError, Note, Record, RuleClaim,
    replay::{empty_board, play, read_size},
    rule_names,
    scan::{
        before, find, is_blank, is_line_end, skip_blanks, split_digits, split_while, strip_word,
        trim,
    },
};
use crate::rules::{Game, Move, Point, Rule, Size};

const SIGNATURE: &str = "Piskvorky";

enum Line {
    /// The point, unless it is off the board.
    Move(Option<Point>),
    /// A player's name, an error code, or a result with its tournament.
    Trailer,
    Damaged,
}

pub(super) fn write(game: &Game) -> String {
    // `0:0` seats two people.
    let size = game.size();
    let mut text = format!("{SIGNATURE} {size}x{size}, 0:0, 0\r\n");
    for point in game.points() {
        let _ = write!(
            text,
            "{},{},0\r\n",
            point.column() + 1,
            point.row_from_top() + 1
        );
    }
    text += "-1\r\n";
    let result = game.winner().map_or(0, |side| side as u8 + 1);
    let _ = write!(text, "{result},{}\r\n", rule_names::name(game.rule()));
    text
}

pub(super) fn opens(source: &str) -> bool {
    strip_word(skip_blanks(source), SIGNATURE).is_some()
}

/// `source` from its header on. The word alone may be a title's: it is Czech for the game.
pub(super) fn find_game(source: &str) -> Option<&str> {
    let is_header = |text: &str| {
        strip_word(text, SIGNATURE).is_some_and(|rest| {
            let (width, rest) = split_digits(skip_blanks(rest));
            !width.is_empty() && strip_word(rest, "x").is_some()
        })
    };
    let header = find(source, is_header).filter(|game| {
        let title = before(source, game).trim_end_matches([' ', '\t']);
        title.ends_with(is_line_end)
    });
    header.or(opens(source).then(|| skip_blanks(source)))
}

/// Reads the game with which `source` ends.
pub(super) fn read(source: &str, game: &str, record: &mut Record) {
    record.has_stray_text = !trim(before(source, game)).is_empty();
    let first_line = 1 + lines(source).count() - lines(game).count();
    let league = lines(game).find_map(league).unwrap_or_default();
    // Most leagues that name no rule, such as Fastgame, are only a clock.
    let rule = RuleClaim::from(rule_names::find(league));
    let game = rule_names::check_game(league)
        .and_then(|()| replay(game, rule.for_replay(), first_line, record));
    // The result is left unread: it numbers the seats, which an opening may have swapped.
    record.add_game(game, GameInfo::under(rule));
}

/// What follows the result in a line such as `1,Renju`.
fn league(line: &str) -> Option<&str> {
    let is_result = matches!(fields(line)[..], [Some(0..=3), None]);
    Some(line.split_once(',')?.1).filter(|_| is_result)
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

fn replay(
    text: &str,
    rule: Rule,
    first_line: usize,
    record: &mut Record,
) -> Result<Game, ImportError> {
    let damaged = |(line, text): (usize, &str)| ImportError::Damaged {
        line,
        at: text.into(),
    };
    let mut lines = (first_line..)
        .zip(lines(text).map(trim))
        // Chat messages put a fence round a record.
        .filter(|(_, line)| !matches!(*line, "" | "```"));
    let header = lines.next().unwrap_or_default().1;
    let fields = strip_word(header, SIGNATURE).unwrap_or_default();
    let (size, rest) = split_while(fields, |c| c != ',');
    let size = read_size(size)?;
    let is_move = |word: &&str| matches!(classify(word, size), Line::Move(_));
    if let Some(word) = rest.split(is_blank).find(is_move) {
        return Err(damaged((first_line, word)));
    }

    let mut game = empty_board(rule, size)?;
    let (mut first_trailer, mut illegal) = (None, None);
    let (mut previous, mut last) = ("", "");
    for line @ (_, text) in lines {
        (previous, last) = (last, text);
        match (classify(text, size), first_trailer) {
            (Line::Move(point), None) => match illegal {
                Some(fault) => return Err(fault),
                None => illegal = play(&mut game, point.map(Move::Point), text).err(),
            },
            (Line::Move(_), Some(interruption)) => return Err(damaged(interruption)),
            (Line::Trailer, _) => first_trailer = first_trailer.or(Some(line)),
            (Line::Damaged, _) => return Err(damaged(line)),
        }
    }
    if !text.ends_with(is_line_end) && is_cut_short(previous, last, size) {
        return Err(ImportError::LastMoveCutShort);
    }
    match illegal {
        None => {}
        Some(fault) if game.moves().is_empty() => return Err(fault),
        Some(fault) => record.remark = Some(Note::LastMoveLeftOut(fault)),
    }
    Ok(game)
}

/// Whether the `last` line is only the start of a move: `7,10,5` cut to `7`, or to `7,1`.
fn is_cut_short(previous: &str, last: &str, size: Size) -> bool {
    let lines = size.lines().cast_signed();
    match (&fields(previous)[..], &fields(last)[..]) {
        ([Some(_), Some(_), ..], [Some(column)]) => (1..=lines).contains(column),
        ([Some(_), Some(_), Some(_)], [Some(_), Some(row)]) => (1..=lines / 10).contains(row),
        _ => false,
    }
}

fn fields(line: &str) -> Vec<Option<isize>> {
    let number = |field| trim(field).parse().ok();
    line.split(',').map(number).collect()
}

/// A line that is nearly a move is damage: taking it for a name would lose a last move silently.
fn classify(line: &str, size: Size) -> Line {
    let has_words = line.contains(|c: char| c.is_ascii_alphabetic() || !c.is_ascii());
    match fields(line)[..] {
        [Some(column), Some(row)] | [Some(column), Some(row), Some(_)] => {
            // Zero and below wrap round to far off the board.
            let from_zero = |count: isize| count.wrapping_sub(1).cast_unsigned();
            Line::Move(size.point_from_top(from_zero(column), from_zero(row)))
        }
        [Some(_)] => Line::Trailer,
        [None, ..] | [Some(0..=3), None] if has_words => Line::Trailer,
        _ => Line::Damaged,
    }
}
