//! A board that keeps track of what a stone on each empty point would make.

use super::{
    geometry::Geometry,
    line_key::{LineKey, OFFSETS, SIXTH_OFFSETS},
    snapshot::Snapshot,
    square::{SQUARES, Square},
    square_set::SquareSet,
    tables::{Tables, ThreatClass},
};
use crate::rules::{Game, Rule, Shape, Size, Stone};

const TERMS: [[u32; OFFSETS.len()]; 2] = terms(OFFSETS);
const SIXTH_TERMS: [[u32; SIXTH_OFFSETS.len()]; 2] = terms(SIXTH_OFFSETS);

/// By stone, what it adds to the key of the neighbour at each of `offsets`.
const fn terms<const N: usize>(offsets: [isize; N]) -> [[u32; N]; 2] {
    let mut terms = [[0; N]; 2];
    let mut place = 0;
    while place < N {
        terms[0][place] = LineKey::term(Stone::Black, -offsets[place]);
        terms[1][place] = LineKey::term(Stone::White, -offsets[place]);
        place += 1;
    }
    terms
}

#[derive(Clone)]
pub(crate) struct Position {
    tables: &'static Tables,
    geometry: &'static Geometry,
    /// Stands in for a missing move.
    centre: Square,
    keys: [[LineKey; 4]; SQUARES],
    turn: Stone,
    moves: Vec<Square>,
    /// Before the first move and after each, so never empty.
    snapshots: Vec<Snapshot>,
}

impl Position {
    pub fn new(game: &Game) -> Self {
        let size = game.size();
        let centre = Square::of(size.centre());
        let empty: SquareSet = size.points().map(Square::of).collect();
        let mut classes = [SquareSet::EMPTY; ThreatClass::COUNT];
        classes[ThreatClass::Quiet as usize] = empty;
        let mut snapshots = Vec::with_capacity(size.area() + 1);
        snapshots.push(Snapshot {
            classes: [classes; 2],
            empty,
            near: SquareSet::from_iter([centre]),
            fouls: SquareSet::EMPTY,
            traps: SquareSet::EMPTY,
            hash: 0,
        });
        let geometry = Geometry::of(game.rule(), size);
        let mut position = Self {
            tables: Tables::of(game.rule()),
            geometry,
            centre,
            keys: geometry.empty_keys,
            turn: Stone::Black,
            snapshots,
            moves: Vec::with_capacity(size.area()),
        };
        let start = game.after(0);
        for side in Stone::BOTH {
            for point in start.board().stones(side) {
                position.give_turn(side);
                position.play(Square::of(point));
            }
        }
        position.give_turn(start.turn());
        for played in game.moves() {
            match played.point() {
                Some(point) => position.play(Square::of(point)),
                None => position.pass(),
            }
        }
        position
    }

    /// `square` must be empty.
    pub fn play(&mut self, square: Square) {
        let (tables, at, side) = (self.tables, square.index(), self.turn as usize);
        let (geometry, last) = (self.geometry, self.moves.len());
        self.snapshots.extend_from_within(last..=last);
        self.moves.push(square);
        let now = latest(&mut self.snapshots);
        self.turn = self.turn.opponent();
        now.empty.remove(square);
        now.near |= geometry.surroundings[at];
        now.hash ^= geometry.hashes[at][side];
        if tables.rule == Rule::Renju {
            now.forget_verdicts();
        }
        now.toggle_classes(tables, square, tables.tally(&self.keys[at]));
        now.spread(
            tables,
            &mut self.keys,
            &geometry.neighbours[at],
            TERMS[side],
        );
        if tables.rule != Rule::Freestyle {
            now.spread(
                tables,
                &mut self.keys,
                &geometry.sixths[at],
                SIXTH_TERMS[side],
            );
        }
        if tables.rule == Rule::Renju {
            self.judge_suspects();
        }
    }

    /// A foul can come or go with any stone, so each move judges every suspect afresh.
    #[inline(never)]
    fn judge_suspects(&mut self) {
        let mut fouls = SquareSet::EMPTY;
        for suspect in self.suspects() {
            match self.verdict(suspect) {
                Some(class) => {
                    latest(&mut self.snapshots).classes[0][class as usize].insert(suspect)
                }
                None => fouls.insert(suspect),
            }
        }
        let traps = self.find_traps() - self.points(Stone::White, ThreatClass::WinningFour);
        let now = latest(&mut self.snapshots);
        (now.fouls, now.traps) = (fouls, traps);
        now.classes[1][ThreatClass::WinningFour as usize] |= traps;
    }

    pub fn undo(&mut self) {
        let Some(square) = self.moves.pop() else {
            return;
        };
        self.snapshots.pop();
        self.turn = self.turn.opponent();
        let (geometry, at, side) = (self.geometry, square.index(), self.turn as usize);
        self.withdraw(&geometry.neighbours[at], TERMS[side]);
        if self.tables.rule != Rule::Freestyle {
            self.withdraw(&geometry.sixths[at], SIXTH_TERMS[side]);
        }
    }

    #[inline(always)]
    fn withdraw<const N: usize>(&mut self, neighbours: &[[Square; N]; 4], terms: [u32; N]) {
        for (line, neighbours) in neighbours.iter().enumerate() {
            for (square, term) in neighbours.iter().zip(terms) {
                let key = &mut self.keys[square.index()][line];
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

    pub(super) fn tables(&self) -> &'static Tables {
        self.tables
    }

    pub fn size(&self) -> Size {
        self.geometry.size
    }

    pub fn turn(&self) -> Stone {
        self.turn
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The last move and the one before. The centre stands in for any that is missing.
    pub fn recent(&self) -> [Square; 2] {
        [0, 1].map(|ago| *self.moves.iter().rev().nth(ago).unwrap_or(&self.centre))
    }

    pub fn hash(&self) -> u64 {
        self.now().hash
    }

    /// Of the first so many stones, whoever was to move after them.
    pub fn hash_of_first(&self, stones: usize) -> Option<u64> {
        self.snapshots.get(stones).map(|it| it.hash.min(!it.hash))
    }

    pub fn hash_after(&self, square: Square) -> u64 {
        self.now().hash ^ self.geometry.hashes[square.index()][self.turn as usize]
    }

    pub fn empty(&self) -> SquareSet {
        self.now().empty
    }

    /// The points that the side to move can play without a foul.
    pub fn playable(&self) -> SquareSet {
        match self.turn {
            Stone::Black => self.empty() - self.fouls(),
            Stone::White => self.empty(),
        }
    }

    /// The points that are forbidden to Black.
    pub fn fouls(&self) -> SquareSet {
        self.now().fouls
    }

    pub fn suspects(&self) -> SquareSet {
        self.points(Stone::Black, ThreatClass::Suspect)
    }

    pub fn traps(&self) -> SquareSet {
        self.now().traps
    }

    /// The playable points close enough to a stone to be worth searching.
    pub fn candidates(&self) -> SquareSet {
        self.now().near & self.playable()
    }

    /// The points within four steps of `square` along its lines.
    pub fn star(&self, square: Square) -> SquareSet {
        self.geometry.stars[square.index()]
    }

    /// The points whose keys a stone on `square` changes.
    pub fn sight(&self, square: Square) -> SquareSet {
        self.geometry.sights[square.index()]
    }

    pub fn keys(&self, square: Square) -> &[LineKey; 4] {
        &self.keys[square.index()]
    }

    pub fn shapes(&self, side: Stone, square: Square) -> [Shape; 4] {
        self.keys(square)
            .map(|key| self.tables.shapes[key.index()][side as usize])
    }

    /// Where `side` could make five after a stone on `square`.
    pub fn fives_after(&self, side: Stone, square: Square) -> SquareSet {
        let mut fives = SquareSet::EMPTY;
        for (line, key) in self.keys(square).iter().enumerate() {
            let gaps = self.tables.gaps[key.index()][side as usize];
            Tables::along(square, line, gaps).for_each(|five| fives.insert(five));
        }
        fives
    }

    /// Where a stone of `side` would make exactly `class`. A foul makes nothing.
    pub fn points(&self, side: Stone, class: ThreatClass) -> SquareSet {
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
