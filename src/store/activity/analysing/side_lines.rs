//! Walking the game's tree, and changing it. Only "Make main line" changes the game itself.

use std::rc::Rc;

use super::{Analysing, Question, remarks};
use crate::{
    records::properties::commentary,
    rules::{Game, Move, Node, Point, Tree},
    store::{Line, Mode, NoticeArea, Session, Shared, Step, activity::Behaviour, describe},
    text::{all_of, sentences, t},
    words::Explanation,
};

/// How many changes Undo can take back.
const MOST_UNDOS: usize = 100;

impl Analysing {
    pub(in crate::store) fn view_line(&mut self, moves: &[Move], shared: &mut Shared) {
        let tree = shared.session.tree();
        let node = tree.follow(Node::ROOT, moves).unwrap_or(tree.cursor());
        self.visit(node, shared);
    }

    /// The line of one of the best moves.
    pub(in crate::store) fn try_candidate(&mut self, point: Point, shared: &mut Shared) {
        let candidate = self.engine.candidates().iter().find(|it| it.point == point);
        self.try_line(&candidate.map_or(vec![point], |it| it.line()), shared);
    }

    pub(in crate::store) fn back_to_main_line(&mut self, shared: &mut Shared) {
        if self.line.is_none() {
            return shared.say(t!(not_in_a_line));
        }
        let words = self.show_game(shared.session.moves_shown(), shared);
        shared.say(sentences!(t!(back_on_main_line), words));
    }

    /// After so many of its moves. Returns what to say of it.
    pub(super) fn show_game(&mut self, moves: usize, shared: &mut Shared) -> String {
        let tree = shared.session.tree();
        self.line = None;
        self.show(tree.ancestor(tree.end(), moves), shared)
    }

    /// A side line is stepped through to its ends. From its start, the way back is the game's.
    pub(super) fn destination(&self, step: Step, session: &Session) -> Node {
        let tree = session.tree();
        match &self.line {
            Some(line) if line.can_step(step, tree.position()) => line.destination(step, tree),
            Some(_) if matches!(step, Step::Next | Step::Last) => tree.cursor(),
            None if step == Step::Next => {
                tree.onwards(tree.cursor()).nth(1).unwrap_or(tree.cursor())
            }
            _ => tree.ancestor(tree.end(), session.after(step)),
        }
    }

    /// Keeps what Undo needs. False, with a notice, if the tree is too full for `moves` more.
    pub(super) fn prepare_change(&mut self, moves: usize, shared: &mut Shared) -> bool {
        if moves > 0 && shared.session.tree().size() + moves > Tree::MOST_MOVES {
            shared.notify(NoticeArea::Game, t!(tree_full, number = Tree::MOST_MOVES));
            return false;
        }
        self.field = None;
        self.earlier
            .drain(..self.earlier.len().saturating_sub(MOST_UNDOS - 1));
        self.earlier.push(Rc::new(shared.session.clone()));
        true
    }

    pub(super) fn take_step(&mut self, step: Step, shared: &mut Shared) {
        let node = self.destination(step, &shared.session);
        let tree = shared.session.tree_mut();
        match &mut self.line {
            Some(line) if line.can_step(step, tree.position()) || node == tree.cursor() => {
                let words = with_remarks(line.step(step, tree), tree);
                if !matches!(self.question, Question::Answered(..)) {
                    self.question = Question::None;
                }
                shared.say(words);
                self.follow(shared);
            }
            _ => self.visit(node, shared),
        }
    }

    pub(super) fn visit(&mut self, node: Node, shared: &mut Shared) {
        let words = self.show(node, shared);
        shared.say(words);
    }

    /// Returns what to say of it.
    fn show(&mut self, node: Node, shared: &mut Shared) -> String {
        self.go_to(node, shared);
        let words = match (&self.line, self.finding()) {
            (Some(line), _) => t!(in_a_line, step = line.describe(shared.session.position())),
            (None, Some(finding)) => remarks::spoken(finding),
            (None, None) => {
                let good = self
                    .good_move(&shared.session)
                    .map(|it| Explanation::from(it).spoken());
                sentences!(shared.session.step_words(), good)
            }
        };
        with_remarks(words, shared.session.tree())
    }

    /// Stays in the line on the board if `node` is in it.
    fn go_to(&mut self, node: Node, shared: &mut Shared) {
        let session = &mut shared.session;
        session.tree_mut().go_to(node);
        let tree = session.tree();
        let ahead = self
            .line
            .take()
            .filter(|line| tree.leads_to(node, line.end()));
        if !tree.leads_to(node, tree.end()) {
            let end = ahead.as_ref().map(Line::end).or(tree.onwards(node).last());
            let line = Line::paused(tree, session.moves_shown(), end.unwrap_or(node));
            self.line = Some(line.of_the_coach(ahead.is_some_and(|it| it.is_forced())));
        }
        (self.engine.is_hidden, self.question) = (false, Question::None);
        self.review.stay_put();
        self.find_finding(session);
        self.follow(shared);
    }

    pub(super) fn try_line(&mut self, moves: &[Point], shared: &mut Shared) {
        let tree = shared.session.tree();
        let from = tree.cursor();
        if let Some(reason) = self.refusal(shared) {
            return shared.notify(NoticeArea::Game, reason);
        }
        if let Err(clause) = tree.position().followed_by(moves) {
            return shared.say(t!(full_stop, clause));
        }
        let is_known = tree.follow(from, moves).is_some();
        if !is_known && !self.prepare_change(moves.len(), shared) {
            return;
        }
        let session = &mut shared.session;
        session.players_mut().have_played |= !is_known;
        let Ok(end) = session.tree_mut().add(from, moves) else {
            return;
        };
        let (tree, shown) = (session.tree(), session.position().moves().len());
        let first = tree.ancestor(end, shown + 1);
        if moves.len() == 1 {
            self.go_to(first, shared);
            self.enter_line(shared);
            return self.visit(first, shared);
        }
        // The engine's line may follow the game for a while before it leaves it.
        let line = Line::paused(tree, session.moves_shown(), end).of_the_coach(true);
        self.go_to(first, shared);
        shared.say(t!(refutation_moves, line = self.line.insert(line).words()));
        self.finding = None;
    }

    /// Plays out a line of the coach's from `from`, and says it.
    pub(super) fn play_out(&mut self, from: Node, moves: &[Point], shared: &mut Shared) {
        let is_known = shared.session.tree().follow(from, moves).is_some();
        if is_known || self.prepare_change(moves.len(), shared) {
            // It is numbered from where the moves leave the game, or from its own start.
            shared.session.tree_mut().go_to(from);
            let fork = shared.session.moves_shown();
            match Line::begin(shared.session.tree_mut(), from, moves) {
                Ok(line) => shared.say(self.line.insert(line.starting_by(fork)).words()),
                Err(_) => shared.blame_the_coach(),
            }
            self.follow(shared);
        }
    }

    pub(in crate::store) fn alternative(&mut self, forwards: bool, shared: &mut Shared) {
        let tree = shared.session.tree();
        let all = siblings(tree);
        match all.iter().position(|&(_, node)| node == tree.cursor()) {
            Some(place) if all.len() > 1 => {
                let step = if forwards { 1 } else { all.len() - 1 };
                self.visit(all[(place + step) % all.len()].1, shared);
            }
            _ => shared.say(t!(no_alternative)),
        }
    }

    pub(in crate::store) fn make_main(&mut self, shared: &mut Shared) {
        let tree = shared.session.tree();
        let Some(end) = self
            .line
            .as_ref()
            .filter(|line| line.leaves(tree))
            .map(Line::end)
        else {
            return shared.say(t!(not_in_a_line));
        };
        let made = t!(made_main, only_goes_on = tree.leads_to(tree.end(), end));
        let players = (shared.session.mode() == Mode::Computer).then(|| t!(now_two_players));
        let (shown, words) = (tree.cursor(), sentences!(made, players));
        self.prepare_change(0, shared);
        shared.session.make_main(end);
        self.after_change(shown, words, shared);
    }

    /// The last fork's move at which the line on the board is not the first choice.
    fn branch(&self, session: &Session) -> Option<Node> {
        let shown = session.position().moves().len();
        session.tree().branch_of(self.line.as_ref()?.end(), shown)
    }

    /// Among the moves tried in place of the one shown, or else at the line's last fork.
    pub(in crate::store) fn reorder(&mut self, is_upwards: bool, shared: &mut Shared) {
        let mut session = shared.session.clone();
        let (cursor, tree) = (session.tree().cursor(), session.tree());
        let is_a_fork =
            self.line.is_some() && siblings(tree).len() > 1 && !tree.leads_to(cursor, tree.end());
        let first = is_a_fork.then_some(cursor).or(self.branch(&session));
        if !first.is_some_and(|first| session.reorder(first, is_upwards)) {
            return shared.notify(NoticeArea::Lines, t!(line_not_moved));
        }
        self.prepare_change(0, shared);
        shared.session = session;
        self.after_change(cursor, t!(line_moved), shared);
    }

    pub(in crate::store) fn delete(&mut self, shared: &mut Shared) {
        let Some(first) = self.branch(&shared.session) else {
            return shared.say(t!(not_in_a_line));
        };
        self.prepare_change(0, shared);
        shared.session.remove(first);
        self.after_change(shared.session.tree().cursor(), t!(line_deleted), shared);
    }

    /// The game gets another start, and keeps the moves that are still legal.
    pub(in crate::store) fn change_start(&mut self, start: Game, shared: &mut Shared) {
        self.prepare_change(0, shared);
        let tree = shared.session.tree().starting_from(start);
        let count = shared.session.tree().size() - tree.size();
        shared.session = shared.session.with_tree(tree);
        shared.session.players_mut().have_played = true;
        self.after_change(Node::ROOT, t!(set_up_changed, count), shared);
        // The list of moves is out of sight, and moves may have gone.
        shared.notice = shared
            .notice
            .take()
            .map(|(_, words)| (NoticeArea::Game, words));
    }

    pub(super) fn take_back_change(&mut self, shared: &mut Shared) {
        let Some(session) = self.earlier.pop() else {
            return shared.say(t!(nothing_to_undo));
        };
        (shared.session, self.field) = (Rc::unwrap_or_clone(session), None);
        self.after_change(shared.session.tree().cursor(), t!(change_undone), shared);
    }

    fn after_change(&mut self, shown: Node, what: String, shared: &mut Shared) {
        self.review.refresh(shared);
        self.line = None;
        let words = self.show(shown, shared);
        shared.notice = Some((NoticeArea::Lines, what.clone()));
        shared.say(sentences!(what, words));
    }
}

/// With the comment, the marks, and any other move that was tried here.
fn with_remarks(words: String, tree: &Tree) -> String {
    let comment = commentary(tree, tree.cursor()).map(|text| t!(comment_said, text));
    let others = siblings(tree)
        .into_iter()
        .filter(|&(_, node)| node != tree.cursor());
    let others: Vec<Move> = others.map(|(played, _)| played).collect();
    let others = (!others.is_empty()).then(|| t!(also_tried, points = all_of(&others)));
    sentences!(words, comment, describe::markup(tree), others)
}

/// The move shown and those tried in its place.
fn siblings(tree: &Tree) -> Vec<(Move, Node)> {
    let parent = tree.parent(tree.cursor());
    parent
        .into_iter()
        .flat_map(|parent| tree.children(parent))
        .collect()
}
