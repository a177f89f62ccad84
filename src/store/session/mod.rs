//! A game with its side lines and its players: what is played, saved and set aside.

mod by_link;
mod opening;
mod players;
mod record;
mod result;
mod start;
mod turns;
mod words;

pub(super) use by_link::FriendLink;
pub(super) use players::Players;
pub use players::{Mode, Player, Seats};
pub use start::Start;

use super::Step;
use crate::{
    job::Job,
    records::properties::{commentary, forget_the_occasion},
    rules::{Choice, Game, Node, Rule, Stone, Tree},
};

/// A game, the lines that branch from it, and who is playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    tree: Tree,
    /// The tree's main line.
    game: Game,
    /// How many moves Undo has taken back. They are the first that go on from the main line.
    undone: usize,
    start: Start,
    /// The opening's choices, and how many of them Undo has not taken back.
    choices: Vec<Choice>,
    chosen: usize,
    players: Players,
    /// The games that each side had won in this sitting before this one.
    pub(super) earlier_wins: [usize; 2],
    /// How many moves it had when it came by a link.
    pub(super) received: Option<usize>,
    /// Whether the link to this position has gone to the friend.
    pub(super) is_sent: bool,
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
            start: Start::EMPTY,
            choices: Vec::new(),
            chosen: 0,
            players,
            earlier_wins: [0; 2],
            received: None,
            is_sent: false,
        }
    }

    /// The same game and lines under another rule, unless one of them does not fit.
    pub(super) fn under(&self, rule: Rule) -> Option<Self> {
        Some(self.with_tree(self.tree.under(rule)?))
    }

    /// `tree` has the same main line.
    pub(super) fn with_tree(&self, tree: Tree) -> Self {
        let mut session = Self::of_tree(tree, self.players);
        session.received = self.received;
        session.allow_redo(self.undone);
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.seats().mode()
    }

    pub fn seats(&self) -> Seats {
        self.players.seats
    }

    /// The person's colour, if they [have one](Self::has_a_side).
    pub fn player(&self) -> Stone {
        self.seats().colour()
    }

    /// Whether one colour is the player's, against the computer or by link.
    pub fn has_a_side(&self) -> bool {
        self.mode() == Mode::Computer || self.is_by_link()
    }

    pub fn can_review(&self) -> bool {
        self.game.is_over() || (self.players.loaded && self.can_undo())
    }

    pub(super) fn review_job(&self) -> Job {
        self.review_job_for(self.has_a_side().then(|| self.player()))
    }

    pub(super) fn review_job_for(&self, player: Option<Stone>) -> Job {
        Job::Review(self.game.clone(), player, self.opening_stones())
    }

    fn opening_stones(&self) -> usize {
        let opening = self.start.system().follow(usize::MAX, self.choices().0);
        opening.stones
    }

    /// How many of its first moves were not played to win: those given, and an opening's.
    pub(super) fn given_moves(&self) -> usize {
        self.players.given.max(self.opening_stones())
    }

    pub(in crate::store) fn head_start(&self) -> usize {
        self.game.head_start(self.mode().weaker(self.player()))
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
        let is_more = |(count, node)| count > own || commentary(tree, node).is_some();
        self.players.loaded && tree.nodes().enumerate().any(is_more)
    }

    /// Whether it came from a link, a record or a set-up, and has something in it.
    pub(crate) fn is_loaded(&self) -> bool {
        self.players.loaded && !self.game.board().is_empty()
    }

    pub(super) fn players(&self) -> Players {
        self.players
    }

    pub(super) fn players_mut(&mut self) -> &mut Players {
        &mut self.players
    }

    /// A win from now on is not the player's alone.
    pub(super) fn note_help(&mut self) {
        self.players.is_helped |= self.mode() == Mode::Computer && !self.game.is_over();
    }

    /// Whether there is anything here that could be missed.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.players.have_played || self.is_only_imported()
    }

    pub(super) fn is_only_imported(&self) -> bool {
        self.players.loaded && !self.players.have_played
    }

    /// Whether its turns begin with all of `earlier`'s.
    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        self.game.after(earlier.game.moves().len()) == earlier.game
            && self.choices().0.starts_with(earlier.choices().0)
    }

    pub(super) fn has_lines_of(&self, other: &Self) -> bool {
        self.tree.includes(&other.tree)
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(super) fn position(&self) -> &Game {
        self.tree.position()
    }

    /// Shows the game after so many moves, or else its latest position.
    pub(super) fn view(&mut self, moves: usize) {
        self.tree.go_to(self.tree.ancestor(self.tree.end(), moves));
    }

    /// How many of the game's moves would show after `step`.
    pub(super) fn after(&self, step: Step) -> usize {
        step.from(self.moves_shown(), 0, self.game.moves().len())
    }

    /// The person's side, against the computer.
    pub fn lone_player(&self) -> Option<Stone> {
        (self.mode() == Mode::Computer).then(|| self.player())
    }

    /// For a [`Line`] to move through.
    pub(super) fn tree_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }

    /// For the player to write in, which makes it theirs.
    pub(super) fn annotate(&mut self) -> &mut Tree {
        self.players.have_played = true;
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
        self.set_start(Start::EMPTY);
        self.players = Players {
            have_played: true,
            ..Players::of_a_record(self.player())
        };
    }

    /// Takes on the lines of an analysis, whose position shown is this game.
    pub(super) fn inherit(&mut self, lines: Tree) {
        self.tree = lines;
        forget_the_occasion(&mut self.tree);
        self.end_at(self.tree.cursor(), 0);
    }

    /// False if the side line that starts at `node` has no neighbour on that side.
    pub(super) fn reorder(&mut self, node: Node, is_upwards: bool) -> bool {
        if self.tree.parent(node) == Some(self.tree.end()) {
            self.undone = 0;
        }
        self.annotate().reorder(node, is_upwards)
    }

    /// Drops a side line from `node` on.
    pub(super) fn remove(&mut self, node: Node) {
        let mut undone = self.tree.onwards(self.tree.end()).take(self.undone + 1);
        if undone.any(|other| other == node) {
            self.undone = 0;
            self.choices.truncate(self.chosen);
        }
        drop(undone);
        self.players.have_played |= self.tree.remove(node);
    }
}
