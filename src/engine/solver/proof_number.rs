//! Depth-first proof-number search (df-pn). The network says where to look, and may drop moves of
//! the attacker's. Every move of the defender's is accounted for, so a win is a proof.

use super::{
    Proof, estimate,
    graph::{Edge, Graph, Node, Numbers},
    proof::{OutOfBudget, ProofSearch},
};
use crate::{
    engine::{Attack, network::Evaluator, square::Square, square_set::SquareSet},
    rules::{Demand, Stone},
};

/// How much harder than its rival a move may come to look before the search turns to that.
const PERSISTENCE: f32 = 1.1;
/// Keeps rounding from leaving a child no room to work in.
const SLACK: f32 = 1.01;
/// For the run of fours that each new position is searched for. A longer one is found move by move.
const FOURS_NODES: u64 = 20;
/// How far below the favourite a quiet attack may be rated, in log-odds, and still be tried.
const ATTACK_MARGIN: f32 = 9.0;
/// The same for the replies to it that are tried first.
const DEFENCE_MARGIN: f32 = 2.0;

/// What a position inherits from the way to it.
#[derive(Clone, Copy)]
struct Path {
    /// The attacker's moves that are left.
    depth: u8,
    /// Whether the attacker has made no move of its own choice yet. It need not then have a threat.
    is_at_start: bool,
}

pub(super) struct ProofNumberSearch<'a> {
    /// Holds the position and the budget, and finds runs of fours.
    fours: ProofSearch<'a>,
    evaluator: Evaluator,
    graph: Graph,
    attacker: Stone,
}

impl<'a> ProofNumberSearch<'a> {
    pub fn new(fours: ProofSearch<'a>, evaluator: Evaluator, attacker: Stone) -> Self {
        Self {
            fours,
            evaluator,
            graph: Graph::default(),
            attacker,
        }
    }

    pub fn run(mut self) -> Option<Proof<Square>> {
        let path = Path {
            depth: self.fours.limits.depth,
            is_at_start: true,
        };
        let root = self.find(Numbers::UNKNOWN, path);
        self.search(root, Numbers::UNLIMITED, path).ok()?;
        self.graph[root].proof.take()
    }

    fn is_attacking(&self) -> bool {
        self.fours.position.turn() == self.attacker
    }

    /// Works below a node until one of its numbers reaches its limit.
    fn search(&mut self, id: u32, limits: Numbers, path: Path) -> Result<(), OutOfBudget> {
        loop {
            if self.graph[id].edges.is_empty() {
                return Ok(());
            }
            let choice = self.graph.choose(id);
            let numbers = self.graph[id].numbers;
            if !numbers.are_below(Numbers::UNLIMITED) {
                self.settle(id)?;
                continue;
            } else if !numbers.are_below(limits) {
                return Ok(());
            }
            let allowed = Numbers::new(
                limits.succeed.min(choice.rival * PERSISTENCE),
                (limits.fail - numbers.fail + choice.numbers.fail) * SLACK,
            );
            self.follow(id, choice.edge, allowed.reversed(), path)?;
        }
    }

    fn follow(
        &mut self,
        id: u32,
        edge: usize,
        limits: Numbers,
        path: Path,
    ) -> Result<(), OutOfBudget> {
        if self.fours.memory.nodes >= self.fours.limits.nodes || self.graph.is_full() {
            return Err(OutOfBudget);
        }
        let Edge {
            square,
            guess,
            child,
        } = self.graph[id].edges[edge];
        let path = match self.is_attacking() {
            true => Path {
                depth: path.depth - 1,
                is_at_start: path.is_at_start
                    && id != Graph::ROOT
                    && self.fours.position.blocks().is_some(),
            },
            false => path,
        };
        self.fours.memory.nodes += 1;
        self.fours.position.play(square);
        let child = child.unwrap_or_else(|| self.find(guess.reversed(), path));
        self.graph[id].edges[edge].child = Some(child);
        let result = self.search(child, limits, path);
        self.fours.position.undo();
        result
    }

    /// The node of the present position.
    fn find(&mut self, guess: Numbers, path: Path) -> u32 {
        let hash = self.fours.position.hash();
        if let Some(id) = self.graph.find(hash) {
            return id;
        }
        let node = match self.is_attacking() {
            true => self.attack(guess, path),
            false => self.defence(guess, path),
        };
        self.graph.add(hash, node)
    }

    fn attack(&mut self, guess: Numbers, path: Path) -> Node {
        if path.depth == 0 {
            return Node::new(Numbers::FAILS);
        }
        let (nodes, margin) = match self.graph.is_empty() {
            true => (FOURS_NODES + self.fours.limits.nodes / 50, f32::INFINITY),
            false => (FOURS_NODES, ATTACK_MARGIN),
        };
        if let Some(line) = self.fours.brief_win(path.depth, nodes) {
            return Node::proven(Numbers::SUCCEEDS, line);
        }
        let position = &self.fours.position;
        let moves = match position.demand() {
            Demand::Block(_) | Demand::Either(_) => position.blocks().unwrap_or_default(),
            Demand::Free => position.sensible_moves(),
            Demand::Win(_) | Demand::Lose(_) | Demand::Forbidden(_) => SquareSet::EMPTY,
        };
        let [four_threes, double_threes, fours, threes, _] = position.attacks(Attack::Threats);
        let forcing = four_threes | double_threes | fours | threes;
        self.branch(moves, forcing, margin, guess)
    }

    fn defence(&mut self, guess: Numbers, path: Path) -> Node {
        let position = &self.fours.position;
        let replies = match position.demand() {
            _ if path.depth == 0 || position.playable().is_empty() => None,
            Demand::Win(_) => None,
            Demand::Forbidden(foul) => return Node::proven(Numbers::FAILS, vec![foul]),
            Demand::Lose(_) | Demand::Block(_) | Demand::Either(_) => position.blocks(),
            Demand::Free if position.is_threatened() => position.answers_to_threat(),
            Demand::Free => return self.defence_to_quiet_move(guess, path),
        };
        let replies = replies.unwrap_or_default();
        self.branch(replies, replies, 0.0, guess)
    }

    fn defence_to_quiet_move(&mut self, guess: Numbers, path: Path) -> Node {
        let threat = self.fours.brief_threat(path.depth, FOURS_NODES);
        let position = &self.fours.position;
        let all = position.playable();
        let likely = match &threat {
            Some(line) => {
                line.iter().copied().collect::<SquareSet>() | position.fours(position.turn())
            }
            None if path.is_at_start => all,
            None => return Node::new(Numbers::SUCCEEDS),
        };
        Node {
            threat,
            is_quiet: true,
            ..self.branch(all, likely, DEFENCE_MARGIN, guess)
        }
    }

    /// A node with those of `moves` that are in `kept` or rated within `margin` of the best.
    fn branch(&mut self, moves: SquareSet, kept: SquareSet, margin: f32, guess: Numbers) -> Node {
        let is_attacking = self.is_attacking();
        let edges = match moves.len() {
            0 if is_attacking => return Node::new(Numbers::FAILS),
            0 => return Node::new(Numbers::SUCCEEDS),
            1 => Vec::from_iter(moves.first().map(|square| Edge::new(square, guess))),
            _ => estimate::edges(
                &mut self.evaluator,
                &self.fours.position,
                is_attacking,
                [moves, kept],
                margin,
            ),
        };
        Node {
            edges,
            ..Node::new(guess)
        }
    }

    /// Closes a node whose result its children give, unless more replies turn out to need a look.
    fn settle(&mut self, id: u32) -> Result<(), OutOfBudget> {
        let proofs = || self.graph.proofs(id);
        let decisive = match self.is_attacking() {
            true => proofs().min_by_key(|(_, proof)| proof.line.len()),
            false if proofs().count() < self.graph[id].edges.len() => None,
            false => proofs().max_by_key(|(_, proof)| proof.line.len()),
        };
        let mut proof = decisive.map(|(square, proof)| Proof {
            line: [&[square], &proof.line[..]].concat(),
            is_quiet: proof.is_quiet,
        });
        if let Some(proof) = &mut proof
            && !self.is_attacking()
        {
            if self.widen(id, proof.line.len())? {
                return Ok(());
            }
            proof.is_quiet =
                self.graph[id].is_quiet || self.graph.proofs(id).any(|(_, proof)| proof.is_quiet);
        }
        let succeeds = proof.is_some() == self.is_attacking();
        self.graph[id] = Node {
            proof,
            ..Node::new(if succeeds {
                Numbers::SUCCEEDS
            } else {
                Numbers::FAILS
            })
        };
        Ok(())
    }

    /// Tries the threat against each reply that has no edge, and gives one to those that it does
    /// not beat within a line of `length`. True if there were any.
    fn widen(&mut self, id: u32, length: usize) -> Result<bool, OutOfBudget> {
        let node = &mut self.graph[id];
        let Some(threat) = node.threat.take() else {
            return Ok(false);
        };
        let tried: SquareSet = node.edges.iter().map(|edge| edge.square).collect();
        for square in self.fours.position.playable() - tried {
            let win = self.fours.after(square, |fours| fours.replay(&threat))?;
            if win.is_none_or(|line| line.len() >= length) {
                node.edges.push(Edge::new(square, Numbers::UNKNOWN));
            }
        }
        Ok(node.edges.len() > tried.len() as usize)
    }
}
