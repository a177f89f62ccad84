use std::{error::Error, fmt};

use crate::{
    rules::{
        Group, IllegalMove, LineReading, Move, NamedOpening, Outcome, PointError, Rule, SetUpError,
        Stone, System, Threat, ThreatKind,
    },
    text::{all_of, any_of, clauses, join, t},
};

impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(side_name, side = *self))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(rule_name, rule = *self))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(f),
            Self::Pass => f.write_str(&t!(pass)),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self
                .winner()
                .map_or_else(|| t!(draw), |side| t!(side_wins, side)),
        )
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Taken(point) => t!(illegal_taken, point),
            Self::OffBoard(_) => t!(command_elsewhere),
            Self::GameOver => t!(illegal_game_over),
            Self::Pass => t!(illegal_pass),
        })
    }
}

impl Error for IllegalMove {}

impl fmt::Display for SetUpError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Won(side, five) => {
                t!(set_up_won, side = *side, points = all_of(five))
            }
            Self::NoMove => t!(set_up_no_move),
        })
    }
}

impl Error for SetUpError {}

impl fmt::Display for PointError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Form => t!(point_form),
            Self::Column(size) => t!(point_column, text = size.last().column_letter().to_string()),
            Self::Row(size) => t!(point_row, number = size.lines()),
        })
    }
}

impl Error for PointError {}

impl fmt::Display for ThreatKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(threat_name, threat = *self))
    }
}

impl fmt::Display for Threat {
    /// "Black has a four, D8 to G8: five at H8"
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, threat, points) = (
            self.side,
            (self.kind, &self.stones[..]),
            any_of(&self.points),
        );
        f.write_str(&match self.stones[..] {
            [first, .., last] => t!(threat_from_to, side, threat, first, last, points),
            _ => t!(threat_anywhere, side, threat, points),
        })
    }
}

impl fmt::Display for LineReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = if self.groups.is_empty() {
            t!(reading_empty)
        } else {
            join(self.groups.iter().map(group_words), |first, next| {
                t!(join_semicolon, first, next)
            })
        };
        let (number, letter) = (self.through.row() + 1, self.through.column_letter());
        f.write_str(&t!(
            reading,
            direction = self.direction,
            number,
            letter,
            groups
        ))
    }
}

fn group_words(group: &Group) -> String {
    let Group {
        stone: side,
        first,
        last,
        count,
        ..
    } = *group;
    if count == 1 {
        return t!(reading_stone, side, point = first);
    }
    let stones = t!(reading_stones, count, side, first, last);
    let gaps = (!group.gaps.is_empty()).then(|| {
        t!(
            reading_gaps,
            count = group.gaps.len(),
            points = all_of(&group.gaps)
        )
    });
    let ends = match group.open_ends[..] {
        [] => t!(reading_closed),
        [point] => t!(reading_open_at, point),
        _ => t!(reading_open),
    };
    clauses([stones].into_iter().chain(gaps).chain([ends]))
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(start_name, system = self.name()))
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = t!(opening_names);
        let name = names.split('|').nth(self.index()).unwrap_or_default();
        f.write_str(&t!(
            opening_name,
            name,
            is_direct = self.is_direct(),
            number = self.number()
        ))
    }
}
