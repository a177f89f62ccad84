use super::{Line, Step, describe};
use crate::{
    engine::Level,
    records::{Node, Tree},
    rules::{Game, IllegalMove, Point, Stone},
    text::t,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Computer,
    TwoPlayers,
}

/// A game, the lines that branch from it, and who is playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    tree: Tree,
    /// The tree's main line.
    game: Game,
    /// How many moves Undo has taken back. They are the first that go on from the main line.
    undone: usize,
    players: Players,
    /// The games that each side had won in this sitting before this one.
    pub(super) earlier_wins: [usize; 2],
    /// How many moves it had when it came by a link.
    pub(super) received: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Players {
    pub mode: Mode,
    /// The person's colour against the computer.
    pub player: Stone,
    /// The weakest level that has moved.
    pub level: Option<Level>,
    /// Whether the game came from a link or a record.
    pub loaded: bool,
    /// Whether a person has played in it here, even a move since taken back.
    pub have_played: bool,
}

impl Players {
    pub fn new(mode: Mode, player: Stone) -> Self {
        Self {
            mode,
            player,
            level: None,
            loaded: false,
            have_played: false,
        }
    }

    /// Two players, so that nothing moves by itself.
    pub fn of_a_record(player: Stone) -> Self {
        Self {
            loaded: true,
            ..Self::new(Mode::TwoPlayers, player)
        }
    }

    pub fn is_person(self, side: Stone) -> bool {
        self.mode == Mode::TwoPlayers || side == self.player
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new(Game::default(), Players::new(Mode::default(), Stone::Black))
    }
}

impl Session {
    pub(super) fn new(game: Game, players: Players) -> Self {
        Self::of_tree(Tree::new(game), players)
    }

    pub(super) fn of_tree(mut tree: Tree, players: Players) -> Self {
        tree.go_to(tree.end());
        Self {
            game: tree.position().clone(),
            tree,
            undone: 0,
            players,
            earlier_wins: [0; 2],
            received: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.players.mode
    }

    pub fn player(&self) -> Stone {
        self.players.player
    }

    pub fn computer_to_move(&self) -> bool {
        !self.game.is_over() && !self.players.is_person(self.game.turn())
    }

    pub fn can_undo(&self) -> bool {
        self.latest_move_by_a_person().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.undone > 0
    }

    pub fn can_review(&self) -> bool {
        self.game.is_over() || (self.players.loaded && self.can_undo())
    }

    pub fn is_looking_back(&self) -> bool {
        self.moves_shown() < self.game.moves().len()
    }

    /// How many of the game's own moves show. A side line may go on from them.
    pub fn moves_shown(&self) -> usize {
        let pairs = self.position().moves().iter().zip(self.game.moves());
        pairs.take_while(|(shown, played)| shown == played).count()
    }

    /// Whether a loaded game has side lines or comments, which only Analyse shows.
    pub(crate) fn has_more_to_analyse(&self) -> bool {
        let (tree, own) = (&self.tree, self.game.moves().len() + self.undone);
        let is_more = |(count, node)| count > own || tree.comment(node).is_some();
        self.players.loaded && tree.nodes().enumerate().any(is_more)
    }

    pub(super) fn players(&self) -> Players {
        self.players
    }

    pub(super) fn players_mut(&mut self) -> &mut Players {
        &mut self.players
    }

    /// Whether there is anything here that could be missed.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.players.have_played || self.is_only_imported()
    }

    pub(super) fn is_only_imported(&self) -> bool {
        self.players.loaded && !self.players.have_played
    }

    /// Whether this is a later link to the same game, so that `earlier` holds nothing more.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let are_loaded = self.received.is_some() && earlier.players.loaded;
        let goes_on = self.game.moves().starts_with(earlier.game.moves());
        are_loaded && goes_on && self.has_lines_of(earlier)
    }

    /// Whether `other` is the same game, with no line that this one lacks.
    pub(super) fn includes(&self, other: &Self) -> bool {
        self.players == other.players && self.game == other.game && self.has_lines_of(other)
    }

    pub(super) fn has_lines_of(&self, other: &Self) -> bool {
        self.tree.includes(&other.tree)
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(super) fn position(&self) -> &Game {
        self.tree.position()
    }

    pub(super) fn status(&self) -> String {
        if self.is_looking_back() {
            t!(
                looking_back,
                number = self.moves_shown(),
                total = self.game.moves().len()
            )
        } else if self.computer_to_move() {
            t!(computer_thinking)
        } else {
            describe::standing(&self.game)
        }
    }

    /// Shows the game after so many moves, or else its latest position.
    pub(super) fn view(&mut self, moves: usize) {
        self.tree.go_to(self.tree.ancestor(self.tree.end(), moves));
    }

    /// How many of the game's moves would show after `step`.
    pub(super) fn after(&self, step: Step) -> usize {
        step.from(self.moves_shown(), 0, self.game.moves().len())
    }

    /// Shows a side line that leaves the game after its first `kept` moves.
    pub(super) fn branch(&mut self, kept: usize, moves: &[Point]) -> Result<Line, IllegalMove> {
        let from = self.tree.ancestor(self.tree.end(), kept);
        Line::begin(&mut self.tree, from, moves)
    }

    /// For a [`Line`] to move through.
    pub(super) fn tree_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }

    pub(super) fn undone(&self) -> usize {
        self.undone
    }

    /// As far as the tree goes on from the game.
    pub(super) fn allow_redo(&mut self, moves: usize) {
        self.undone = self
            .tree
            .onwards(self.tree.end())
            .skip(1)
            .take(moves)
            .count();
    }

    /// It is then no longer the game that its players played, so nothing in it moves by itself.
    pub(super) fn make_main(&mut self, end: Node) {
        self.end_at(end, 0);
        self.received = None;
        self.players = Players {
            have_played: true,
            ..Players::of_a_record(self.player())
        };
    }

    /// Drops a side line from `node` on.
    pub(super) fn remove(&mut self, node: Node) {
        let mut undone = self.tree.onwards(self.tree.end()).take(self.undone + 1);
        if undone.any(|other| other == node) {
            self.undone = 0;
        }
        drop(undone);
        self.players.have_played |= self.tree.remove(node);
    }

    /// Adds a move to the game. A player who is looking back is left there.
    pub(super) fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        let (shown, end) = (self.tree.cursor(), self.tree.end());
        let next = self.tree.add(end, &[point])?;
        self.players.have_played |= self.players.is_person(self.game.turn());
        self.end_at(next, 0);
        if shown != end {
            self.tree.go_to(shown);
        }
        Ok(())
    }

    /// Takes back a person's latest stone and any reply to it, and returns them.
    pub(super) fn undo(&mut self) -> Option<Vec<Point>> {
        let kept = self.latest_move_by_a_person()?;
        let taken = self.game.moves()[kept..].to_vec();
        self.end_after(kept);
        Some(taken)
    }

    /// Puts back a person's next stone and any reply to it, and returns them.
    pub(super) fn redo(&mut self) -> Option<Vec<Point>> {
        let before = self.can_redo().then_some(self.game.moves().len())?;
        self.end_after(before + 1);
        if self.computer_to_move() {
            self.end_after(before + 2);
        }
        Some(self.game.moves()[before..].to_vec())
    }

    fn end_after(&mut self, moves: usize) {
        let length = self.game.moves().len() + self.undone;
        let moves = moves.min(length);
        let end = self.tree.onwards(Node::ROOT).nth(moves);
        self.end_at(end.unwrap_or(Node::ROOT), length - moves);
    }

    /// Makes the way to `end` the game, and shows it.
    fn end_at(&mut self, end: Node, undone: usize) {
        self.tree.set_end(end);
        self.tree.go_to(end);
        (self.game, self.undone) = (self.position().clone(), undone);
    }

    fn latest_move_by_a_person(&self) -> Option<usize> {
        let numbered = self.game.turns().enumerate();
        let by_people = numbered.filter(|&(_, (side, _))| self.players.is_person(side));
        by_people.last().map(|(index, _)| index)
    }
}
