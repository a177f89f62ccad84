//! A move to play, and the idea behind it in words that do not give the point away.

use serde::{Deserialize, Serialize};

use super::{
    Coach,
    challenge::attacker_moves,
    prover::{Defence, Effort, LOOK, forced_block, with},
    words::{along, moves},
};
use crate::{
    engine::{Verdict, position::Position, shape::Shape},
    rules::{Direction, Game, Point, Stone},
};

const PROOF: Effort = Effort::hold(LOOK, LOOK);
const OPINION_NODES: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub idea: String,
    pub point: Point,
}

impl Coach {
    /// A hint for the side to move, or `None` once the game is over.
    pub fn hint(&mut self, game: &Game) -> Option<Hint> {
        if let Verdict::Win(line) = self.prover.win(game, PROOF) {
            return Some(attack(game, &line));
        }
        let (side, enemy) = (game.turn(), game.turn().opponent());
        if let Some(point) = forced_block(game) {
            let five = Stroke::new(game, enemy, point);
            let idea = format!("{enemy} threatens {}. {side} must block it.", five.name());
            return Some(Hint { idea, point });
        }
        let best = self.prover.engine.analyse(game, OPINION_NODES)?.best;
        Some(match self.prover.threat(game, PROOF) {
            Verdict::Win(line) => self.defence(game, best, &line),
            _ => build_up(game, best),
        })
    }

    fn defence(&mut self, game: &Game, best: Point, threat: &[Point]) -> Hint {
        let (side, enemy) = (game.turn(), game.turn().opponent());
        let (point, is_lost) = match self.prover.win(&with(game, best), PROOF) {
            Verdict::Win(line) => {
                let refuted = [vec![best], line].concat();
                match self.prover.defend(game, &refuted, PROOF) {
                    Defence::Held(point) => (point, false),
                    Defence::Lost(line) => (line[0], true),
                    Defence::Unknown => (best, false),
                }
            }
            _ => (best, false),
        };
        let first = Stroke::new(game, enemy, threat[0]).name();
        let danger = match attacker_moves(threat) {
            2 => first,
            count => format!("to win by force in {}, starting with {first}", moves(count)),
        };
        let own = Stroke::new(game, side, point);
        let advice = if is_lost {
            "Every defence loses by force, but one can make it last.".to_owned()
        } else if own.shape >= Shape::Four {
            format!("It looks best for {side} to gain time with {}.", own.name())
        } else {
            format!("{side} needs to stop that.")
        };
        let idea = format!("{enemy} threatens {danger}. {advice}");
        Hint { idea, point }
    }
}

fn attack(game: &Game, line: &[Point]) -> Hint {
    let (side, point) = (game.turn(), line[0]);
    let first = Stroke::new(game, side, point).name();
    let idea = match (attacker_moves(line), forced_block(game)) {
        (1, _) => format!("{side} can make {first}."),
        (2, _) => format!("{side} wins by making {first}."),
        (count, Some(_)) => format!(
            "{side} must block a four, and then still wins by force: {} in all.",
            moves(count)
        ),
        (count, None) => format!(
            "{side} wins by force in {}, starting with {first}.",
            moves(count)
        ),
    };
    Hint { idea, point }
}

/// With nothing proven, says whose line the engine's move does more for.
fn build_up(game: &Game, point: Point) -> Hint {
    let enemy = game.turn().opponent();
    let [own, theirs] = [game.turn(), enemy].map(|side| Stroke::new(game, side, point));
    let plan = if game.moves().is_empty() {
        "start where there is room for lines in every direction".to_owned()
    } else if own.shape >= theirs.shape.max(Shape::Two) {
        format!("make {}", own.name())
    } else if theirs.shape >= Shape::Two {
        format!("stop {enemy} from making {}", theirs.name())
    } else {
        "start a new line".to_owned()
    };
    let idea = format!("No forced win was found for either side. It looks best to {plan}.");
    Hint { idea, point }
}

/// What one stone would make: its two best lines.
struct Stroke {
    shape: Shape,
    direction: Direction,
    second: Shape,
}

impl Stroke {
    fn new(game: &Game, side: Stone, point: Point) -> Self {
        let shapes = Position::new(game).shapes(side, point);
        let mut lines = [0, 1, 2, 3].map(|line| (shapes[line], Direction::ALL[line]));
        lines.sort_unstable_by_key(|&(shape, _)| shape);
        let [.., (second, _), (shape, direction)] = lines;
        Self {
            shape,
            direction,
            second,
        }
    }

    fn name(&self) -> String {
        let single = match (self.shape, self.second) {
            (Shape::Four, Shape::Four) => return "two fours at once".to_owned(),
            (Shape::Four, Shape::OpenThree) => {
                return "a four and an open three at once".to_owned();
            }
            (Shape::OpenThree, Shape::OpenThree) => return "two open threes at once".to_owned(),
            (Shape::OpenTwo, Shape::OpenTwo) => return "two open twos at once".to_owned(),
            (Shape::Five, _) => "five",
            (Shape::OpenFour, _) => "an open four",
            (Shape::Four, _) => "a four",
            (Shape::OpenThree, _) => "an open three",
            (Shape::Three, _) => "a three",
            (Shape::OpenTwo, _) => "an open two",
            (Shape::Two, _) => "a two",
            (Shape::One | Shape::Dead, _) => "a stone",
        };
        format!("{single} {}", along(self.direction))
    }
}
