//! A board that keeps track of what a stone on each empty point would make.

use super::{
    line_key::{LineKey, OFFSETS},
    point_set::{PointSet, SLOTS},
    tables::{TABLES, Tables, ThreatClass},
};
use crate::rules::{Game, Point, Shape, Stone};

/// By stone, what it adds to the key of the neighbour at each of [`OFFSETS`].
const TERMS: [[u16; OFFSETS.len()]; 2] = {
    let mut terms = [[0; OFFSETS.len()]; 2];
    let mut place = 0;
    while place < OFFSETS.len() {
        terms[0][place] = LineKey::term(Stone::Black, -OFFSETS[place]);
        terms[1][place] = LineKey::term(Stone::White, -OFFSETS[place]);
        place += 1;
    }
    terms
};

pub(crate) struct Position {
    tables: &'static Tables,
    keys: [[LineKey; 4]; SLOTS],
    turn: Stone,
    moves: Vec<Point>,
    /// Before the first move and after each, so never empty.
    snapshots: Vec<Snapshot>,
}

/// What is quicker to keep than to undo.
#[derive(Clone, Copy)]
struct Snapshot {
    /// The empty points, by side and class.
    classes: [[PointSet; ThreatClass::COUNT]; 2],
    empty: PointSet,
    black: PointSet,
    near: PointSet,
    hash: u64,
}

impl Snapshot {
    fn toggle_classes(&mut self, tables: &Tables, slot: u8, tally: u16) {
        for (sets, sum) in self.classes.iter_mut().zip(tally.to_le_bytes()) {
            sets[tables.classes[usize::from(sum)] as usize].toggle_slot(slot);
        }
    }
}

impl Position {
    pub fn new(game: &Game) -> Self {
        let empty: PointSet = Point::all().collect();
        let mut classes = [PointSet::EMPTY; ThreatClass::COUNT];
        classes[ThreatClass::Quiet as usize] = empty;
        let mut snapshots = Vec::with_capacity(Point::COUNT + 1);
        snapshots.push(Snapshot {
            classes: [classes; 2],
            empty,
            black: PointSet::EMPTY,
            near: PointSet::from_iter([Point::CENTRE]),
            hash: 0,
        });
        let mut position = Self {
            tables: &TABLES,
            keys: TABLES.empty_keys,
            turn: Stone::Black,
            snapshots,
            moves: Vec::with_capacity(Point::COUNT),
        };
        let start = game.after(0);
        for side in Stone::BOTH {
            for point in start.board().stones(side) {
                position.give_turn(side);
                position.play(point);
            }
        }
        position.give_turn(start.turn());
        game.moves().iter().for_each(|&point| position.play(point));
        position
    }

    /// `point` must be empty.
    pub fn play(&mut self, point: Point) {
        let (tables, at, side) = (self.tables, point.index(), self.turn as usize);
        let last = self.moves.len();
        self.snapshots.extend_from_within(last..=last);
        self.moves.push(point);
        let now = latest(&mut self.snapshots);
        if self.turn == Stone::Black {
            now.black.insert(point);
        }
        self.turn = self.turn.opponent();
        now.empty.remove(point);
        now.near |= tables.surroundings[at];
        now.hash ^= tables.hashes[at][side];
        now.toggle_classes(tables, at as u8, tables.tally(&self.keys[at]));

        // Few tallies change, and noting which first keeps this loop free of branches.
        let neighbours = tables.neighbours[at].as_flattened();
        let mut losses = [0; 32];
        for line in 0..4 {
            for (i, term) in (8 * line..).zip(TERMS[side]) {
                let key = &mut self.keys[usize::from(neighbours[i])][line];
                let before = tables.tallies[key.index()];
                *key = key.plus(term);
                losses[i] = before.wrapping_sub(tables.tallies[key.index()]);
            }
        }
        let mut changed = (0..32).fold(0u32, |bits, i| bits | u32::from(losses[i] != 0) << i);
        while changed != 0 {
            let i = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            if now.empty.has_slot(neighbours[i]) {
                let tally = tables.tally(&self.keys[usize::from(neighbours[i])]);
                now.toggle_classes(tables, neighbours[i], tally.wrapping_add(losses[i]));
                now.toggle_classes(tables, neighbours[i], tally);
            }
        }
    }

    pub fn undo(&mut self) {
        let Some(point) = self.moves.pop() else {
            return;
        };
        self.snapshots.pop();
        self.turn = self.turn.opponent();
        for (line, neighbours) in self.tables.neighbours[point.index()].iter().enumerate() {
            for (&slot, term) in neighbours.iter().zip(TERMS[self.turn as usize]) {
                let key = &mut self.keys[usize::from(slot)][line];
                *key = key.plus(term.wrapping_neg());
            }
        }
    }

    /// Gives the move to the other side. A second pass takes it back.
    pub fn pass(&mut self) {
        self.turn = self.turn.opponent();
        latest(&mut self.snapshots).hash = !self.hash();
    }

    fn give_turn(&mut self, side: Stone) {
        if self.turn != side {
            self.pass();
        }
    }

    fn now(&self) -> &Snapshot {
        self.snapshots.last().expect("the first snapshot stays")
    }

    pub fn turn(&self) -> Stone {
        self.turn
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn hash(&self) -> u64 {
        self.now().hash
    }

    pub fn hash_after(&self, point: Point) -> u64 {
        self.now().hash ^ self.tables.hashes[point.index()][self.turn as usize]
    }

    pub fn empty(&self) -> PointSet {
        self.now().empty
    }

    pub fn black(&self) -> PointSet {
        self.now().black
    }

    /// The empty points close enough to a stone to be worth searching.
    pub fn candidates(&self) -> PointSet {
        self.now().near & self.now().empty
    }

    /// The points within four steps of `point` along its lines.
    pub fn star(&self, point: Point) -> PointSet {
        self.tables.stars[point.index()]
    }

    pub fn keys(&self, point: Point) -> &[LineKey; 4] {
        &self.keys[point.index()]
    }

    pub fn shapes(&self, side: Stone, point: Point) -> [Shape; 4] {
        self.keys(point)
            .map(|key| self.tables.shapes[key.index()][side as usize])
    }

    /// On each line, where `side` could make five after a stone on `point`.
    pub fn gaps(&self, side: Stone, point: Point) -> [u16; 4] {
        self.keys(point)
            .map(|key| self.tables.gaps[key.index()][side as usize])
    }

    /// Where a stone of `side` would make exactly `class`.
    pub fn points(&self, side: Stone, class: ThreatClass) -> PointSet {
        self.now().classes[side as usize][class as usize]
    }

    pub fn has(&self, side: Stone, class: ThreatClass) -> bool {
        !self.points(side, class).is_empty()
    }
}

/// Borrows the snapshots alone, so that the keys can change beside them.
fn latest(snapshots: &mut [Snapshot]) -> &mut Snapshot {
    snapshots.last_mut().expect("the first snapshot stays")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_and_undoing_agree_with_reading_the_board() {
        let mut rng = fastrand::Rng::with_seed(5);
        let mut game = Game::default();
        let mut position = Position::new(&game);
        for _ in 0..400 {
            if game.is_over() || rng.u8(0..10) < 3 {
                game.undo();
                position.undo();
            } else {
                let empty: Vec<Point> = game.board().empty_points().collect();
                let point = rng.choice(empty).unwrap();
                game.play(point).unwrap();
                position.play(point);
            }
            assert_eq!(position.now().classes, Position::new(&game).now().classes);
            assert!(game.is_over() || position.demand() == game.demand());
            for point in game.board().empty_points() {
                for side in Stone::BOTH {
                    assert_eq!(
                        position.shapes(side, point),
                        game.board().shapes(point, side)
                    );
                    assert_eq!(
                        position.points(side, ThreatClass::Five).contains(point),
                        game.board().makes_five(point, side)
                    );
                }
            }
        }
    }
}
